import { sql, type RawBuilder, type Selectable } from "kysely";
import type { Reader } from "@database/connection";
import type { Tables } from "@database/tables/index";
import { activeVariantsOf, type StoredVariant } from "~/features/catalogue/products/variants.server";
import { catalogueSetting } from "~/features/settings/settings.server";
import { groupBy } from "~/lib/collections";
import type { Currency } from "~/lib/currency";
import { convert, hasRate } from "~/lib/exchange";
import type { App } from "~/platform/app.server";
import { getPastDiscounts } from "./campaign-history.server";
import { getPastRates } from "./market.server";
import {
  converted,
  isDiscounted,
  publicPrice,
  ratesBefore,
  reachesFarEnough,
  type Market,
  type Price,
  type PricedProduct,
  type PricePast,
} from "./price";

const FIRST_RECORDS = 4;

export const PRICE_COLUMNS = [
  "products.id",
  "categoryId",
  "priceKurus",
  "discountPriceKurus",
  "priceHidden",
  "currency",
  "variantCount",
  "pricesDiffer",
] as const;

export type StoredPrices = PricedProduct & { id: number; variantCount: number; pricesDiffer: 0 | 1 };

type VariantPrices = Pick<StoredVariant, "id" | "priceKurus" | "discountPriceKurus">;

interface Sold {
  product: PricedProduct & { id: number };
  variant?: VariantPrices;
}

/**
 * Each product's price for a list: that of its cheapest variant, with its past. Only a discount takes queries.
 * `narrowed` has, for some products, the variants to choose among.
 */
export async function pricesWithPast(
  app: App,
  products: StoredPrices[],
  market: Market,
  now: number,
  narrowed: ReadonlyMap<number, VariantPrices[]> = new Map(),
): Promise<(product: StoredPrices) => Price | null> {
  const detailed = products.filter(
    (product) => narrowed.has(product.id) || isDiscounted(product, market.discounts, now),
  );
  const variantsOf = await activeVariantsOf(
    app.db.read,
    detailed.filter(({ id, variantCount }) => variantCount > 0 && !narrowed.has(id)).map(({ id }) => id),
    ["id", "priceKurus", "discountPriceKurus"],
  );
  const cheapest = new Map(
    detailed.map((product) => {
      const variants = narrowed.get(product.id) ?? variantsOf(product.id);
      const { variant, pricesDiffer } = cheapestOf(product, variants, market, now);
      return [product.id, { product, variant, pricesDiffer }];
    }),
  );
  const pastOf = await readPasts(
    app,
    [...cheapest.values()].filter(({ product, variant }) =>
      isDiscounted(product, market.discounts, now, variant),
    ),
    market,
    now,
  );
  return (product) => {
    const sold = cheapest.get(product.id);
    const price = publicPrice(product, market, now, {
      variant: sold?.variant,
      past: sold && pastOf(sold),
    });
    return price && (sold ?? product).pricesDiffer ? { ...price, isStarting: true } : price;
  };
}

/** The first of the cheapest. Where the price is hidden it is simply the first, which tells nothing. */
export function cheapestOf<Variant extends VariantPrices>(
  product: PricedProduct,
  variants: Variant[],
  market: Market,
  now: number,
): { variant: Variant | undefined; pricesDiffer: boolean } {
  const prices = variants.map((variant) => publicPrice(product, market, now, { variant })?.netKurus ?? 0);
  const lowest = Math.min(...prices);
  return { variant: variants[prices.indexOf(lowest)], pricesDiffer: prices.some((price) => price > lowest) };
}

/** The price of one of each of these variants, with its past. */
export async function variantPricesWithPast(
  app: App,
  sold: Sold[],
  market: Market,
  now: number,
): Promise<(Price | null)[]> {
  const pastOf = await readPasts(
    app,
    sold.filter(({ product, variant }) => isDiscounted(product, market.discounts, now, variant)),
    market,
    now,
  );
  return sold.map((each) =>
    publicPrice(each.product, market, now, { variant: each.variant, past: pastOf(each) }),
  );
}

type PastOf = (sold: Sold) => PricePast | undefined;

/** A price may have changed a hundred times, and its last few records nearly always decide. */
async function readPasts(app: App, sold: Sold[], market: Market, now: number): Promise<PastOf> {
  const { referenceDays: days } = await catalogueSetting.get(app);
  if (days === 0 || sold.length === 0) return () => undefined;
  const rest = { days, discounts: await getPastDiscounts(app), rates: await getPastRates(app) };
  const today = rest.rates[0]?.rates ?? {};
  const pasts = new Map<number, PricePast>();

  for (let [open, limit] = [sold, FIRST_RECORDS]; open.length > 0; limit *= 8) {
    const recordsOf = await readRecords(app.db.read, open, limit);
    open = open.filter((each) => {
      const { product, variant } = each;
      const [own, ofProduct] = [recordsOf(keyOf(each)), recordsOf(-product.id)];
      const stored = variant && own.length < limit ? withInherited(own, ofProduct) : own;
      const records = stored
        .filter((record) => hasRate(today, record.currency))
        .map((record, nth, all) =>
          record.currency === product.currency
            ? record
            : inLaterCurrency(record, all[nth - 1]?.at ?? now, product.currency, rest),
        );
      const past = { ...rest, records };
      pasts.set(keyOf(each), past);
      const hasOlder = own.length === limit || ofProduct.length === limit;
      return hasOlder && !reachesFarEnough(product, market.discounts, now, { variant, past });
    });
  }
  return (each) => pasts.get(keyOf(each));
}

/** At the least that it came to in its last days or today, so that a rate's rise strikes through no price that nobody was asked. */
function inLaterCurrency<Past extends Selectable<Tables["priceHistory"]>>(
  record: Past,
  endsAt: number,
  currency: Currency,
  past: Pick<PricePast, "days" | "rates">,
): Past {
  const stood = [past.rates[0]?.rates ?? {}, ...ratesBefore(endsAt, past, [record.currency, currency])];
  const lowest = (amount: number): number =>
    Math.min(...stood.map((rates) => convert(amount, record.currency, currency, rates)));
  return { ...record, ...converted(record, lowest) };
}

/** Negative for a product, so that the two kinds of id do not meet. */
function keyOf({ product, variant }: Sold): number {
  return variant?.id ?? -product.id;
}

/** The newest records of each product and variant, by `keyOf`. */
async function readRecords(
  db: Reader,
  sold: Sold[],
  limit: number,
): Promise<(key: number) => Selectable<Tables["priceHistory"]>[]> {
  const newest = (ids: number[], condition: RawBuilder<unknown>): RawBuilder<unknown> => sql`
    select history.* from json_each(${JSON.stringify([...new Set(ids)])}) cross join priceHistory as history
    where history.id in (select id from priceHistory where ${condition} order by id desc limit ${limit})`;
  const ofProducts = newest(
    sold.map(({ product }) => product.id),
    sql`productId = json_each.value and variantId is null`,
  );
  const ofVariants = newest(
    sold.flatMap(({ variant }) => variant?.id ?? []),
    sql`variantId = json_each.value`,
  );
  const { rows } = await sql<
    Selectable<Tables["priceHistory"]>
  >`${ofProducts} union all ${ofVariants} order by 1 desc`.execute(db);
  return groupBy(rows, ({ productId, variantId }) => variantId ?? -productId);
}

/**
 * Until a variant is first on the site, its past is the product's lowest price. Otherwise making variants of a plain
 * product, or deleting one and adding it again, would wipe out the price that the same thing was sold at.
 */
function withInherited<Past extends PricePast["records"][number]>(own: Past[], ofProduct: Past[]): Past[] {
  const debut = own.findLast(({ isPublic }) => isPublic);
  if (!debut) return own;
  return [...own.slice(0, own.indexOf(debut) + 1), ...ofProduct.filter(({ at }) => at < debut.at)];
}
