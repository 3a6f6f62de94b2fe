import type { PublicCategory } from "~/features/catalogue/categories/category";
import { getPriceOrders } from "~/features/catalogue/search/price-orders.server";
import {
  getProductIndex,
  inAnyOf,
  type Order,
  type ProductIndex,
} from "~/features/catalogue/search/product-index.server";
import { intersection, sizeOf, type ProductSet } from "~/features/catalogue/search/product-set";
import { searchProducts, type Hits } from "~/features/catalogue/search/queries.server";
import { idsInOrder, type Ranking } from "~/features/catalogue/search/ranking.server";
import { offsetOf, PAGE_SIZE, pagingFor, type Paging } from "~/lib/paging";
import type { App } from "~/platform/app.server";
import { readPublicCards, type ProductCardData } from "./cards.server";
import type { FilterChip, FilterGroup, RangeProblem } from "./filters/facet";
import { readFacets } from "./filters/facets.server";
import { filterGroups } from "./filters/groups.server";
import { readHandOrder } from "./hand-order.server";
import { parseListState, type ListState, type Sort } from "./list-state";
import { soughtFinishIds } from "./sought-finishes.server";

// The last ones, because a Turkish phrase ends in its noun.
const TRIED_WORDS = 4;

// Each is a link that holds all the other filters.
const MAX_CHIPS = 12;

export interface Listing {
  /** As asked for, without unknown filters, with ids turned into slugs and the page within range. */
  state: ListState;
  products: ProductCardData[];
  paging: Paging;
  groups: FilterGroup[];
  chips: FilterChip[];
  problems: RangeProblem[];
  /** When no product has all the words of the search: those that find some alone. */
  fruitfulWords: { word: string; total: number }[];
}

/** `within` is the category page's own category, under which the category filter starts. */
export async function listPublicProducts(
  app: App,
  query: URLSearchParams,
  within?: PublicCategory,
): Promise<Listing> {
  const index = await getProductIndex(app);
  const listed = intersection(index.sets.active, within ? inAnyOf(index, "categories", [within.id]) : null);
  const handOrder = within ? await readHandOrder(app.db.read, index, within.id, listed) : null;
  const asked = parseListState(query, handOrder !== null);
  const { facets, finishIds, measures } = await readFacets(app, index, asked.filters, within?.id ?? null);
  const hits = await searchProducts(app, index, asked.search);
  const base = intersection(listed, hits.set);
  const matching = intersection(base, ...facets.map(({ set }) => set));

  const paging = pagingFor(asked.page, sizeOf(matching));
  const ranking = await rankingFor(app, index, asked.sort, hits, handOrder);
  const { groups, open } = filterGroups(facets, base, asked.open);
  return {
    state: { ...asked, filters: facets.flatMap(({ filters }) => filters), open, page: paging.page },
    paging,
    products: await readPublicCards(app, idsInOrder(index, matching, ranking, offsetOf(paging), PAGE_SIZE), {
      withSummary: asked.view === "list",
      search: asked.search,
      soughtFinishIds: await soughtFinishIds(app, asked.search, finishIds),
      measures,
    }),
    groups,
    chips: facets.flatMap(({ chips = [] }) => chips).slice(0, MAX_CHIPS),
    problems: facets.flatMap(({ problems = [] }) => problems),
    fruitfulWords:
      sizeOf(index.sets.active, hits.set) === 0
        ? await fruitfulWordsOf(app, index, asked.search, listed)
        : [],
  };
}

export async function suggestProducts(app: App, search: string, limit: number): Promise<ProductCardData[]> {
  if (search === "") return [];
  const index = await getProductIndex(app);
  const hits = await searchProducts(app, index, search);
  const ranking = await rankingFor(app, index, "relevance", hits);
  return readPublicCards(
    app,
    idsInOrder(index, intersection(index.sets.active, hits.set), ranking, 0, limit),
    { search, soughtFinishIds: await soughtFinishIds(app, search) },
  );
}

async function fruitfulWordsOf(
  app: App,
  index: ProductIndex,
  search: string,
  among: ProductSet,
): Promise<Listing["fruitfulWords"]> {
  const found: Listing["fruitfulWords"] = [];
  for (const word of [...new Set(search.split(" "))].filter(({ length }) => length > 2).slice(-TRIED_WORDS)) {
    const total = sizeOf(among, (await searchProducts(app, index, word)).set);
    if (total > 0) found.push({ word, total });
  }
  return found;
}

async function rankingFor(
  app: App,
  index: ProductIndex,
  sort: Sort,
  { scores }: Hits,
  handOrder: Order | null = null,
): Promise<Ranking> {
  if (sort === "relevance") return { order: index.orders.name, scores };
  if (sort === "recommended") return { order: handOrder ?? index.orders.name };
  if (sort === "name" || sort === "newest") return { order: index.orders[sort] };
  return { order: (await getPriceOrders(app, index))[sort] };
}
