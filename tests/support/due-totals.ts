import type { Role } from "~/features/sales/quotes/options";
import type { OverallDiscount } from "~/features/sales/quotes/totals";

export interface DueLine {
  unitKurus: number;
  quantity: number;
  area: string;
  discountSteps: number[];
  vatPercent: number;
  role: Role;
}

const halfUp = (over: bigint, under: bigint) => Number(over / under) + Number((over % under) * 2n >= under);
const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);

function taken(kurus: number, steps: number[]) {
  let [left, whole] = [1n, 1n];
  for (const step of steps) [left, whole] = [left * BigInt(10_000 - step), whole * 10_000n];
  return halfUp(BigInt(kurus) * (whole - left), whole);
}

/** The rules of docs/sales.md, worked out apart from `totalsOf`. Alternatives follow their line; a group has one pick at most. */
export function dueTotals(
  lines: DueLine[],
  rooms: Record<string, number>,
  discount?: OverallDiscount,
  picks: number[] = [],
) {
  const isReplaced = (at: number): boolean =>
    lines[at + 1]?.role === "alternative" && (picks.includes(at + 1) || isReplaced(at + 1));
  const counted = lines.map(({ unitKurus, quantity, area, discountSteps, role }, at) => {
    const list = halfUp(BigInt(unitKurus) * BigInt(Math.round(quantity * 100)), 100n);
    const isBought = role === "required" ? !isReplaced(at) : picks.includes(at);
    return isBought ? (list - taken(list, discountSteps)) * (rooms[area] ?? 1) : 0;
  });
  const sumWhere = (test: (line: DueLine) => boolean) => sum(counted.filter((_, at) => test(lines[at]!)));

  const subtotal = sum(counted);
  let rest =
    discount?.kind === "amount" ? Math.min(subtotal, discount.value) : taken(subtotal, discount?.steps ?? []);
  let total = subtotal - rest;
  for (const rate of [...new Set(lines.map((line) => line.vatPercent))].sort((a, b) => a - b)) {
    const own = sumWhere((line) => line.vatPercent === rate);
    const share =
      own && halfUp(BigInt(rest) * BigInt(own), BigInt(sumWhere((line) => line.vatPercent >= rate)));
    rest -= share;
    total += halfUp(BigInt((own - share) * rate), 100n);
  }
  const areas = [...new Set(lines.map((line) => line.area))].map((area) =>
    sumWhere((line) => line.area === area),
  );
  return { areas, subtotal, total };
}
