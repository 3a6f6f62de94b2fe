import { setImmediate as nextTurn } from "node:timers/promises";
import { sql } from "kysely";
import type { Reader } from "@database/connection";
import type { App } from "~/platform/app.server";
import type { Change } from "~/platform/changes.server";
import { logError } from "~/platform/log.server";
import { recordCampaigns } from "./campaign-history.server";
import { readDiscounts, runningAt } from "./discounts.server";
import { publicPrice, type Discount, type PricedProduct } from "./price";

/** What `publicPrice` needs of a row of `products`. */
export const PRICE_COLUMNS = [
  "products.id",
  "categoryId",
  "priceKurus",
  "discountPriceKurus",
  "priceHidden",
] as const;

/** An import writes thousands of products in one change, and reads the campaigns once. */
const discountsOfChange = new WeakMap<Change, Discount[]>();
const catchingUp = new WeakSet<App>();

/** The `effectivePriceKurus` of a product that is being written. */
export async function sortPriceOf(change: Change, product: PricedProduct): Promise<number | null> {
  // The other products are brought to the same instant, so that one record of campaigns describes them all.
  if (!discountsOfChange.has(change)) await catchUp(change);
  const discounts = discountsOfChange.get(change) ?? (await readDiscounts(change.tx));
  discountsOfChange.set(change, discounts);
  return publicPrice(product, discounts, change.at)?.netKurus ?? null;
}

/** Follows any write that changes a campaign, or moves products between categories without `writeProduct`. */
export async function repriceProducts(change: Change): Promise<void> {
  const { tx, at } = change;
  const discounts = await readDiscounts(tx);
  discountsOfChange.set(change, discounts);
  await recordCampaigns(change, discounts);
  const products = await tx
    .selectFrom("products")
    .select([...PRICE_COLUMNS, "effectivePriceKurus"])
    .execute();
  const changed = products.flatMap((product) => {
    const kurus = publicPrice(product, discounts, at)?.netKurus ?? null;
    return kurus === product.effectivePriceKurus ? [] : [[product.id, kurus]];
  });
  await sql`
    update products set effectivePriceKurus = changed.value ->> 1
    from json_each(${JSON.stringify(changed)}) as changed
    where products.id = changed.value ->> 0`.execute(tx);
  await tx
    .updateTable("campaigns")
    .set({ inSortPrices: runningAt(at) })
    .execute();
}

/**
 * Brings `effectivePriceKurus` up to date when a campaign has started or ended. False when that cannot be done
 * at once, because the write lock is taken or the disk is full: a visitor never waits for it.
 */
export async function ensureSortPrices(app: App): Promise<boolean> {
  if (await areCurrent(app.db.read, app.now())) return true;
  if (!catchingUp.has(app)) {
    catchingUp.add(app);
    void app.changes
      .commit({ source: "command" }, (change) => catchUp(change).then(() => null))
      .catch(logError)
      .finally(() => catchingUp.delete(app));
  }
  // SQLite's driver is synchronous, so with the lock free the write is over before the next turn.
  await nextTurn();
  return areCurrent(app.db.read, app.now());
}

async function catchUp(change: Change): Promise<void> {
  if (!(await areCurrent(change.tx, change.at))) await repriceProducts(change);
}

async function areCurrent(db: Reader, now: number): Promise<boolean> {
  const behind = db.selectFrom("campaigns").select("id").where("inSortPrices", "!=", runningAt(now)).limit(1);
  return (await behind.executeTakeFirst()) === undefined;
}
