import { breakPrice, type QuantityBreak } from "~/features/catalogue/products/quantity-breaks";
import type { Currency } from "~/lib/currency";
import { DAY } from "~/lib/dates";
import { convertPrice, hasRate, type Rates } from "~/lib/exchange";

export interface PriceTerms {
  priceKurus: number;
  discountPriceKurus: number | null;
}

export interface PricedVariant extends PriceTerms {
  quantityBreaks?: QuantityBreak[];
}

export interface PricedProduct extends PricedVariant {
  /** Null until it is stored. */
  id: number | null;
  categoryId: number | null;
  priceHidden: boolean | 0 | 1;
  currency: Currency;
}

/** From `startsAt` up to, but not including, `endsAt`. */
export interface Period {
  startsAt: number;
  endsAt: number;
}

export interface Discount extends Period {
  percent: number;
  coversAll: boolean;
  categoryIds: ReadonlySet<number | null>;
  productIds: ReadonlySet<number | null>;
}

/** All that prices depend on, besides the product and the clock. */
export interface Market {
  discounts: Discount[];
  rates: Rates;
  /** What prices come out in. */
  currency: Currency;
  hidesPrices?: boolean;
}

export interface Price {
  /** Left out for lira. */
  currency?: Currency;
  netKurus: number;
  /** The struck-through price. Null unless the price history supports a discount. */
  wasKurus: number | null;
  /** Other variants cost more. */
  isStarting?: true;
}

export interface Purchase {
  variant?: PricedVariant;
  /** Of all the product's lines together. */
  quantity?: number;
  /** Only `wasKurus` depends on it. Without it the list price is the one struck through. */
  past?: PricePast;
}

/** A product's pricing from `at` until its next history record. */
interface PriceRecord extends PriceTerms {
  at: number;
  categoryId: number | null;
  isPublic: 0 | 1;
}

export interface PricePast {
  /** How far the struck-through price looks back from the start of a discount. */
  days: number;
  /** Newest first, in the currency that the product has now. */
  records: PriceRecord[];
  discounts: Discount[];
  /** The rates that have stood, each from `at` until the next. Newest first. */
  rates: { at: number; rates: Rates }[];
}

/** A period during which the price paid was constant. */
interface Span extends Period {
  priceKurus: number;
  netKurus: number;
}

/**
 * What a visitor pays for one piece at an instant: the lowest of the list price, the discount price, a campaign and a
 * quantity break. Null when the price is hidden, so that no public data can hold it.
 */
export function publicPrice(
  product: PricedProduct,
  market: Market,
  now: number,
  { variant, quantity = 1, past }: Purchase = {},
): Price | null {
  if (product.priceHidden || market.hidesPrices) return null;
  const { discounts, rates, currency } = market;
  // Percentages come off the converted price, so that they are exact beside the price that is shown.
  const shown = (amount: number): number => convertPrice(amount, product.currency, currency, rates);
  const listed = withPricesOf(product, variant);
  const sold = product.currency === currency ? listed : withPricesOf(product, converted(listed, shown));
  const singleKurus = netOf(sold, discounts, now);
  const wasKurus =
    past && singleKurus < sold.priceKurus
      ? Math.min(sold.priceKurus, formerPrice(listed, market, now, past))
      : sold.priceKurus;
  const reached = breaksOf(product, variant)
    .filter(({ from }) => from <= quantity)
    .map((each) => ("priceKurus" in each ? shown(each.priceKurus) : breakPrice(sold.priceKurus, each)));
  const price: Price = {
    netKurus: Math.min(singleKurus, ...reached),
    // A quantity break is shown in its table, and never as a discount.
    wasKurus: singleKurus < wasKurus ? wasKurus : null,
  };
  if (currency !== "TRY") price.currency = currency;
  return price;
}

export function converted(terms: PriceTerms, convert: (amount: number) => number): PriceTerms {
  const { priceKurus, discountPriceKurus } = terms;
  return {
    priceKurus: convert(priceKurus),
    discountPriceKurus: discountPriceKurus === null ? null : convert(discountPriceKurus),
  };
}

/**
 * The discount is found in the list currency, so that a rate's fall is never one. What it is from is then converted at
 * the lowest rate of that time or today, so that a rate's rise never strikes through a price that nobody was asked.
 */
function formerPrice(listed: PricedProduct, market: Market, now: number, past: PricePast): number {
  const netKurus = netOf(listed, market.discounts, now);
  const { kurus, startsAt } = referenceOf(listed, netKurus, now, past);
  if (listed.currency === market.currency) return kurus;
  if (kurus <= netKurus) return 0;
  const stood = ratesBefore(startsAt, past, [listed.currency, market.currency]);
  return Math.min(
    ...[market.rates, ...stood].map((rates) => convertPrice(kurus, listed.currency, market.currency, rates)),
  );
}

/** The rates for these currencies that stood at any time in the `days` up to an instant. */
export function ratesBefore(
  end: number,
  past: Pick<PricePast, "days" | "rates">,
  currencies: Currency[],
): Rates[] {
  return past.rates
    .filter(({ at }, index) => at <= end && (past.rates[index - 1]?.at ?? Infinity) > end - past.days * DAY)
    .map(({ rates }) => rates)
    .filter((rates) => currencies.every((currency) => hasRate(rates, currency)));
}

/** The quantities from which the unit price falls today, ascending. A break that a discount beats is left out. */
export function priceSteps(
  product: PricedProduct,
  market: Market,
  now: number,
  variant?: PricedVariant,
): { from: number; netKurus: number }[] {
  const priceAt = (quantity: number): number =>
    publicPrice(product, market, now, { variant, quantity })?.netKurus ?? 0;
  return [...new Set(breaksOf(product, variant).map(({ from }) => from))]
    .sort((a, b) => a - b)
    .map((from) => ({ from, netKurus: priceAt(from) }))
    .filter(({ from, netKurus }) => netKurus < priceAt(from - 1));
}

export function isDiscounted(
  product: PricedProduct,
  discounts: Discount[],
  now: number,
  variant?: PricedVariant,
): boolean {
  return netOf(withPricesOf(product, variant), discounts, now) < (variant ?? product).priceKurus;
}

function withPricesOf(product: PricedProduct, variant?: PricedVariant): PricedProduct {
  if (!variant) return product;
  const { id, categoryId, priceHidden, currency } = product;
  return {
    id,
    categoryId,
    priceHidden,
    currency,
    priceKurus: variant.priceKurus,
    discountPriceKurus: variant.discountPriceKurus,
  };
}

function breaksOf(product: PricedProduct, variant?: PricedVariant): QuantityBreak[] {
  return [...(product.quantityBreaks ?? []), ...(variant?.quantityBreaks ?? [])];
}

/** The product's own price, or the list price less a campaign's percentage where that is lower; never both. */
function netOf(
  product: Omit<PricedProduct, "priceHidden" | "currency">,
  discounts: Discount[],
  now: number,
): number {
  const { priceKurus, discountPriceKurus } = product;
  const percents = discounts
    .filter((discount) => isWithin(discount, now) && covers(discount, product))
    .map((discount) => discount.percent);
  // Rounded down, so that the price gives at least the percentage that the campaign announces.
  const campaignKurus = Math.floor((priceKurus * (100 - Math.max(0, ...percents))) / 100);
  return Math.min(campaignKurus, discountPriceKurus ?? priceKurus);
}

/** The lowest price in the N days before the current discount began. Falls back to the list price at its start. */
function referenceOf(
  product: PricedProduct,
  netKurus: number,
  now: number,
  past: PricePast,
): { kurus: number; startsAt: number; isSettled: boolean } {
  let first: Span = { startsAt: now, endsAt: now, priceKurus: product.priceKurus, netKurus };
  let before: Span[] = [];
  let isUnbroken = true;
  let isSettled = false;
  for (const span of spansBefore(now, product.id, past)) {
    const isInWindow = span.endsAt > first.startsAt - past.days * DAY;
    isUnbroken &&= span.netKurus < span.priceKurus;
    // Going back in time: the same discount continues if its price rose, and resumes if a rise was undone within the
    // window. A price cut starts a new discount.
    const goesOn = before.length === 0 && span.netKurus <= netKurus;
    const resumes =
      isInWindow &&
      span.netKurus === first.netKurus &&
      before.every(({ priceKurus }) => priceKurus > span.priceKurus);
    if (isUnbroken && (goesOn || resumes)) {
      first = span;
      before = [];
    } else if (isInWindow) before.push(span);
    else {
      isSettled = true;
      break;
    }
  }
  const kurus = before.length > 0 ? Math.min(...before.map((span) => span.netKurus)) : first.priceKurus;
  return { kurus, startsAt: first.startsAt, isSettled };
}

/** Whether records older than these could not change the struck-through price. */
export function reachesFarEnough(
  product: PricedProduct,
  discounts: Discount[],
  now: number,
  { variant, past }: { variant?: PricedVariant; past: PricePast },
): boolean {
  const listed = withPricesOf(product, variant);
  return referenceOf(listed, netOf(listed, discounts, now), now, past).isSettled;
}

/** Newest first, without the times when the price was not on the site. */
function* spansBefore(now: number, id: number | null, { records, discounts }: PricePast): Generator<Span> {
  let endsAt = now;
  for (const record of records) {
    const product = { ...record, id };
    const covering = discounts.filter((discount) => covers(discount, product));
    const turns = covering.flatMap((discount) => [discount.startsAt, discount.endsAt]);
    while (endsAt > record.at) {
      const limit = endsAt;
      const startsAt = Math.max(record.at, ...turns.filter((turn) => turn < limit));
      if (record.isPublic) {
        yield {
          startsAt,
          endsAt,
          priceKurus: record.priceKurus,
          netKurus: netOf(product, covering, startsAt),
        };
      }
      endsAt = startsAt;
    }
  }
}

export function isWithin({ startsAt, endsAt }: Period, now: number): boolean {
  return startsAt <= now && now < endsAt;
}

export function covers(
  { coversAll, categoryIds, productIds }: Discount,
  product: Pick<PricedProduct, "id" | "categoryId">,
): boolean {
  return coversAll || categoryIds.has(product.categoryId) || productIds.has(product.id);
}

/** Rounded down, so that a badge never promises more than the price gives. */
export function discountPercent({ netKurus, wasKurus }: Price): number {
  return wasKurus ? Math.floor(((wasKurus - netKurus) * 100) / wasKurus) : 0;
}
