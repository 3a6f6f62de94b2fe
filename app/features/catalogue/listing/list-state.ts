import type { KeysWith } from "~/features/catalogue/products/fields";
import { oneOf } from "~/lib/collections";
import { searchText } from "~/lib/list-query";
import { requestedPage } from "~/lib/paging";

const SORTS = ["relevance", "name", "price-low", "price-high", "newest"] as const;
export type Sort = (typeof SORTS)[number];

export type Trait = KeysWith<{ filter: true }> | "in_stock";

const MAX_CHOICES = 50;

/** Everything about a product list that its address holds. Categories and finishes are ids or slugs. */
export interface ListState {
  search: string;
  categories: string[];
  finishes: string[];
  traits: Trait[];
  sort: Sort;
  view: "grid" | "list";
  page: number;
}

/** `traits` is a parameter so that browsers need not load the descriptors. */
export function parseListState(query: URLSearchParams, traits: Trait[]): ListState {
  const search = searchText(query);
  const sort = oneOf(sortsFor(search), query.get("sort") === "rating" ? "newest" : query.get("sort"));
  const choices = (name: string): string[] =>
    [...new Set(query.getAll(name))].filter((value) => value !== "" && value !== "all").slice(0, MAX_CHOICES);
  return {
    search,
    categories: choices("category"),
    finishes: choices("finish"),
    traits: traits.filter((trait) => oneOf(["1", "on", "true"], query.get(trait))),
    sort: sort ?? defaultSort(search),
    view: query.get("view") === "list" ? "list" : "grid",
    page: requestedPage(query),
  };
}

export function traitsOf(listing: { traits: Record<Trait, number> }): Trait[] {
  return Object.keys(listing.traits) as Trait[];
}

/** The shortest query for a state: defaults are left out. */
export function listQuery(state: ListState): URLSearchParams {
  const query = new URLSearchParams();
  if (state.search) query.set("search", state.search);
  for (const category of state.categories) query.append("category", category);
  for (const finish of state.finishes) query.append("finish", finish);
  for (const trait of state.traits) query.set(trait, "1");
  if (state.sort !== defaultSort(state.search) && sortsFor(state.search).includes(state.sort))
    query.set("sort", state.sort);
  if (state.view === "list") query.set("view", "list");
  if (state.page > 1) query.set("page", String(state.page));
  return query;
}

export function sortsFor(search: string): Sort[] {
  return SORTS.filter((sort) => sort !== "relevance" || search !== "");
}

export function defaultSort(search: string): Sort {
  return search ? "relevance" : "name";
}

export function filterCount({ categories, finishes, traits }: ListState): number {
  return categories.length + finishes.length + traits.length;
}

/** The page for the canonical address: only the plain list's pages are pages of their own. */
export function canonicalPage(state: ListState): number {
  return listQuery({ ...state, view: "grid", page: 1 }).toString() === "" ? state.page : 1;
}
