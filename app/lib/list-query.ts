import { cleanLine } from "./turkish-text";

export const MAX_SEARCH_LENGTH = 200;

export function searchText(query: URLSearchParams): string {
  return cleanLine((query.get("search") ?? "").slice(0, MAX_SEARCH_LENGTH));
}
