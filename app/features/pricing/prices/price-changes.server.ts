import type { Reader } from "@database/connection";
import type { PriceTerms } from "./price";

export interface PriceChange extends PriceTerms {
  id: number;
  at: number;
}

/** A product's price changes, newest first. Skips history rows that changed only its category or visibility. */
export async function listPriceChanges(db: Reader, productId: number): Promise<PriceChange[]> {
  const records = await db
    .selectFrom("priceHistory")
    .select(["id", "at", "priceKurus", "discountPriceKurus"])
    .where("productId", "=", productId)
    .where("variantId", "is", null)
    .orderBy("id", "desc")
    .execute();
  return records.filter(({ priceKurus, discountPriceKurus }, index) => {
    const before = records[index + 1];
    return before?.priceKurus !== priceKurus || before.discountPriceKurus !== discountPriceKurus;
  });
}
