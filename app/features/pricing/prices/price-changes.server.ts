import type { Reader } from "@database/connection";
import type { PriceTerms } from "./price";

export interface PriceChange extends PriceTerms {
  id: number;
  at: number;
}

/** A product's own prices, newest first, without the records that only moved or hid it. */
export async function listPriceChanges(db: Reader, productId: number): Promise<PriceChange[]> {
  const records = await db
    .selectFrom("priceHistory")
    .select(["id", "at", "priceKurus", "discountPriceKurus"])
    .where("productId", "=", productId)
    .orderBy("id", "desc")
    .execute();
  return records.filter(({ priceKurus, discountPriceKurus }, index) => {
    const before = records[index + 1];
    return before?.priceKurus !== priceKurus || before.discountPriceKurus !== discountPriceKurus;
  });
}
