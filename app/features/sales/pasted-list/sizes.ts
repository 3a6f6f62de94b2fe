import type { ProductFacts } from "~/features/catalogue/products/product";

type Sides = Pick<ProductFacts, "widthCm" | "depthCm" | "heightCm" | "seatHeightCm">;

/** The numbers of a term such as "80x120" or "110". None for any other. */
export function sidesOf(word: string): number[] {
  return /^[\d.,]+(x[\d.,]+)*$/.test(word)
    ? word.split("x").map((side) => Number(side.replace(",", ".")))
    : [];
}

/** Width and depth may come in either order. */
export function measures({ widthCm, depthCm, heightCm, seatHeightCm }: Sides, word: string): boolean {
  const [a, b, c] = sidesOf(word);
  if (a === undefined) return false;
  if (b === undefined) return [widthCm, depthCm, heightCm, seatHeightCm].includes(a);
  const hasPlan = (a === widthCm && b === depthCm) || (a === depthCm && b === widthCm);
  return hasPlan && (c === undefined || c === heightCm);
}
