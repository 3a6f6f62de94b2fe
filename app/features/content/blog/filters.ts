import { oneOf } from "~/lib/collections";
import { href } from "~/lib/href";
import { changeQuery } from "~/lib/links";
import { searchText } from "~/lib/list-query";
import { requestedPage } from "~/lib/paging";
import { foldText } from "~/lib/turkish-text";

export interface BlogFilter {
  search: string;
  /** A category's key, or blank for all. */
  category: string;
  page: number;
}

export function parseBlogFilter(query: URLSearchParams): BlogFilter {
  return {
    search: searchText(query),
    category: foldText(query.get("category") ?? ""),
    page: requestedPage(query),
  };
}

/** The first page of a category's posts, or of all posts when it is blank. */
export function blogPath(category: string, search = ""): string {
  return href("/blog") + changeQuery("", { search: search || null, category: foldText(category) || null });
}

export interface AdminPostFilter {
  search: string;
  status: "published" | "draft" | null;
  page: number;
}

export function parseAdminPostFilter(query: URLSearchParams): AdminPostFilter {
  return {
    search: searchText(query),
    status: oneOf(["published", "draft"], query.get("status")),
    page: requestedPage(query),
  };
}
