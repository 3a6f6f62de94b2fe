import type { Section } from "./areas";
import type { DiscountSteps } from "./discounts";

export interface PricedLine {
  /** For one of its area's rooms, with at most two decimals. */
  quantity: number;
  multiplier: number;
  /** Null while the price is hidden or not yet given. Such a line stays out of the totals. */
  unitKurus: number | null;
  discountSteps: DiscountSteps;
  vatPercent: number;
  /** An option that is not picked. It has an amount, and stays out of the totals. */
  isLeftOut?: boolean;
}

/** An amount is net kuruş. */
export type OverallDiscount = { kind: "percent"; steps: DiscountSteps } | { kind: "amount"; value: number };

interface VatShare {
  percent: number;
  netKurus: number;
  vatKurus: number;
}

export interface Totals {
  /** Each line's net for one room, after its own discount, in the lines' order. */
  lineKurus: (number | null)[];
  /** What each adds to the subtotal. */
  countedKurus: number[];
  subtotalKurus: number;
  /** The overall discount, which never exceeds the subtotal. */
  discountKurus: number;
  netKurus: number;
  /** By ascending rate. */
  vat: VatShare[];
  totalKurus: number;
}

export const NO_DISCOUNT: OverallDiscount = { kind: "percent", steps: [] };

const WHOLE = 10_000;

/** The one sum behind the basket, the editor, the page and the PDF. KDV is taken per rate, on the discounted net. */
export function totalsOf(lines: PricedLine[], discount: OverallDiscount = NO_DISCOUNT): Totals {
  const lineKurus = lines.map(netOfLine);
  const countedKurus = lines.map((line, index) =>
    line.isLeftOut ? 0 : (lineKurus[index] ?? 0) * line.multiplier,
  );
  const counted = lines.filter((line) => line.unitKurus !== null && !line.isLeftOut);
  const percents = [...new Set(counted.map((line) => line.vatPercent))].sort((a, b) => a - b);
  const subtotals = percents.map((percent) =>
    sum(lines.map((line, index) => (line.vatPercent === percent ? (countedKurus[index] ?? 0) : 0))),
  );
  const subtotalKurus = sum(subtotals);
  const discountKurus = Math.min(
    subtotalKurus,
    discount.kind === "amount" ? discount.value : discountOn(subtotalKurus, discount.steps),
  );
  const nets = lessProportionally(subtotals, discountKurus);
  const vat = percents.map((percent, index) => {
    const netKurus = nets[index] ?? 0;
    return { percent, netKurus, vatKurus: shareOf(netKurus, percent, 100) };
  });
  const netKurus = subtotalKurus - discountKurus;
  const totalKurus = netKurus + sum(vat.map((share) => share.vatKurus));
  return { lineKurus, countedKurus, subtotalKurus, discountKurus, netKurus, vat, totalKurus };
}

/** An area's subtotal, for one of its rooms and for all. */
export function areaSums(
  { lines, multiplier }: Section<unknown>,
  { countedKurus }: Totals,
): { oneKurus: number; allKurus: number } {
  const allKurus = sum(lines.map(({ index }) => countedKurus[index] ?? 0));
  return { oneKurus: allKurus / multiplier, allKurus };
}

/** Rounded for one room, so that an area's total is exactly its subtotal times its multiplier. */
function netOfLine({ quantity, unitKurus, discountSteps }: PricedLine): number | null {
  if (unitKurus === null) return null;
  const listKurus = shareOf(unitKurus, Math.round(quantity * 100), 100);
  return listKurus - discountOn(listKurus, discountSteps);
}

/** Rounded once, so that 30+5 gives what 33.5% does. */
function discountOn(kurus: number, steps: DiscountSteps): number {
  const whole = BigInt(WHOLE) ** BigInt(steps.length);
  const left = steps.reduce((product, step) => product * BigInt(WHOLE - step), 1n);
  return shareOf(kurus, whole - left, whole);
}

/** Each amount takes its share of what is still to be taken, so the rounded shares add up exactly. */
export function lessProportionally(amounts: number[], taken: number): number[] {
  let restOfAmounts = sum(amounts);
  let restToTake = taken;
  return amounts.map((amount) => {
    const share = amount === 0 ? 0 : shareOf(restToTake, amount, restOfAmounts);
    restOfAmounts -= amount;
    restToTake -= share;
    return amount - share;
  });
}

/** Rounded half up. The product of two amounts can pass what a double holds exactly. */
function shareOf(kurus: number, part: number | bigint, whole: number | bigint): number {
  return Number((2n * BigInt(kurus) * BigInt(part) + BigInt(whole)) / (2n * BigInt(whole)));
}

function sum(amounts: number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}
