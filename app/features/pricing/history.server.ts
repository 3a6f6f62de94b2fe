import type { Change } from "~/platform/changes.server";
import type { PriceTerms } from "./price";

/** Appends to a product's price history, unless its prices are those last recorded. */
export async function recordPrice({ tx, at }: Change, productId: number, terms: PriceTerms): Promise<void> {
  const { priceKurus, discountPriceKurus } = terms;
  const last = await tx
    .selectFrom("priceHistory")
    .select(["priceKurus", "discountPriceKurus"])
    .where("productId", "=", productId)
    .orderBy("id", "desc")
    .limit(1)
    .executeTakeFirst();
  if (last?.priceKurus === priceKurus && last.discountPriceKurus === discountPriceKurus) return;
  await tx.insertInto("priceHistory").values({ productId, at, priceKurus, discountPriceKurus }).execute();
}
