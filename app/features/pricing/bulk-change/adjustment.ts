import type { PriceTerms } from "~/features/pricing/prices/price";
import { MAX_PRICE_KURUS } from "~/features/catalogue/products/field";

export const DIRECTIONS = ["raise", "lower"] as const;
export const UNITS = ["percent", "amount"] as const;
/** In lira; 0 rounds to the kuruş. */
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

export type Obstacle = "noPrice" | "zero" | "rounding" | "tooHigh" | "discount";

export function adjust(old: PriceTerms, adjustment: Adjustment): PriceTerms | Obstacle {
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

  const discount = old.discountPriceKurus;
  if (discount === null) return { priceKurus, discountPriceKurus: null };
  // The discount price keeps its ratio to the price (percent) or its difference from it (amount), so it stays lower.
  const moved =
    unit === "percent"
      ? Number((BigInt(discount) * BigInt(priceKurus)) / BigInt(old.priceKurus))
      : discount + priceKurus - old.priceKurus;
  if (moved <= 0) return "discount";
  const rounded = ROUNDINGS.filter((lira) => lira <= rounding)
    .map((lira) => nearest(moved, stepOf(lira)))
    .findLast((kurus) => kurus > 0 && kurus < priceKurus && Math.sign(kurus - discount) === sign);
  return { priceKurus, discountPriceKurus: rounded ?? moved };
}

function stepOf(lira: number): number {
  return Math.max(1, lira * 100);
}

/** Rounds half up. */
function nearest(value: number, step: number): number {
  const rest = value % step;
  return value - rest + (rest * 2 >= step ? step : 0);
}
