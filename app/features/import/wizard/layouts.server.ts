import type { Writer } from "@database/connection";
import { listSpecifications } from "~/features/catalogue/specifications/queries.server";
import type { Specification } from "~/features/catalogue/specifications/specification";
import type { Layout, SheetReading } from "~/features/import/spreadsheet/read.server";
import type { Role } from "~/features/import/spreadsheet/table";
import { foldText } from "~/lib/turkish-text";
import type { App } from "~/platform/app.server";
import { correctionsOf } from "./review";

const LAYOUTS_KEPT = 100;

/** A column, and the specification that it was written to. */
interface Link {
  position: number;
  id: number;
  name: string;
}

type Shape = Omit<Layout, "columns"> & { links?: Link[] };

/** The owner's earlier choices of columns, by the key of the header that they were made for. */
export async function readLayouts(app: App): Promise<Map<string, Layout>> {
  const rows = await app.db.read.selectFrom("importLayouts").selectAll().execute();
  const defined = await listSpecifications(app.db.read);
  return new Map(
    rows.map(({ headerKey, roles, shape }) => [
      headerKey,
      layoutOf(JSON.parse(roles) as (Role | null)[], JSON.parse(shape) as Shape, defined),
    ]),
  );
}

/** A column follows its specification through a rename, and does not publish a deleted one again. */
function layoutOf(
  columns: (Role | null)[],
  { links = [], ...shape }: Shape,
  defined: Specification[],
): Layout {
  const specifications = { ...shape.specifications };
  for (const { position, id, name } of links) {
    const current = defined.find((each) => each.id === id) ?? namedIn(defined, name);
    if (!current) columns[position] = null;
    else if (current.name !== name)
      specifications[position] = { ...specifications[position], name: current.name };
  }
  return { ...shape, columns, specifications };
}

function namedIn(defined: Specification[], name: string): Specification | undefined {
  return defined.find((each) => foldText(each.name) === foldText(name));
}

async function linksOf(tx: Writer, offers: SheetReading["offers"]): Promise<Link[]> {
  const defined = await listSpecifications(tx);
  return offers.flatMap(({ position, isTaken, column }) => {
    const stored = isTaken && namedIn(defined, column.name);
    return stored ? { position, id: stored.id, name: stored.name } : [];
  });
}

/** After an import, which may have created the specifications that its columns stand for. */
export function linkLayout(app: App, { headerKey, offers }: SheetReading): Promise<void> {
  return app.db.write(async (tx) => {
    const row = await tx
      .selectFrom("importLayouts")
      .selectAll()
      .where("headerKey", "=", headerKey)
      .executeTakeFirst();
    if (!row) return;
    const shape = JSON.parse(row.shape) as Shape;
    const known = shape.links ?? [];
    const roles = JSON.parse(row.roles) as (Role | null)[];
    const added = (await linksOf(tx, offers)).filter(
      ({ position }) =>
        roles[position] === "specifications" && known.every((link) => link.position !== position),
    );
    await tx
      .updateTable("importLayouts")
      .set({ shape: JSON.stringify({ ...shape, links: [...known, ...added] }) })
      .where("headerKey", "=", headerKey)
      .execute();
  });
}

/** At the preview, so that a file which is corrected and uploaded again needs no mapping either. */
export function rememberLayout(
  app: App,
  { headerKey, titles, offers, withheld, isRemapped, shape: found }: SheetReading,
): Promise<void> {
  const specifications = correctionsOf({ offers });
  return app.db.write(async (tx) => {
    await tx.deleteFrom("importLayouts").where("headerKey", "=", headerKey).execute();
    if (!isRemapped && !found && withheld.length + Object.keys(specifications).length === 0) return;
    const newest = tx.selectFrom("importLayouts").select("headerKey").orderBy("chosenAt", "desc");
    await tx
      .deleteFrom("importLayouts")
      .where("headerKey", "not in", newest.limit(LAYOUTS_KEPT - 1))
      .execute();
    // An Editör's choices leave the cost column known, or it would be offered as a specification next time.
    const roles = JSON.stringify(
      titles.map(({ column }, at) => column ?? (withheld.includes(at) ? "costKurus" : null)),
    );
    const shape = JSON.stringify({
      specifications,
      links: await linksOf(tx, offers),
      variants: found?.variants,
      priceAxis: found?.prices.length ? found.priceAxis : undefined,
    });
    await tx.insertInto("importLayouts").values({ headerKey, roles, shape, chosenAt: app.now() }).execute();
  });
}
