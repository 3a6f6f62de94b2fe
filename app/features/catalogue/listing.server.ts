import { sql, type Expression, type SqlBool } from "kysely";
import { anyOf } from "@database/expressions";
import type { PublicCategory } from "~/features/categories/category";
import { listFinishes } from "~/features/finishes/queries.server";
import { getDiscounts } from "~/features/pricing/discounts.server";
import { publicPrice } from "~/features/pricing/price";
import { ensureSortPrices, PRICE_COLUMNS } from "~/features/pricing/sort-prices.server";
import { BEST_MATCH_FIRST, searchFilter, type ProductQuery } from "~/features/search/queries.server";
import { offsetOf, PAGE_SIZE, pagingFor, type Paging } from "~/lib/paging";
import type { App } from "~/platform/app.server";
import { cardsFor, publicProducts, readPublicCards, type ProductCardData } from "./cards.server";
import { findPublicCategory, listPublicCategories } from "./categories.server";
import { TRAITS, type ListState, type Sort, type Trait } from "./list-state";

export interface FacetOption {
  value: string;
  label: string;
  total: number;
  swatch?: string;
}

export interface Listing {
  /** As asked for, with ids turned into slugs and the page within range. */
  state: ListState;
  products: ProductCardData[];
  paging: Paging;
  categories: FacetOption[];
  finishes: FacetOption[];
  traits: Record<Trait, number>;
}

const TRAIT_CONDITIONS: Record<Trait, Expression<SqlBool>> = {
  stackable: sql`stackable = 1`,
  outdoor: sql`outdoor = 1`,
  in_stock: sql`stock is not 0`,
};

const ORDERS: Record<Sort, Expression<unknown>[]> = {
  relevance: [BEST_MATCH_FIRST],
  name: [],
  "price-low": [sql`effectivePriceKurus asc nulls last`],
  "price-high": [sql`effectivePriceKurus desc nulls last`],
  newest: [sql`products.createdAt desc`, sql`products.id desc`],
};

/** `within` is the category page's own category, which takes the place of the category filter. */
export async function listPublicProducts(
  app: App,
  asked: ListState,
  within?: PublicCategory,
): Promise<Listing> {
  const db = app.db.read;
  const finishes = await listFinishes(db);
  const addresses = within ? [] : asked.categories;
  const categories = await Promise.all(addresses.map((address) => findPublicCategory(app, address)));
  const chosenFinishes = asked.finishes.map((value) =>
    finishes.find(({ id, slug }) => value === slug || value === String(id)),
  );

  const matchingSearch = await searchFilter(app, asked.search);
  const base = asked.traits.reduce(
    (query, trait) => query.where(TRAIT_CONDITIONS[trait]),
    matchingSearch(within ? publicProducts(db).where("categoryId", "=", within.id) : publicProducts(db)),
  );
  const inCategories = (query: ProductQuery): ProductQuery =>
    categories.length > 0 ? query.where("categoryId", "in", idsOf(categories)) : query;
  const inFinishes = (query: ProductQuery): ProductQuery =>
    chosenFinishes.length > 0
      ? query.where(
          "products.id",
          "in",
          db.selectFrom("productFinishes").select("productId").where("finishId", "in", idsOf(chosenFinishes)),
        )
      : query;
  const matching = inCategories(inFinishes(base));

  // Options of one group are alternatives, so each group is counted with only the other groups applied.
  const byCategory = within ? new Map<number | null, number>() : await countByCategory(inFinishes(base));
  const byFinish = await countByFinish(inCategories(base));
  const { total, ...traits } = await countTraits(matching);

  const paging = pagingFor(asked.page, total);
  const state = {
    ...asked,
    categories: addresses.map((address, index) => categories[index]?.slug ?? address),
    finishes: asked.finishes.map((value, index) => chosenFinishes[index]?.slug ?? value),
    page: paging.page,
  };
  return {
    state,
    paging,
    products: await pageOfCards(app, matching, asked.sort, paging),
    categories: facetOptions(within ? [] : await listPublicCategories(app), byCategory, state.categories),
    finishes: facetOptions(finishes, byFinish, state.finishes),
    traits,
  };
}

export async function suggestProducts(app: App, search: string, limit: number): Promise<ProductCardData[]> {
  if (search === "") return [];
  const matchingSearch = await searchFilter(app, search);
  return cardsFor(app, sorted(matchingSearch(publicProducts(app.db.read)), "relevance").limit(limit));
}

export async function pageOfCards(
  app: App,
  query: ProductQuery,
  sort: Sort,
  paging: Paging,
): Promise<ProductCardData[]> {
  const offset = offsetOf(paging);
  if ((sort === "price-low" || sort === "price-high") && !(await ensureSortPrices(app))) {
    const ids = await idsByPrice(app, query, sort === "price-low" ? 1 : -1);
    return readPublicCards(app, ids.slice(offset, offset + PAGE_SIZE));
  }
  return cardsFor(app, sorted(query, sort).limit(PAGE_SIZE).offset(offset));
}

/** The same order as the stored prices give, for the moments when they are behind the clock. */
async function idsByPrice(app: App, query: ProductQuery, direction: 1 | -1): Promise<number[]> {
  const rows = await sorted(query, "name").select(PRICE_COLUMNS).execute();
  const discounts = await getDiscounts(app);
  const now = app.now();
  return rows
    .map((row) => {
      const price = publicPrice(row, discounts, now);
      return { id: row.id, rank: price ? price.netKurus * direction : Number.MAX_SAFE_INTEGER };
    })
    .sort((a, b) => a.rank - b.rank)
    .map((row) => row.id);
}

/** Name and id break every tie, so that no product repeats or goes missing between pages. */
function sorted(query: ProductQuery, sort: Sort): ProductQuery {
  return ORDERS[sort]
    .reduce<ProductQuery>((ordered, order) => ordered.orderBy(order), query)
    .orderBy("sortKey")
    .orderBy("products.id");
}

function idsOf(rows: ({ id: number } | null | undefined)[]): Expression<number> {
  return anyOf(rows.flatMap((row) => row?.id ?? []));
}

async function countByCategory(query: ProductQuery): Promise<Map<number | null, number>> {
  const rows = await query
    .select(({ fn }) => ["categoryId", fn.countAll<number>().as("total")])
    .groupBy("categoryId")
    .execute();
  return new Map(rows.map((row) => [row.categoryId, row.total]));
}

async function countByFinish(query: ProductQuery): Promise<Map<number | null, number>> {
  const rows = await query
    .innerJoin("productFinishes as offered", "offered.productId", "products.id")
    .select(({ fn }) => ["offered.finishId", fn.countAll<number>().as("total")])
    .groupBy("offered.finishId")
    .execute();
  return new Map(rows.map((row) => [row.finishId, row.total]));
}

function countTraits(query: ProductQuery): Promise<Record<Trait | "total", number>> {
  return query
    .select(({ fn }) => fn.countAll<number>().as("total"))
    .select(TRAITS.map((trait) => sql<number>`count(*) filter (where ${TRAIT_CONDITIONS[trait]})`.as(trait)))
    .executeTakeFirstOrThrow();
}

/** An option that would give nothing is left out, unless it is chosen and has to be undone. */
function facetOptions(
  rows: { id: number; name: string; slug: string; swatch?: string }[],
  totals: Map<number | null, number>,
  chosen: string[],
): FacetOption[] {
  return rows
    .map(({ id, name, slug, swatch }) => ({ value: slug, label: name, swatch, total: totals.get(id) ?? 0 }))
    .filter((option) => option.total > 0 || chosen.includes(option.value));
}
