import { CURRENCIES, FOREIGN_CURRENCIES, SIGNS, type Currency, type ForeignCurrency } from "./currency";
import { currentFormats } from "./language";
import { formatNumber } from "./numbers";

/** A rate has four decimals, as the central bank's do. */
export const RATE_SCALE = 10_000;

export interface Rate {
  /** Lira for one unit, times `RATE_SCALE`. */
  value: number;
  /** A list price in lira is rounded to a multiple of this. */
  stepKurus: number;
}

export type Rates = Partial<Record<ForeignCurrency, Rate>>;

export function hasRate(rates: Rates, currency: Currency): boolean {
  return currency === "TRY" || rates[currency] !== undefined;
}

/** Hundredths of one currency in another, rounded once and half up. */
export function convert(amount: number, from: Currency, to: Currency, rates: Rates, step = 1): number {
  if (from === to) return amount;
  const whole = BigInt(valueOf(to, rates)) * BigInt(step);
  return Number((2n * BigInt(amount) * BigInt(valueOf(from, rates)) + whole) / (2n * whole)) * step;
}

/** Like `convert`, with the owner's rounding of lira prices, which never makes a price free. */
export function convertPrice(amount: number, from: Currency, to: Currency, rates: Rates): number {
  const step = to === "TRY" && from !== "TRY" ? rates[from]?.stepKurus : 1;
  return convert(amount, from, to, rates, step) || convert(amount, from, to, rates);
}

function valueOf(currency: Currency, rates: Rates): number {
  const value = currency === "TRY" ? RATE_SCALE : rates[currency]?.value;
  if (value === undefined) throw new Error(`${currency} has no rate`);
  return value;
}

/** Lira first. A site without rates has only that, and shows no choice. */
export function currenciesWith(rates: Rates): Currency[] {
  return CURRENCIES.filter((currency) => hasRate(rates, currency));
}

/** `52,40` or `52,4031`. */
export function formatRate(value: number): string {
  const decimals = String(value % RATE_SCALE).padStart(4, "0");
  return (
    formatNumber(Math.trunc(value / RATE_SCALE)) + currentFormats().decimal + decimals.replace(/0{1,2}$/, "")
  );
}

/** As in "€1 = ₺52,40 · $1 = ₺44,10". */
export function ratesText(rates: Rates): string {
  return FOREIGN_CURRENCIES.flatMap((currency) =>
    rates[currency] ? `${SIGNS[currency]}1 = ${SIGNS.TRY}${formatRate(rates[currency].value)}` : [],
  ).join(" · ");
}
