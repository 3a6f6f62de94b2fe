import { oneOf } from "~/lib/collections";
import { parseId } from "~/lib/ids";
import { searchText } from "~/lib/list-query";
import { requestedPage } from "~/lib/paging";

export interface AdminProductFilter {
  search: string;
  category: number | "none" | null;
  status: "active" | "inactive" | null;
  stock: "in" | "out" | "untracked" | null;
  withoutPhoto: boolean;
  page: number;
}

export function parseAdminProductFilter(query: URLSearchParams): AdminProductFilter {
  return {
    search: searchText(query),
    category: query.get("category") === "none" ? "none" : parseId(query.get("category")),
    status: oneOf(["active", "inactive"], query.get("status")),
    stock: oneOf(["in", "out", "untracked"], query.get("stock")),
    withoutPhoto: query.get("photo") === "none",
    page: requestedPage(query),
  };
}

export function activeFilterCount({ category, status, stock, withoutPhoto }: AdminProductFilter): number {
  return [category, status, stock, withoutPhoto].filter(Boolean).length;
}
