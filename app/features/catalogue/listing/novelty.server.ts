import type { Reader } from "@database/connection";
import { allProducts } from "~/features/catalogue/products/queries.server";
import { DAY } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import { cachedUntilChange } from "~/platform/cache.server";

const NEW_FOR_MS = 30 * DAY;
const LARGEST_SHARE = 1 / 4;
const ALWAYS_ALLOWED = 12;

// A badge on every card says nothing, and a list that is moved in is all of one day.
const getLatestTooOld = cachedUntilChange(async (app) => {
  const { total } = await allProducts(app.db.read)
    .select(({ fn }) => fn.countAll<number>().as("total"))
    .executeTakeFirstOrThrow();
  const product = await allProducts(app.db.read)
    .select("createdAt")
    .orderBy("createdAt", "desc")
    .limit(1)
    .offset(Math.max(ALWAYS_ALLOWED, Math.floor(total * LARGEST_SHARE)))
    .executeTakeFirst();
  return product?.createdAt ?? -Infinity;
});

/** A product that was added after this time is new. */
export async function getNewSince(app: App, now: number): Promise<number> {
  return Math.max(now - NEW_FOR_MS, await getLatestTooOld(app));
}

/** When the next product stops being new. */
export async function nextLossOfNovelty(db: Reader, now: number): Promise<number> {
  const { oldest } = await allProducts(db)
    .select(({ fn }) => fn.min<number | null>("createdAt").as("oldest"))
    .where("createdAt", ">", now - NEW_FOR_MS)
    .executeTakeFirstOrThrow();
  return (oldest ?? Infinity) + NEW_FOR_MS;
}
