import { sql, type RawBuilder } from "kysely";
import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import type { Flag } from "@database/tables";
import { groupBy } from "~/lib/collections";
import { cachedUntilChange } from "~/platform/cache.server";
import type { Discount } from "./price";

/** Holds past and future campaigns too, so that what is cached stays right as the clock moves. */
export const getDiscounts = cachedUntilChange((app) => readDiscounts(app.db.read));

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
  return campaigns.map(({ id, target, ...terms }) => ({
    ...terms,
    campaignId: id,
    coversAll: target === "all",
    categoryIds: new Set(categoriesOf(id).map((row) => row.categoryId)),
    productIds: new Set(productsOf(id).map((row) => row.productId)),
  }));
}

/** Whether a row of `campaigns` lowers prices at an instant. */
export function runningAt(now: number): RawBuilder<Flag> {
  return sql<Flag>`(campaigns.active = 1 and startsAt <= ${now} and ${now} < endsAt)`;
}
