export interface PriceTerms {
  priceKurus: number;
  discountPriceKurus: number | null;
  priceHidden: boolean;
}

export interface Price {
  netKurus: number;
  /** The struck-through price, when there is a discount. */
  wasKurus: number | null;
}

/** What a visitor pays. Null when the price is hidden, so that no public data can hold it. */
export function publicPrice(terms: PriceTerms): Price | null {
  return terms.priceHidden ? null : priceOf(terms);
}

export function priceOf({ priceKurus, discountPriceKurus }: Omit<PriceTerms, "priceHidden">): Price {
  return discountPriceKurus !== null && discountPriceKurus < priceKurus
    ? { netKurus: discountPriceKurus, wasKurus: priceKurus }
    : { netKurus: priceKurus, wasKurus: null };
}

/** Rounded down, so that a badge never promises more than the price gives. */
export function discountPercent({ netKurus, wasKurus }: Price): number {
  return wasKurus ? Math.floor(((wasKurus - netKurus) * 100) / wasKurus) : 0;
}
