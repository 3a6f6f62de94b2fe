import { CompiledQuery, sql, type Selectable, type SelectQueryBuilder } from "kysely";
import type { Reader } from "@database/connection";
import { anyOf, countOf } from "@database/expressions";
import type { Tables } from "@database/tables";
import type { Area } from "~/features/sales/quotes/areas";
import { HOUR } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import { hashOf } from "~/platform/tokens.server";
import { getTranslations } from "~/platform/translations.server";
import type { BasketLine, Contents, RemovedLine } from "./basket";
import { toStoredLine, wordingOf, type StoredLine } from "./choice.server";
import { isLinkKey, linkTokenIn } from "./keys.server";
import { linesToday, type OptionFilter } from "./lines.server";

export const REMOVED_KEPT_MS = HOUR;

/** A shared link's token never opens a basket as a cookie, nor a cookie's as a link. */
export async function findBasket(
  db: Reader,
  kind: Tables["baskets"]["kind"],
  token: string | null,
): Promise<
  | Pick<
      Selectable<Tables["baskets"]>,
      "id" | "sourceId" | "touchedAt" | "lastAdded" | "currentArea" | "name" | "linkToken"
    >
  | undefined
> {
  if (!token) return undefined;
  return db
    .selectFrom("baskets")
    .select(["id", "sourceId", "touchedAt", "lastAdded", "currentArea", "name", "linkToken"])
    .where((row) =>
      isLinkKey(token) ? row("linkToken", "=", linkTokenIn(token)) : row("tokenHash", "=", hashOf(token)),
    )
    .where("kind", "=", kind)
    .executeTakeFirst();
}

/** What every page knows of the visitor's basket. */
export async function glanceAtBasket(
  db: Reader,
  token: string | null,
): Promise<{ count: number; changedAt: number } | null> {
  if (!token) return null;
  // Plain SQL in one statement, because a cached page has time for little else.
  const [column, key] = isLinkKey(token) ? ["linkToken", linkTokenIn(token)] : ["tokenHash", hashOf(token)];
  const query = `select touchedAt as changedAt, (select count(*) from basketLines where basketId = baskets.id and removedAt is null) as count from baskets where ${column} = ? and kind = 'own'`;
  return (
    (await db.executeQuery<{ count: number; changedAt: number }>(CompiledQuery.raw(query, [key]))).rows[0] ??
    null
  );
}

export async function readBasket(
  app: App,
  token: string | null,
  listsOptions?: OptionFilter,
): Promise<BasketLine[]> {
  return (await readContents(app, token, listsOptions)).lines;
}

/** The visitor's basket with its areas. `currentArea` takes what is added while browsing. */
export async function readContents(
  app: App,
  token: string | null,
  listsOptions?: OptionFilter,
): Promise<Contents & { currentArea: string }> {
  const basket = await findBasket(app.db.read, "own", token);
  if (!basket) return { lines: [], areas: [], currentArea: "" };
  return {
    ...(await contentsOf(app.db.read, basket.id, app.now(), listsOptions)),
    currentArea: basket.currentArea,
  };
}

export async function contentsOf(
  db: Reader,
  basketId: number,
  now: number,
  listsOptions?: OptionFilter,
): Promise<Contents> {
  const areas = await storedAreas(db, basketId);
  return { areas, lines: await linesToday(db, await storedLines(db, basketId), areas, now, listsOptions) };
}

export async function storedAreas(db: Reader, basketId: number): Promise<Area[]> {
  const row = await db.selectFrom("baskets").select("areas").where("id", "=", basketId).executeTakeFirst();
  return JSON.parse(row?.areas ?? "[]") as Area[];
}

export async function readRemoved(app: App, token: string | null): Promise<RemovedLine[]> {
  const basket = await findBasket(app.db.read, "own", token);
  if (!basket) return [];
  const rows = await app.db.read
    .selectFrom("basketLines")
    .selectAll()
    .where("basketId", "=", basket.id)
    .where("removedAt", ">", app.now() - REMOVED_KEPT_MS)
    .orderBy("id")
    .execute();
  const { label } = await getTranslations(app);
  return rows.map(toStoredLine).map(({ id, name, quantity, unit, area, ...choice }) => {
    const { variant, finish } = wordingOf(choice);
    return { id, name, quantity, unit, area, variant: label(variant), finish: label(finish) };
  });
}

/** `isOwn` when the reader is the visitor who shared it. */
export async function readShared(
  app: App,
  linkToken: string,
  readerToken: string | null,
): Promise<(Contents & { isOwn: boolean }) | null> {
  const db = app.db.read;
  const shared = await findBasket(db, "shared", linkToken);
  if (!shared) return null;
  const own = await findBasket(db, "own", readerToken);
  return { ...(await contentsOf(db, shared.id, app.now())), isOwn: own?.id === shared.sourceId };
}

export async function storedLines(db: Reader, basketId: number): Promise<StoredLine[]> {
  const rows = await heldLines(db, basketId).selectAll().orderBy("id").execute();
  return rows.map(toStoredLine);
}

function heldLines(db: Reader, basketId: number): SelectQueryBuilder<Tables, "basketLines", object> {
  return db.selectFrom("basketLines").where("basketId", "=", basketId).where("removedAt", "is", null);
}

export function countLinesWithFinishes(db: Reader, finishIds: number[]): Promise<number> {
  const hasIt = sql<boolean>`finishId in ${anyOf(finishIds)} or exists (select 1 from json_each(groupFinishes) where value ->> 'id' in ${anyOf(finishIds)})`;
  return countOf(db.selectFrom("basketLines").where(hasIt));
}
