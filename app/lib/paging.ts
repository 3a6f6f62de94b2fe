import { parseId } from "./ids";

export const PAGE_SIZE = 24;

export interface Paging {
  page: number;
  pageCount: number;
  total: number;
}

export function requestedPage(query: URLSearchParams): number {
  return parseId(query.get("page")) ?? 1;
}

/** A page past the end becomes the last one, as after deleting a page's only row. */
export function pagingFor(page: number, total: number, pageSize: number = PAGE_SIZE): Paging {
  const pageCount = Math.max(1, Math.ceil(total / pageSize));
  return { page: Math.min(page, pageCount), pageCount, total };
}

export function offsetOf(paging: Paging, pageSize: number = PAGE_SIZE): number {
  return (paging.page - 1) * pageSize;
}

export function onPage<Item>(items: Item[], paging: Paging): Item[] {
  return items.slice(offsetOf(paging), offsetOf(paging) + PAGE_SIZE);
}
