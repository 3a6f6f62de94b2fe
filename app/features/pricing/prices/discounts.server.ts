import { sql, type RawBuilder } from "kysely";
import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import type { Flag } from "@database/tables";
import { readCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import { treeOf } from "~/features/catalogue/category-tree/tree";
import { groupBy } from "~/lib/collections";
import type { App } from "~/platform/app.server";
import { cachedUntilChange } from "~/platform/cache.server";
import { isWithin, type Discount } from "./price";

/** Holds past and future campaigns too, so that what is cached stays right as the clock moves. */
export const getDiscounts = cachedUntilChange((app) => readDiscounts(app.db.read));

/** A campaign on a category covers what that lists: its descendants, and products that have one as another category. */
export async function readDiscounts(db: Reader): Promise<(Discount & { campaignId: number })[]> {
  const campaigns = await db
    .selectFrom("campaigns")
    .select(["id", "percent", "startsAt", "endsAt", "target"])
    .where("active", "=", 1)
    .execute();
  const ids = anyOf(campaigns.map(({ id }) => id));
  const categoriesOf = groupBy(
    await db.selectFrom("campaignCategories").selectAll().where("campaignId", "in", ids).execute(),
    (row) => row.campaignId,
  );
  const productsOf = groupBy(
    await db.selectFrom("campaignProducts").selectAll().where("campaignId", "in", ids).execute(),
    (row) => row.campaignId,
  );
  const tree = campaigns.some(({ target }) => target === "categories")
    ? await readCategoryTree(db)
    : treeOf([]);
  const discounts = [];
  for (const { id, target, ...terms } of campaigns) {
    const categoryIds = new Set(categoriesOf(id).flatMap((row) => tree.familyOf(row.categoryId)));
    const alsoListed = await db
      .selectFrom("productCategories")
      .select("productId")
      .where("categoryId", "in", anyOf([...categoryIds]))
      .orderBy("productId")
      .execute();
    const productIds = new Set([...productsOf(id), ...alsoListed].map((row) => row.productId));
    discounts.push({ ...terms, campaignId: id, coversAll: target === "all", categoryIds, productIds });
  }
  return discounts;
}

/** Whether a row of `campaigns` lowers prices at an instant. */
export function runningAt(now: number): RawBuilder<Flag> {
  return sql<Flag>`(campaigns.active = 1 and startsAt <= ${now} and ${now} < endsAt)`;
}

/** Changes whenever a price may have. A campaign's start or end changes prices without a write. */
export async function pricesStamp(app: App): Promise<string> {
  const running = (await getDiscounts(app)).map((discount) => isWithin(discount, app.now()));
  return [await app.changes.publicRevision(), ...running].join();
}
