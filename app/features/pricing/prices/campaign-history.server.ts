import { anyOf } from "@database/expressions";
import { cachedUntilChange } from "~/platform/cache.server";
import type { Change } from "~/platform/changes.server";
import { readDiscounts } from "./discounts.server";
import type { Discount } from "./price";

type StoredTerms = Omit<Discount, "categoryIds" | "productIds"> & {
  categoryIds: number[];
  productIds: number[];
};

/**
 * Call after any write to a campaign, its targets, the category tree or products' other categories. Closes the history
 * rows that no longer apply and opens new ones, so that an edit never changes past prices.
 */
export async function recordCampaigns({ tx, at }: Change): Promise<void> {
  const discounts = (await readDiscounts(tx)).filter(({ endsAt }) => endsAt > at);
  const standing = new Set(
    discounts.map(({ categoryIds, productIds, ...terms }) =>
      JSON.stringify({ ...terms, categoryIds: [...categoryIds], productIds: [...productIds] }),
    ),
  );
  const open = await tx
    .selectFrom("campaignHistory")
    .select(["id", "terms"])
    .where("until", "is", null)
    .execute();
  const replaced = open.filter(({ terms }) => !standing.has(terms)).map(({ id }) => id);
  await tx.updateTable("campaignHistory").set({ until: at }).where("id", "in", anyOf(replaced)).execute();
  for (const { terms } of open) standing.delete(terms);
  for (const terms of standing) await tx.insertInto("campaignHistory").values({ terms, since: at }).execute();
}

/** All campaigns in the history, each clipped to the period in which it actually lowered prices. */
export const getPastDiscounts = cachedUntilChange(async (app): Promise<Discount[]> => {
  const rows = await app.db.read.selectFrom("campaignHistory").selectAll().execute();
  return rows
    .map(({ terms, since, until }) => {
      const stored = JSON.parse(terms) as StoredTerms;
      return {
        ...stored,
        startsAt: Math.max(stored.startsAt, since),
        endsAt: Math.min(stored.endsAt, until ?? Infinity),
        categoryIds: new Set(stored.categoryIds),
        productIds: new Set(stored.productIds),
      };
    })
    .filter(({ startsAt, endsAt }) => startsAt < endsAt);
});
