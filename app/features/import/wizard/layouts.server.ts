import type { Layout, SheetReading } from "~/features/import/spreadsheet/read.server";
import type { Role } from "~/features/import/spreadsheet/table";
import type { App } from "~/platform/app.server";
import { correctionsOf } from "./review";

const LAYOUTS_KEPT = 100;

/** The owner's earlier choices of columns, by the key of the header that they were made for. */
export async function readLayouts(app: App): Promise<Map<string, Layout>> {
  const rows = await app.db.read.selectFrom("importLayouts").selectAll().execute();
  return new Map(
    rows.map(({ headerKey, roles, shape }) => [
      headerKey,
      { ...(JSON.parse(shape) as Omit<Layout, "columns">), columns: JSON.parse(roles) as (Role | null)[] },
    ]),
  );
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
      variants: found?.variants,
      priceAxis: found?.prices.length ? found.priceAxis : undefined,
    });
    await tx.insertInto("importLayouts").values({ headerKey, roles, shape, chosenAt: app.now() }).execute();
  });
}
