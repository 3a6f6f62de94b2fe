import { rivalsOf } from "~/features/sales/quotes/options";
import { totalQuantity } from "~/features/sales/quotes/quantities";
import {
  lessProportionally,
  totalsOf,
  type OverallDiscount,
  type Totals,
} from "~/features/sales/quotes/totals";
import type { SettledLine } from "./settled-lines";

/** Without KDV, after the line's discount and its share of the overall one. */
export interface Margin {
  netKurus: number;
  costKurus: number;
}

export interface Margins {
  /** Null for a line without a cost or a price. An option's is what it would be if it were picked. */
  lines: (Margin | null)[];
  /** Of the lines that count and have one. Null when there are none. */
  total: Margin | null;
  /** The places of the lines that count and have none. */
  unknown: number[];
}

export function marginsOf(lines: SettledLine[], discount: OverallDiscount, totals: Totals): Margins {
  const nets = lessProportionally(totals.countedKurus, totals.discountKurus);
  const rivals = rivalsOf(lines);
  const netIfPicked = (line: SettledLine, index: number): number => {
    if (discount.kind === "percent") return totalsOf([{ ...line, isLeftOut: false }], discount).netKurus;
    const own = (totals.lineKurus[index] ?? 0) * line.multiplier;
    const others = totals.subtotalKurus - (totals.countedKurus[rivals[index] ?? -1] ?? 0);
    return lessProportionally([own, others], Math.min(discount.value, own + others))[0] ?? 0;
  };
  const margins = lines.map((line, index) => {
    if (line.costKurus === null || line.unitKurus === null) return null;
    const netKurus = line.isLeftOut ? netIfPicked(line, index) : (nets[index] ?? 0);
    return { netKurus, costKurus: Math.round(totalQuantity(line) * line.costKurus) };
  });
  const counted = lines.flatMap(({ isLeftOut }, index) => (isLeftOut ? [] : index));
  const known = counted.flatMap((index) => margins[index] ?? []);
  const sumOf = (key: keyof Margin): number => known.reduce((sum, margin) => sum + margin[key], 0);
  return {
    lines: margins,
    total: known.length > 0 ? { netKurus: sumOf("netKurus"), costKurus: sumOf("costKurus") } : null,
    unknown: counted.filter((index) => !margins[index]),
  };
}
