/** Some of the indexed products: one bit for each position. Sets that meet are of one index. */
export type ProductSet = Int32Array;

export function emptySet(size: number): ProductSet {
  return new Int32Array(Math.ceil(size / 32));
}

export function add(set: ProductSet, position: number): void {
  set[position >> 5] = (set[position >> 5] ?? 0) | (1 << position);
}

export function remove(set: ProductSet, position: number): void {
  set[position >> 5] = (set[position >> 5] ?? 0) & ~(1 << position);
}

export function has(set: ProductSet, position: number): boolean {
  return ((set[position >> 5] ?? 0) & (1 << position)) !== 0;
}

/** A null stands for a filter that is not in use. */
export function intersection(first: ProductSet, ...others: (ProductSet | null)[]): ProductSet {
  const result = first.slice();
  for (const other of others) {
    if (other) for (let at = 0; at < result.length; at++) result[at] = (result[at] ?? 0) & (other[at] ?? 0);
  }
  return result;
}

export function union(size: number, sets: (ProductSet | undefined)[]): ProductSet {
  const result = emptySet(size);
  for (const set of sets) {
    if (set) for (let at = 0; at < result.length; at++) result[at] = (result[at] ?? 0) | (set[at] ?? 0);
  }
  return result;
}

/** How many products are in `set`, and in `within` too. */
export function sizeOf(set: ProductSet, within: ProductSet = set): number {
  let total = 0;
  for (let at = 0; at < set.length; at++) {
    // Counts the 32 bits in pairs, then fours, then bytes.
    let bits = (set[at] ?? 0) & (within[at] ?? 0);
    if (bits === 0) continue;
    bits -= (bits >>> 1) & 0x55555555;
    bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
    total += Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return total;
}

/** In ascending order. */
export function positionsIn(set: ProductSet): Int32Array {
  const positions = new Int32Array(sizeOf(set));
  for (let at = 0, filled = 0; at < set.length; at++) {
    for (let bits = set[at] ?? 0; bits !== 0; bits &= bits - 1)
      positions[filled++] = at * 32 + 31 - Math.clz32(bits & -bits);
  }
  return positions;
}
