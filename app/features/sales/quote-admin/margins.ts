import { totalQuantity } from "~/features/sales/quotes/quantities";
import { lessProportionally, type PricedLine, type Totals } from "~/features/sales/quotes/totals";

/** Without KDV, after the line's discount and its share of the overall one. */
export interface Margin {
  netKurus: number;
  costKurus: number;
}

export interface Margins {
  /** Null for a line without a cost or a price. */
  lines: (Margin | null)[];
  /** Of the other lines. Null when there are none. */
  total: Margin | null;
}

export function marginsOf(lines: PricedLine[], unitCosts: (number | null)[], totals: Totals): Margins {
  const nets = lessProportionally(totals.countedKurus, totals.discountKurus);
  const margins = lines.map((line, index) => {
    const unitCost = unitCosts[index] ?? null;
    if (unitCost === null || line.unitKurus === null || line.isLeftOut) return null;
    return { netKurus: nets[index] ?? 0, costKurus: Math.round(totalQuantity(line) * unitCost) };
  });
  const known = margins.filter((margin) => margin !== null);
  const sumOf = (key: keyof Margin): number => known.reduce((sum, margin) => sum + margin[key], 0);
  return {
    lines: margins,
    total: known.length > 0 ? { netKurus: sumOf("netKurus"), costKurus: sumOf("costKurus") } : null,
  };
}
