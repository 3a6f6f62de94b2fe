import { foldText } from "~/lib/turkish-text";
import { setOf, type Order, type ProductIndex } from "./product-index.server";
import { has, positionsIn, remove, sizeOf, type ProductSet } from "./product-set";
import { MAX_SCORE } from "./queries.server";

export interface Ranking {
  order: Order;
  /** By position. With these the best match comes first, and `order` only breaks ties. */
  scores?: Uint16Array;
}

/** The ids of `limit` products of `set`, after skipping `offset` of them. */
export function idsInOrder(
  { ids }: ProductIndex,
  set: ProductSet,
  { order, scores }: Ranking,
  offset: number,
  limit: number,
): number[] {
  // A counting sort: each score's products take the places after those of all better scores.
  const nextPlaces = scores ? firstPlaces(set, scores) : new Int32Array(1);
  const found: number[] = [];
  for (let at = 0, missing = limit; at < order.length && missing > 0; at++) {
    const position = order[at] ?? 0;
    if (!has(set, position)) continue;
    const score = scores?.[position] ?? 0;
    const place = nextPlaces[score] ?? 0;
    nextPlaces[score] = place + 1;
    if (place < offset || place >= offset + limit) continue;
    found[place - offset] = ids[position] ?? 0;
    missing--;
  }
  // An order lacks a product that was deleted while the index was being read.
  return found.filter(Boolean);
}

function firstPlaces(set: ProductSet, scores: Uint16Array): Int32Array {
  const counts = new Int32Array(MAX_SCORE + 1);
  for (let position = 0; position < scores.length; position++) {
    const score = scores[position] ?? 0;
    if (has(set, position)) counts[score] = (counts[score] ?? 0) + 1;
  }
  for (let score = MAX_SCORE, place = 0; score >= 0; score--) {
    const count = counts[score] ?? 0;
    counts[score] = place;
    place += count;
  }
  return counts;
}

/** Active products of the same category first, then of those above it, then of others: by shared tags, and then the nearest in id. */
export function similarIds(
  index: ProductIndex,
  product: { id: number; categoryId: number | null; tags: string[] },
  limit: number,
  excludedIds: number[] = [],
): number[] {
  const { ids, size } = index;
  const candidates = index.sets.active.slice();
  for (const position of positionsIn(setOf(index, excludedIds))) remove(candidates, position);
  const shared = new Uint8Array(size);
  for (const tag of new Set(product.tags.map(foldText))) {
    const tagged = index.tags.get(tag) ?? new Int32Array();
    for (let at = 0; at < tagged.length; at++) {
      const position = tagged[at] ?? 0;
      shared[position] = (shared[position] ?? 0) + 1;
    }
  }
  const path = product.categoryId === null ? [null] : index.categoryPath(product.categoryId);
  const categories = path.map((id) => index.categories.get(id) ?? new Int32Array());
  const best: { id: number; likeness: number }[] = [];
  let toBeat = -Infinity;
  // The product itself may be one of them.
  const nearest = categories.findLast((category) => sizeOf(category, candidates) > limit);
  for (const position of positionsIn(nearest ?? candidates)) {
    const id = ids[position] ?? 0;
    let kinship = shared[position] ?? 0;
    for (const category of categories) if (has(category, position)) kinship += 256;
    const likeness = kinship * index.positions.length - Math.abs(id - product.id);
    if (likeness <= toBeat || id === product.id || !has(candidates, position)) continue;
    const place = best.findIndex((other) => other.likeness < likeness);
    best.splice(place < 0 ? best.length : place, 0, { id, likeness });
    best.splice(limit);
    toBeat = best[limit - 1]?.likeness ?? -Infinity;
  }
  return best.map(({ id }) => id);
}
