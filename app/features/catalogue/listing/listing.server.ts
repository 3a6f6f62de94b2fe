import type { PublicCategory } from "~/features/catalogue/categories/category";
import { finishGroups } from "~/features/catalogue/finishes/finish";
import { getFinishes } from "~/features/catalogue/finishes/queries.server";
import { keysWith } from "~/features/catalogue/products/fields";
import { getPriceOrders } from "~/features/catalogue/search/price-orders.server";
import {
  getProductIndex,
  inAnyOf,
  type ProductIndex,
} from "~/features/catalogue/search/product-index.server";
import { intersection, sizeOf, union, type ProductSet } from "~/features/catalogue/search/product-set";
import { searchProducts, type Hits } from "~/features/catalogue/search/queries.server";
import { idsInOrder, type Ranking } from "~/features/catalogue/search/ranking.server";
import { offsetOf, PAGE_SIZE, pagingFor, type Paging } from "~/lib/paging";
import type { App } from "~/platform/app.server";
import { readPublicCards, type ProductCardData } from "./cards.server";
import { findPublicCategory, listPublicCategories } from "./categories.server";
import { parseListState, type ListState, type Sort, type Trait } from "./list-state";
import { soughtFinishIds } from "./sought-finishes.server";

// The last ones, because a Turkish phrase ends in its noun.
const TRIED_WORDS = 4;

const TRAITS: Trait[] = [...keysWith("filter"), "in_stock"];

export interface FacetOption {
  value: string;
  label: string;
  total: number;
  swatch?: string;
  photo?: string | null;
}

export interface Listing {
  /** As asked for, with ids turned into slugs and the page within range. */
  state: ListState;
  products: ProductCardData[];
  paging: Paging;
  categories: FacetOption[];
  /** The name is empty for those without a group. */
  finishGroups: { name: string; options: FacetOption[] }[];
  traits: Record<Trait, number>;
  /** When no product has all the words of the search: those that find some alone. */
  fruitfulWords: { word: string; total: number }[];
}

/** `within` is the category page's own category, which takes the place of the category filter. */
export async function listPublicProducts(
  app: App,
  query: URLSearchParams,
  within?: PublicCategory,
): Promise<Listing> {
  const asked = parseListState(query, TRAITS);
  const finishes = await getFinishes(app);
  const addresses = within ? [] : asked.categories;
  const categories = await Promise.all(addresses.map((address) => findPublicCategory(app, address)));
  const chosenFinishes = asked.finishes.map((value) =>
    finishes.find(({ id, slug }) => value === slug || value === String(id)),
  );

  const index = await getProductIndex(app);
  const { sets, size } = index;
  const traits = { ...sets, in_stock: union(size, [sets.stocked, sets.untracked]) };
  const hits = await searchProducts(app, index, asked.search);
  const base = intersection(sets.active, hits.set, ...asked.traits.map((trait) => traits[trait]));
  const inCategories = chosenIn(index, "categories", within ? [within] : categories);
  const inGroups = [...new Set(chosenFinishes.map((finish) => finish?.group ?? ""))].map((name) => ({
    name,
    set: chosenIn(
      index,
      "finishes",
      chosenFinishes.filter((finish) => (finish?.group ?? "") === name),
    ),
  }));
  const inFinishes = inGroups.map(({ set }) => set);
  const matching = intersection(base, inCategories, ...inFinishes);

  const paging = pagingFor(asked.page, sizeOf(matching));
  const ranking = await rankingFor(app, index, asked.sort, hits);
  const state = {
    ...asked,
    categories: addresses.map((address, nth) => categories[nth]?.slug ?? address),
    finishes: asked.finishes.map((value, nth) => chosenFinishes[nth]?.slug ?? value),
    page: paging.page,
  };
  return {
    state,
    paging,
    products: await readPublicCards(app, idsInOrder(index, matching, ranking, offsetOf(paging), PAGE_SIZE), {
      withSummary: asked.view === "list",
      search: asked.search,
      soughtFinishIds: await soughtFinishIds(
        app,
        asked.search,
        chosenFinishes.flatMap((finish) => finish?.id ?? []),
      ),
    }),
    // Options of one group are alternatives, so each group is counted with only the other groups applied.
    categories: facetOptions(
      within ? [] : await listPublicCategories(app),
      index.categories,
      intersection(base, ...inFinishes),
      state.categories,
    ),
    finishGroups: finishGroups(finishes).flatMap(({ name, finishes: members }) => {
      const inOthers = inGroups.map((group) => (group.name === name ? null : group.set));
      const candidates = intersection(base, inCategories, ...inOthers);
      const options = facetOptions(members, index.finishes, candidates, state.finishes);
      return options.length > 0 ? { name, options } : [];
    }),
    fruitfulWords:
      sizeOf(sets.active, hits.set) === 0
        ? await fruitfulWordsOf(
            app,
            index,
            asked.search,
            intersection(sets.active, within ? inCategories : null),
          )
        : [],
    traits: Object.fromEntries(
      TRAITS.map((trait) => [trait, sizeOf(traits[trait], matching)]),
    ) as Listing["traits"],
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

async function rankingFor(app: App, index: ProductIndex, sort: Sort, { scores }: Hits): Promise<Ranking> {
  if (sort === "relevance") return { order: index.orders.name, scores };
  if (sort === "name" || sort === "newest") return { order: index.orders[sort] };
  return { order: (await getPriceOrders(app, index))[sort] };
}

/** Null when nothing is chosen. A choice that names nothing matches nothing. */
function chosenIn(
  index: ProductIndex,
  group: "categories" | "finishes",
  choices: ({ id: number } | null | undefined)[],
): ProductSet | null {
  const ids = choices.flatMap((choice) => choice?.id ?? []);
  return choices.length > 0 ? inAnyOf(index, group, ids) : null;
}

/** An option that would give nothing is left out, unless it is chosen and has to be undone. */
function facetOptions(
  rows: { id: number; name: string; slug: string; swatch?: string; photo?: string | null }[],
  sets: Map<number | null, ProductSet>,
  candidates: ProductSet,
  chosen: string[],
): FacetOption[] {
  return rows
    .map(({ id, name, slug, swatch, photo }) => {
      const set = sets.get(id);
      const option = { value: slug, label: name, swatch, total: set ? sizeOf(set, candidates) : 0 };
      return photo ? { ...option, photo } : option;
    })
    .filter((option) => option.total > 0 || chosen.includes(option.value));
}
