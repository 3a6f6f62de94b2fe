import type { ProductFacts } from "./product";

const LARGE_CHANGE_FACTOR = 3;

export type GuardedPrices = Pick<ProductFacts, "priceKurus" | "discountPriceKurus" | "priceHidden">;

/** `fromKurus` is null for a product that had no price to compare with. */
export interface LargeChange {
  field: "priceKurus" | "discountPriceKurus";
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
  if (!before?.priceKurus) return null;

  const changes = [
    { field: "priceKurus", fromKurus: before.priceKurus, toKurus: after.priceKurus },
    { field: "discountPriceKurus", fromKurus: payable(before), toKurus: payable(after) },
  ] as const;
  return changes.find(({ fromKurus, toKurus }) => isFarApart(fromKurus, toKurus)) ?? null;
}

function payable({ priceKurus, discountPriceKurus }: GuardedPrices): number {
  return discountPriceKurus ?? priceKurus;
}

function isFarApart(a: number, b: number): boolean {
  return Math.max(a, b) > Math.min(a, b) * LARGE_CHANGE_FACTOR;
}
