/** All that a shared page shows of the visitor. */
export interface Visitor {
  favoriteIds: number[];
  basketCount: number;
  /** Zero without a basket. */
  basketChangedAt: number;
}

export const STRANGER: Visitor = { favoriteIds: [], basketCount: 0, basketChangedAt: 0 };

/** It travels as one string, so that the page cache can replace it in a page's loader data. */
export function packVisitor({ basketCount, basketChangedAt, favoriteIds }: Visitor): string {
  return ["\u0001visitor", basketCount, basketChangedAt, ...favoriteIds].join();
}

export function unpackVisitor(packed: string): Visitor {
  const [, basketCount = 0, basketChangedAt = 0, ...favoriteIds] = packed.split(",").map(Number);
  return { favoriteIds, basketCount, basketChangedAt };
}
