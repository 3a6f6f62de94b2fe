import { anyOf } from "@database/expressions";
import { catalogueSetting } from "~/features/settings/settings.server";
import { groupBy } from "~/lib/collections";
import type { App } from "~/platform/app.server";
import { getPastDiscounts } from "./campaign-history.server";
import { isDiscounted, publicPrice, type Discount, type Price, type PricedProduct } from "./price";

export const PRICE_COLUMNS = [
  "products.id",
  "categoryId",
  "priceKurus",
  "discountPriceKurus",
  "priceHidden",
] as const;

export type StoredPrices = PricedProduct & { id: number };

/** `publicPrice` with each product's past. That takes one query, and none when nothing is discounted. */
export async function pricesWithPast(
  app: App,
  products: StoredPrices[],
  discounts: Discount[],
  now: number,
): Promise<(product: StoredPrices) => Price | null> {
  const { referenceDays: days } = await catalogueSetting.get(app);
  const ids = products.filter((product) => isDiscounted(product, discounts, now)).map(({ id }) => id);
  if (days === 0 || ids.length === 0) return (product) => publicPrice(product, discounts, now);

  const records = await app.db.read
    .selectFrom("priceHistory")
    .selectAll()
    .where("productId", "in", anyOf(ids))
    .orderBy("id", "desc")
    .execute();
  const recordsOf = groupBy(records, (record) => record.productId);
  const pastDiscounts = await getPastDiscounts(app);
  return (product) =>
    publicPrice(product, discounts, now, { days, records: recordsOf(product.id), discounts: pastDiscounts });
}
