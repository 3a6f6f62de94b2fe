import { oneOf } from "~/lib/collections";
import { searchText } from "~/lib/list-query";
import { requestedPage } from "~/lib/paging";

const SORTS = ["relevance", "recommended", "name", "price-low", "price-high", "newest"] as const;
export type Sort = (typeof SORTS)[number];

export const NOT_FILTERS = new Set(["search", "sort", "view", "open", "page"]);

/** A parameter of the address, such as `finish=ceviz`. */
export type Filter = [name: string, value: string];

/** Everything about a product list that its address holds. */
export interface ListState {
  search: string;
  filters: Filter[];
  sort: Sort;
  /** The owner has ordered the list by hand, which makes `recommended` its default sort. */
  hasHandOrder: boolean;
  view: "grid" | "list";
  /** The group of filters that is unfolded, as `openValue` writes it. */
  open: string;
  page: number;
}

type Sorting = Pick<ListState, "search" | "hasHandOrder">;

/** Takes every other parameter for a filter. The server then keeps those that it knows. */
export function parseListState(query: URLSearchParams, hasHandOrder: boolean): ListState {
  const sorting = { search: searchText(query), hasHandOrder };
  const sort = oneOf(sortsFor(sorting), query.get("sort") === "rating" ? "newest" : query.get("sort"));
  return {
    ...sorting,
    filters: [...query].filter(([name, value]) => value.trim() !== "" && !NOT_FILTERS.has(name)),
    sort: sort ?? defaultSort(sorting),
    view: query.get("view") === "list" ? "list" : "grid",
    // A pressed button comes after the field that keeps the earlier value.
    open: query.getAll("open").at(-1) ?? "",
    page: requestedPage(query),
  };
}

/** The shortest query for a state: defaults are left out. */
export function listQuery(state: ListState): URLSearchParams {
  const query = new URLSearchParams();
  if (state.search) query.set("search", state.search);
  for (const [name, value] of state.filters) query.append(name, value);
  if (state.sort !== defaultSort(state) && sortsFor(state).includes(state.sort))
    query.set("sort", state.sort);
  if (state.view === "list") query.set("view", "list");
  if (state.open) query.set("open", state.open);
  if (state.page > 1) query.set("page", String(state.page));
  return query;
}

export function valuesOf(filters: Filter[], name: string): string[] {
  return [...new Set(filters.filter(([each]) => each === name).map(([, value]) => value))];
}

/** Folds every group, and still shows the filters on a phone without JavaScript. */
export const NONE_OPEN = "none";

export function openValue(key: string, page = 1): string {
  return page > 1 ? `${key}_${page}` : key;
}

export function sortsFor({ search, hasHandOrder }: Sorting): Sort[] {
  return SORTS.filter((sort) => (sort !== "relevance" || search) && (sort !== "recommended" || hasHandOrder));
}

export function defaultSort({ search, hasHandOrder }: Sorting): Sort {
  if (search) return "relevance";
  return hasHandOrder ? "recommended" : "name";
}

/** The page for the canonical address: only the plain list's pages are pages of their own. */
export function canonicalPage(state: ListState): number {
  return listQuery({ ...state, view: "grid", open: "", page: 1 }).toString() === "" ? state.page : 1;
}
