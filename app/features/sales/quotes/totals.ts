export interface PricedLine {
  quantity: number;
  /** Null while the price is hidden or not yet given. Such a line stays out of the totals. */
  unitKurus: number | null;
  /** Hundredths of a percent. */
  discountBasisPoints: number;
  vatPercent: number;
}

/** Hundredths of a percent, or net kuruş. */
export interface OverallDiscount {
  kind: "percent" | "amount";
  value: number;
}

interface VatShare {
  percent: number;
  netKurus: number;
  vatKurus: number;
}

export interface Totals {
  /** Each line's net after its own discount, in the lines' order. */
  lineKurus: (number | null)[];
  subtotalKurus: number;
  /** The overall discount, which never exceeds the subtotal. */
  discountKurus: number;
  netKurus: number;
  /** By ascending rate. */
  vat: VatShare[];
  totalKurus: number;
}

export const NO_DISCOUNT: OverallDiscount = { kind: "percent", value: 0 };

const WHOLE = 10_000;

/** The one sum behind the basket, the editor, the page and the PDF. KDV is taken per rate, on the discounted net. */
export function totalsOf(lines: PricedLine[], discount: OverallDiscount = NO_DISCOUNT): Totals {
  const lineKurus = lines.map(netOfLine);
  const percents = [
    ...new Set(lines.filter((line) => line.unitKurus !== null).map((line) => line.vatPercent)),
  ].sort((a, b) => a - b);
  const subtotals = percents.map((percent) =>
    sum(lines.map((line, index) => (line.vatPercent === percent ? (lineKurus[index] ?? 0) : 0))),
  );
  const subtotalKurus = sum(subtotals);
  const discountKurus = Math.min(
    subtotalKurus,
    discount.kind === "amount" ? discount.value : shareOf(subtotalKurus, discount.value, WHOLE),
  );
  const nets = lessProportionally(subtotals, discountKurus);
  const vat = percents.map((percent, index) => {
    const netKurus = nets[index] ?? 0;
    return { percent, netKurus, vatKurus: shareOf(netKurus, percent, 100) };
  });
  const netKurus = subtotalKurus - discountKurus;
  const totalKurus = netKurus + sum(vat.map((share) => share.vatKurus));
  return { lineKurus, subtotalKurus, discountKurus, netKurus, vat, totalKurus };
}

function netOfLine({ quantity, unitKurus, discountBasisPoints }: PricedLine): number | null {
  if (unitKurus === null) return null;
  const listKurus = quantity * unitKurus;
  return listKurus - shareOf(listKurus, discountBasisPoints, WHOLE);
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
function shareOf(kurus: number, part: number, whole: number): number {
  return Number((2n * BigInt(kurus) * BigInt(part) + BigInt(whole)) / (2n * BigInt(whole)));
}

function sum(amounts: number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}
