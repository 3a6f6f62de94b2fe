import { anyOf } from "@database/expressions";
import { variantsOfProducts, type StoredVariant } from "~/features/catalogue/products/variants.server";
import { catalogueSetting } from "~/features/settings/settings.server";
import { groupBy } from "~/lib/collections";
import type { App } from "~/platform/app.server";
import { getPastDiscounts } from "./campaign-history.server";
import {
  isDiscounted,
  publicPrice,
  type Discount,
  type Price,
  type PricedProduct,
  type PricePast,
} from "./price";

export const PRICE_COLUMNS = [
  "products.id",
  "categoryId",
  "priceKurus",
  "discountPriceKurus",
  "priceHidden",
  "variantCount",
  "pricesDiffer",
] as const;

export type StoredPrices = PricedProduct & { id: number; variantCount: number; pricesDiffer: 0 | 1 };

interface Sold {
  product: PricedProduct & { id: number };
  variant?: Pick<StoredVariant, "id" | "priceKurus" | "discountPriceKurus">;
}

/** Each product's price for a list: that of its cheapest variant, with its past. Only a discount takes queries. */
export async function pricesWithPast(
  app: App,
  products: StoredPrices[],
  discounts: Discount[],
  now: number,
): Promise<(product: StoredPrices) => Price | null> {
  const discounted = products.filter((product) => isDiscounted(product, discounts, now));
  const variantsOf = await variantsOfProducts(
    app.db.read,
    discounted.filter(({ variantCount }) => variantCount > 0).map(({ id }) => id),
  );
  const cheapest = new Map(
    discounted.map((product) => {
      const variants = variantsOf(product.id).filter(({ active }) => active);
      const prices = variants.map(
        (variant) => publicPrice(product, discounts, now, { variant })?.netKurus ?? 0,
      );
      const variant = variants[prices.indexOf(Math.min(...prices))];
      return [product.id, { product, variant, pricesDiffer: new Set(prices).size > 1 }];
    }),
  );
  const pastOf = await readPasts(app, [...cheapest.values()]);
  return (product) => {
    const sold = cheapest.get(product.id);
    const price = publicPrice(product, discounts, now, {
      variant: sold?.variant,
      past: sold && pastOf(sold),
    });
    return price && (sold ?? product).pricesDiffer ? { ...price, isStarting: true } : price;
  };
}

/** The price of one of each of these variants, with its past. */
export async function variantPricesWithPast(
  app: App,
  sold: Sold[],
  discounts: Discount[],
  now: number,
): Promise<(Price | null)[]> {
  const pastOf = await readPasts(
    app,
    sold.filter(({ product, variant }) => isDiscounted(product, discounts, now, variant)),
  );
  return sold.map((each) =>
    publicPrice(each.product, discounts, now, { variant: each.variant, past: pastOf(each) }),
  );
}

async function readPasts(app: App, sold: Sold[]): Promise<(sold: Sold) => PricePast | undefined> {
  const { referenceDays: days } = await catalogueSetting.get(app);
  if (days === 0 || sold.length === 0) return () => undefined;
  const history = app.db.read.selectFrom("priceHistory").selectAll();
  const records = await history
    .where("productId", "in", anyOf(sold.flatMap(({ product, variant }) => (variant ? [] : product.id))))
    .where("variantId", "is", null)
    .unionAll(history.where("variantId", "in", anyOf(sold.flatMap(({ variant }) => variant?.id ?? []))))
    .orderBy("id", "desc")
    .execute();
  // Negative for a product, so that the two kinds of id do not meet.
  const recordsOf = groupBy(records, ({ productId, variantId }) => variantId ?? -productId);
  const discounts = await getPastDiscounts(app);
  return ({ product, variant }) => ({ days, discounts, records: recordsOf(variant?.id ?? -product.id) });
}
