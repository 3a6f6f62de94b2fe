import { rivalsOf, type Role } from "./options";
import type { PricedLine } from "./totals";

type Counted = Pick<PricedLine, "quantity" | "multiplier" | "isLeftOut">;

/** In all the rooms of its area. */
export function totalQuantity({ quantity, multiplier }: Omit<Counted, "isLeftOut">): number {
  return (Math.round(quantity * 100) * multiplier) / 100;
}

/** In hundredths, so that 0.1 and 0.2 metres make 0.3. */
export function sumOf(lines: Counted[]): number {
  return lines.reduce((sum, line) => sum + Math.round(totalQuantity(line) * 100), 0) / 100;
}

/** Each product's quantity over all its lines and areas, which is what its minimum and its quantity breaks count. */
export function quantitiesOf(
  lines: (Counted & { productId: number | null })[],
): (productId: number | null) => number {
  const hundredths = new Map<number | null, number>();
  for (const line of lines) {
    const added = line.isLeftOut ? 0 : Math.round(totalQuantity(line) * 100);
    hundredths.set(line.productId, (hundredths.get(line.productId) ?? 0) + added);
  }
  return (productId) => (hundredths.get(productId) ?? 0) / 100;
}

/** The quantity that decides each line's break: its product's or, for an option, what that would be if it were picked. */
export function breakQuantitiesOf(
  lines: (Counted & { productId: number | null; area: string; role: Role })[],
): number[] {
  const quantityOf = quantitiesOf(lines);
  const rivals = rivalsOf(lines);
  return lines.map((line, index) => {
    if (!line.isLeftOut) return quantityOf(line.productId);
    const rival = lines[rivals[index] ?? -1];
    const replaced = rival?.productId === line.productId ? totalQuantity(rival) : 0;
    return Math.round((quantityOf(line.productId) + totalQuantity(line) - replaced) * 100) / 100;
  });
}
