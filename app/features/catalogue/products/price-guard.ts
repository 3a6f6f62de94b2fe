import { payable, type ProductFacts, type Variant } from "./product";
import { breakPrice, type QuantityBreak } from "./quantity-breaks";
import { asVariant } from "./variant";

const LARGE_CHANGE_FACTOR = 3;

export type GuardedPrices = Pick<ProductFacts, "priceKurus" | "discountPriceKurus" | "priceHidden"> & {
  quantityBreaks?: QuantityBreak[];
};

type GuardedProduct = GuardedPrices & {
  variants: Pick<Variant, "id" | "active" | "priceKurus" | "discountPriceKurus" | "quantityBreaks">[];
};

/** `fromKurus` is null for a product that had no price to compare with. */
export interface LargeChange {
  field: "priceKurus" | "discountPriceKurus" | "quantityBreaks";
  fromKurus: number | null;
  toKurus: number;
}

/** A price that buyers would see fall to 0 or change more than threefold. It is saved only once it is confirmed. */
export function findLargeChange(before: GuardedPrices | undefined, after: GuardedPrices): LargeChange | null {
  if (after.priceHidden) return null;
  const wasFree = before?.priceKurus === 0 && !before.priceHidden;
  if (after.priceKurus === 0)
    return wasFree ? null : { field: "priceKurus", fromKurus: before?.priceKurus || null, toKurus: 0 };
  // A stored 0 stands for a price that was not known yet.
  if (!before?.priceKurus)
    return isFarApart(after.priceKurus, payable(after))
      ? { field: "discountPriceKurus", fromKurus: after.priceKurus, toKurus: payable(after) }
      : findDeepBreak(before, after);

  const changes = [
    { field: "priceKurus", fromKurus: before.priceKurus, toKurus: after.priceKurus },
    { field: "discountPriceKurus", fromKurus: payable(before), toKurus: payable(after) },
  ] as const;
  return (
    changes.find(({ fromKurus, toKurus }) => isFarApart(fromKurus, toKurus)) ?? findDeepBreak(before, after)
  );
}

/** The same for each active variant, whose place in the list is `index`, or for a plain product. */
export function findLargeChanges(
  before: GuardedProduct | undefined,
  after: GuardedProduct,
): (LargeChange & { index: number | null })[] {
  if (after.variants.length === 0) {
    const change = findLargeChange(before, after);
    return change ? [{ ...change, index: null }] : [];
  }
  return after.variants.flatMap((variant, index) => {
    const stored = before?.variants.find(({ id }) => id !== null && id === variant.id);
    const was = before && stored && asVariant(before, stored);
    const change = variant.active && findLargeChange(was, asVariant(after, variant));
    return change ? { ...change, index } : [];
  });
}

/** A new quantity break that takes off more than two thirds, as 2,15 typed for 2.150 would. */
function findDeepBreak(before: GuardedPrices | undefined, after: GuardedPrices): LargeChange | null {
  const isDeep = (prices: GuardedPrices): boolean => isFarApart(prices.priceKurus, lowestBreak(prices));
  if (!isDeep(after) || (before && isDeep(before) && !isFarApart(lowestBreak(before), lowestBreak(after))))
    return null;
  return { field: "quantityBreaks", fromKurus: after.priceKurus, toKurus: lowestBreak(after) };
}

function lowestBreak({ priceKurus, quantityBreaks = [] }: GuardedPrices): number {
  return Math.min(priceKurus, ...quantityBreaks.map((each) => breakPrice(priceKurus, each)));
}

export function isFarApart(a: number, b: number): boolean {
  return Math.max(a, b) > Math.min(a, b) * LARGE_CHANGE_FACTOR;
}
