import { MAX_PRICE_KURUS } from "~/features/catalogue/products/field";
import { breakPrice, type QuantityBreak } from "~/features/catalogue/products/quantity-breaks";
import type { PricedVariant } from "~/features/pricing/prices/price";

export const DIRECTIONS = ["raise", "lower"] as const;
export const UNITS = ["percent", "amount"] as const;
/** In whole units of the currency; 0 rounds to the hundredth. */
export const ROUNDINGS = [0, 1, 10, 50, 100] as const;

/** 100%, in hundredths of a percent. */
export const WHOLE = 100_00;
/** Keeps the highest price times its factor a safe integer. */
export const MAX_PERCENT = 10 * WHOLE;

export interface Adjustment {
  direction: (typeof DIRECTIONS)[number];
  unit: (typeof UNITS)[number];
  /** Kuruş, or hundredths of a percent. */
  value: number;
  rounding: (typeof ROUNDINGS)[number];
}

export type Obstacle = "noPrice" | "zero" | "rounding" | "tooHigh" | "discount" | "breaks" | "currency";

export type Prices = Required<PricedVariant>;

export function adjust(old: PricedVariant, adjustment: Adjustment): Prices | Obstacle {
  const { direction, unit, value, rounding } = adjustment;
  if (old.priceKurus === 0) return "noPrice";
  const sign = direction === "raise" ? 1 : -1;
  // Scaled by WHOLE, so that the price is rounded only once.
  const exact = old.priceKurus * WHOLE + sign * value * (unit === "percent" ? old.priceKurus : WHOLE);
  if (exact <= 0) return "zero";
  const priceKurus = nearest(exact, stepOf(rounding) * WHOLE) / WHOLE;
  if (priceKurus === 0) return "zero";
  if (Math.sign(priceKurus - old.priceKurus) !== sign) return "rounding";
  if (priceKurus > MAX_PRICE_KURUS) return "tooHigh";

  // A lower price keeps its ratio to the list price (percent) or its difference from it (amount), so it stays lower.
  const moved = (kurus: number): number =>
    unit === "percent"
      ? Number((BigInt(kurus) * BigInt(priceKurus)) / BigInt(old.priceKurus))
      : kurus + priceKurus - old.priceKurus;
  const roundedBetween = (kurus: number, floor: number, ceiling: number): number =>
    ROUNDINGS.filter((lira) => lira <= rounding)
      .map((lira) => nearest(moved(kurus), stepOf(lira)))
      .findLast((each) => each > floor && each < ceiling && Math.sign(each - kurus) === sign) ?? moved(kurus);

  const discount = old.discountPriceKurus;
  if (discount !== null && moved(discount) <= 0) return "discount";

  const oldBreaks = old.quantityBreaks ?? [];
  const quantityBreaks: QuantityBreak[] = [];
  let ceiling = priceKurus;
  for (const [index, each] of oldBreaks.entries()) {
    if ("percent" in each) {
      quantityBreaks.push(each);
      ceiling = breakPrice(priceKurus, each);
      continue;
    }
    const next = oldBreaks[index + 1];
    const floor = !next ? 0 : "percent" in next ? breakPrice(priceKurus, next) : moved(next.priceKurus);
    const kurus = roundedBetween(each.priceKurus, floor, ceiling);
    if (kurus <= floor || kurus >= ceiling) return "breaks";
    quantityBreaks.push({ from: each.from, priceKurus: kurus });
    ceiling = kurus;
  }
  return {
    priceKurus,
    discountPriceKurus: discount === null ? null : roundedBetween(discount, 0, priceKurus),
    quantityBreaks,
  };
}

function stepOf(lira: number): number {
  return Math.max(1, lira * 100);
}

/** Rounds half up. */
function nearest(value: number, step: number): number {
  const rest = value % step;
  return value - rest + (rest * 2 >= step ? step : 0);
}
