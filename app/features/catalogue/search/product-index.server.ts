import { setImmediate as nextTurn } from "node:timers/promises";
import { sql, type RawBuilder, type SelectQueryBuilder } from "kysely";
import type { Reader } from "@database/connection";
import { columnsOf } from "@database/expressions";
import type { Tables } from "@database/tables";
import { getCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import { finishesOnSale, getNarrowings } from "~/features/catalogue/finishes/on-sale.server";
import { finishesOfProducts } from "~/features/catalogue/finishes/queries.server";
import { cachedUntilProductsChange } from "~/features/catalogue/products/cache.server";
import { keysWith, type KeysWith } from "~/features/catalogue/products/fields";
import { allProducts, IS_PUBLIC } from "~/features/catalogue/products/queries.server";
import { currentLanguage, DEFAULT_LANGUAGE } from "~/lib/language";
import { foldText } from "~/lib/turkish-text";
import type { App } from "~/platform/app.server";
import { add, emptySet, remove, union, type ProductSet } from "./product-set";

const CONDITIONS = {
  all: sql`true`,
  active: IS_PUBLIC,
  inactive: sql`not ${IS_PUBLIC}`,

  stocked: sql`stock > 0`,
  soldOut: sql`stock = 0`,
  untracked: sql`stock is null`,
  withoutPhoto: sql`not exists (select 1 from productPhotos where productId = products.id)`,
};

// SQLite folds only ASCII, and a model's name keeps its Turkish initial.
const BY_ENGLISH_NAME = sql`${["Ç", "İ", "Ö", "Ş", "Ü"].reduce(
  (name, letter) => sql`replace(${name}, ${letter}, ${foldText(letter)})`,
  sql`iif(nameEn = '', name, nameEn)`,
)} collate nocase, id`;

type Condition = keyof typeof CONDITIONS | KeysWith<{ filter: true }>;

/** Every position once, in the order of a list. */
export type Order = Int32Array;

/**
 * What lists filter and sort on, for every product, inactive ones included. A product's position is its place
 * by name and then id, which breaks the ties of other orders, so that none repeats or goes missing between pages.
 */
export interface ProductIndex {
  size: number;
  /** By position. */
  ids: Int32Array;
  /** By id. It is -1, or past the end, for an id that is not indexed. */
  positions: Int32Array;
  orders: { name: Order; newest: Order };
  sets: Record<Condition, ProductSet>;
  /** All that a category lists, its descendants' products included. Null has those without a main category. */
  categories: Map<number | null, ProductSet>;
  /** From the top level down to the category itself. */
  categoryPath: (id: number) => number[];
  finishes: Map<number, ProductSet>;
  /** Positions rather than sets, because there may be as many tags as products. */
  tags: Map<string, Int32Array>;
}

type Placing = Pick<ProductIndex, "size" | "positions">;

/** A write between two of its reads is harmless: ids that it does not know are skipped, and it is built again. */
export const getProductIndex = cachedUntilProductsChange(async (app): Promise<ProductIndex> => {
  const db = app.db.read;
  const ids = Int32Array.from(
    await readIds(db, currentLanguage() === DEFAULT_LANGUAGE ? sql`sortKey, id` : BY_ENGLISH_NAME),
  );
  const positions = new Int32Array(ids.reduce((last, id) => Math.max(last, id), 0) + 1).fill(-1);
  ids.forEach((id, position) => (positions[id] = position));
  const placing = { size: ids.length, positions };
  const tree = await getCategoryTree(app);
  const toSet = (members: number[]): ProductSet => setOf(placing, members);
  const toPositions = (members: number[]): Int32Array => positionsOf(placing, members);

  return {
    ...placing,
    ids,
    orders: {
      name: ids.map((_, position) => position),
      newest: toPositions(await readIds(db, sql`createdAt desc, id desc`)),
    },
    sets: await readSets(db, toSet),
    categories: await readCategorySets(app, placing),
    categoryPath: (id) => tree.pathOf(id).map((node) => node.id),
    finishes: await readFinishSets(app, placing),
    tags: await readGroups(db.selectFrom("productTags"), "productId", "nameKey", toPositions),
  };
});

export function setOf(index: Placing, ids: Iterable<number>): ProductSet {
  const set = emptySet(index.size);
  for (const id of ids) {
    const position = index.positions[id] ?? -1;
    if (position >= 0) add(set, position);
  }
  return set;
}

/** The products that are in any of these categories, or have any of these finishes. */
export function inAnyOf(
  index: ProductIndex,
  group: "categories" | "finishes",
  keys: (number | null)[],
): ProductSet {
  const sets: Map<number | null, ProductSet> = index[group];
  return union(
    index.size,
    keys.map((key) => sets.get(key)),
  );
}

function positionsOf({ positions }: Placing, ids: number[]): Int32Array {
  return new Int32Array(ids.map((id) => positions[id] ?? -1).filter((position) => position >= 0));
}

/** Like the other reads, it gives other requests a turn first. */
async function readIds(db: Reader, order: RawBuilder<unknown>): Promise<number[]> {
  await nextTurn();
  return (await columnsOf(db, allProducts(db).select("id").orderBy(order), ["id"])).id;
}

/** In one pass over the table. */
async function readSets(db: Reader, toSet: (ids: number[]) => ProductSet): Promise<ProductIndex["sets"]> {
  await nextTurn();
  const filters = keysWith("filter").map((key) => [key, sql`${sql.ref(key)} = 1`] as const);
  const columns = [...Object.entries(CONDITIONS), ...filters].map(([name, condition]) =>
    sql<string>`json_group_array(id) filter (where ${condition})`.as(name),
  );
  const row = await allProducts(db).select(columns).executeTakeFirstOrThrow();
  const sets = Object.entries(row).map(([name, ids]) => [name, toSet(JSON.parse(ids) as number[])]);
  return Object.fromEntries(sets) as ProductIndex["sets"];
}

async function readCategorySets(app: App, placing: Placing): Promise<ProductIndex["categories"]> {
  const db = app.db.read;
  const asIs = (ids: number[]): number[] => ids;
  const main: Map<number | null, number[]> = await readGroups(allProducts(db), "id", "categoryId", asIs);
  const others = await readGroups(db.selectFrom("productCategories"), "productId", "categoryId", asIs);
  const tree = await getCategoryTree(app);
  const listedIn = (id: number | null): ProductSet =>
    setOf(placing, [...(main.get(id) ?? []), ...(others.get(id) ?? [])]);
  const sets = new Map<number | null, ProductSet>([[null, listedIn(null)]]);
  for (const { id } of tree.all.toReversed()) {
    const below = tree.childrenOf(id).map((child) => sets.get(child.id));
    sets.set(id, below.length > 0 ? union(placing.size, [listedIn(id), ...below]) : listedIn(id));
  }
  return sets;
}

/** A product is left out under a finish that none of its active variants comes in. */
async function readFinishSets(app: App, placing: Placing): Promise<ProductIndex["finishes"]> {
  const db = app.db.read;
  const sets: ProductIndex["finishes"] = await readGroups(
    db.selectFrom("productFinishes"),
    "productId",
    "finishId",
    (ids) => setOf(placing, ids),
  );
  await nextTurn();
  const narrowings = await getNarrowings(app);
  await nextTurn();
  const finishesOf = await finishesOfProducts(db, [...narrowings.keys()]);
  for (const [id, narrowing] of narrowings) {
    const finishes = finishesOf(id);
    const onSale = new Set(finishesOnSale(finishes, narrowing));
    const position = placing.positions[id] ?? -1;
    for (const finish of finishes) {
      const set = sets.get(finish.id);
      if (set && position >= 0 && !onSale.has(finish)) remove(set, position);
    }
  }
  return sets;
}

async function readGroups<Table extends keyof Tables, Key, Group>(
  query: SelectQueryBuilder<Tables, Table, object>,
  id: "id" | "productId",
  key: string,
  pack: (ids: number[]) => Group,
): Promise<Map<Key, Group>> {
  await nextTurn();
  const rows = await query
    .select([sql.ref(key).as("key"), sql`json_group_array(${sql.ref(id)})`.as("ids")])
    .groupBy(sql.ref(key))
    .$castTo<{ key: Key; ids: string }>()
    .execute();
  return new Map(rows.map((row) => [row.key, pack(JSON.parse(row.ids) as number[])]));
}
