import type { Reader } from "@database/connection";
import type { PriceTerms } from "./price";

export interface PriceChange extends PriceTerms {
  id: number;
  variantId: number | null;
  at: number;
}

/**
 * The price changes of a product and of each of its variants, newest first. Skips history rows that changed only the
 * category or visibility, and the product's own since it has these variants, which only repeat the lowest of theirs.
 */
export async function listPriceChanges(db: Reader, productId: number): Promise<PriceChange[]> {
  const records = await db
    .selectFrom("priceHistory")
    .select(["id", "variantId", "at", "priceKurus", "discountPriceKurus"])
    .where("productId", "=", productId)
    .orderBy("id")
    .execute();
  const variedAt = records.find(({ variantId }) => variantId !== null)?.at ?? Infinity;
  const latest = new Map<number | null, PriceChange>();
  const changes = records.filter((record) => {
    const { variantId, at, priceKurus, discountPriceKurus } = record;
    const before = latest.get(variantId);
    latest.set(variantId, record);
    if (variantId === null && at >= variedAt) return false;
    return before?.priceKurus !== priceKurus || before.discountPriceKurus !== discountPriceKurus;
  });
  return changes.reverse();
}
