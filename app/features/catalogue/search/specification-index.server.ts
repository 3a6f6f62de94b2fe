import { setImmediate as nextTurn } from "node:timers/promises";
import { sql } from "kysely";
import type { Reader } from "@database/connection";
import { getSpecifications } from "~/features/catalogue/specifications/queries.server";
import { sortedChoices, type Specification } from "~/features/catalogue/specifications/specification";
import { foldText } from "~/lib/turkish-text";
import type { App } from "~/platform/app.server";
import { cachedBy, forAllLanguages } from "~/platform/cache.server";
import { setOf, type ProductIndex } from "./product-index.server";
import { has, sizeOf, type ProductSet } from "./product-set";
import { getSearchStamp } from "./stamp.server";

/**
 * One specification's values. It holds ids rather than sets, because there may be as many values as products, and
 * because ids outlast the product index.
 */
export interface ValueIndex {
  /** Numbers by size, and choices by the alphabet. */
  values: string[];
  /** A choice's place in `values`, by its own spelling and by its folded one. */
  places: Map<string, number>;
  /** The products that have each value, value after value. */
  ids: Int32Array;
  /** Where each value's products start, and where the last one's end. */
  starts: Int32Array;
}

export interface IndexedSpecification extends ValueIndex {
  specification: Specification;
}

// Values are among the search words, so the stamp changes whenever they do.
const getKept = forAllLanguages(
  cachedBy(
    async (app) => (await getSearchStamp(app)).stamp,
    () => Promise.resolve(new Map<string, Promise<ValueIndex>>()),
  ),
);

/** Those that are filters, in the owner's order. */
export async function getFilterSpecifications(app: App): Promise<IndexedSpecification[]> {
  const kept = await getKept(app);
  const indexed: IndexedSpecification[] = [];
  for (const specification of await getSpecifications(app)) {
    if (!specification.isFilter) continue;
    const key = `${specification.id} ${specification.kind}`;
    let reading = kept.get(key);
    if (!reading) {
      kept.set(key, (reading = readValues(app.db.read, specification)));
      reading.catch(() => kept.delete(key));
    }
    indexed.push({ specification, ...(await reading) });
  }
  return indexed;
}

/** The products that have the values from the place `from` up to, but without, `to`. -1 has none. */
export function idsWith({ ids, starts }: ValueIndex, from: number, to = from + 1): Int32Array {
  return ids.subarray(starts[from] ?? 0, from < 0 ? 0 : starts[to]);
}

const keptSets = new WeakMap<ProductIndex, WeakMap<Int32Array, ProductSet[]>>();

/** The products that have the value at a place. A set is kept if it is no larger than that value's ids. */
export function setWith(index: ProductIndex, indexed: ValueIndex, place: number): ProductSet {
  if (!isFrequent(index, indexed, place)) return setOf(index, idsWith(indexed, place));
  const ofIndex = keptSets.get(index) ?? new WeakMap<Int32Array, ProductSet[]>();
  const sets = ofIndex.get(indexed.ids) ?? [];
  keptSets.set(index, ofIndex.set(indexed.ids, sets));
  return (sets[place] ??= setOf(index, idsWith(indexed, place)));
}

export function countWith(
  index: ProductIndex,
  indexed: ValueIndex,
  place: number,
  among: ProductSet,
): number {
  return isFrequent(index, indexed, place)
    ? sizeOf(setWith(index, indexed, place), among)
    : countAmong(index, idsWith(indexed, place), among);
}

function isFrequent({ size }: ProductIndex, { starts }: ValueIndex, place: number): boolean {
  return place >= 0 && (starts[place + 1] ?? 0) - (starts[place] ?? 0) > size / 32;
}

export function countAmong({ positions }: ProductIndex, ids: Int32Array, among: ProductSet): number {
  let total = 0;
  for (let at = 0; at < ids.length; at++) {
    const position = positions[ids[at] ?? 0] ?? -1;
    if (position >= 0 && has(among, position)) total++;
  }
  return total;
}

async function readValues(db: Reader, { id, kind }: Specification): Promise<ValueIndex> {
  await nextTurn();
  const rows = await db
    .selectFrom("productSpecifications")
    .select(["value", sql<string>`group_concat(productId)`.as("ids"), sql<number>`count(*)`.as("total")])
    .where("specificationId", "=", id)
    .groupBy("value")
    .execute();
  await nextTurn();
  const rowOf = new Map(rows.map((row) => [row.value, row]));
  const unsorted = [...rowOf.keys()];
  const values = kind === "number" ? unsorted.sort((a, b) => Number(a) - Number(b)) : sortedChoices(unsorted);
  const starts = new Int32Array(values.length + 1);
  values.forEach((value, nth) => (starts[nth + 1] = (starts[nth] ?? 0) + (rowOf.get(value)?.total ?? 0)));
  const ids = JSON.parse(`[${values.map((value) => rowOf.get(value)?.ids).join()}]`) as number[];
  const choices = kind === "number" ? [] : values;
  const places = new Map(choices.map((value, nth) => [foldText(value), nth]));
  choices.forEach((value, nth) => places.set(value, nth));
  return { values, places, starts, ids: new Int32Array(ids) };
}
