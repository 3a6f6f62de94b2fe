export interface PriceTerms {
  priceKurus: number;
  discountPriceKurus: number | null;
}

export interface PricedProduct extends PriceTerms {
  /** Null until it is stored. */
  id: number | null;
  categoryId: number | null;
  priceHidden: boolean | 0 | 1;
}

/** From `startsAt` up to, but not including, `endsAt`. */
export interface Period {
  startsAt: number;
  endsAt: number;
}

/** What a campaign does to prices. */
export interface Discount extends Period {
  percent: number;
  coversAll: boolean;
  categoryIds: ReadonlySet<number | null>;
  productIds: ReadonlySet<number | null>;
}

export interface Price {
  netKurus: number;
  /** The struck-through price, when there is a discount. */
  wasKurus: number | null;
}

/** What a visitor pays at an instant. Null when the price is hidden, so that no public data can hold it. */
export function publicPrice(product: PricedProduct, discounts: Discount[], now: number): Price | null {
  if (product.priceHidden) return null;
  const percents = discounts
    .filter((discount) => isWithin(discount, now) && covers(discount, product))
    .map((discount) => discount.percent);
  return priceOf(product, Math.max(0, ...percents));
}

/** The product's own price, or the list price less a campaign's percentage where that is lower; never both. */
export function priceOf({ priceKurus, discountPriceKurus }: PriceTerms, campaignPercent = 0): Price {
  // Rounded down, so that the price gives at least the percentage that the campaign announces.
  const campaignKurus = Math.floor((priceKurus * (100 - campaignPercent)) / 100);
  const netKurus = Math.min(campaignKurus, discountPriceKurus ?? priceKurus);
  return { netKurus, wasKurus: netKurus < priceKurus ? priceKurus : null };
}

export function isWithin({ startsAt, endsAt }: Period, now: number): boolean {
  return startsAt <= now && now < endsAt;
}

function covers({ coversAll, categoryIds, productIds }: Discount, product: PricedProduct): boolean {
  return coversAll || categoryIds.has(product.categoryId) || productIds.has(product.id);
}

/** Rounded down, so that a badge never promises more than the price gives. */
export function discountPercent({ netKurus, wasKurus }: Price): number {
  return wasKurus ? Math.floor(((wasKurus - netKurus) * 100) / wasKurus) : 0;
}
