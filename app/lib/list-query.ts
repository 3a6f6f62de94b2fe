import { cleanLine } from "./turkish-text";

export const MAX_SEARCH_LENGTH = 200;

export function searchText(query: URLSearchParams): string {
  return cleanLine((query.get("search") ?? "").slice(0, MAX_SEARCH_LENGTH));
}

export function oneOf<const Option extends string>(
  options: readonly Option[],
  value: unknown,
): Option | null {
  return options.find((option) => option === value) ?? null;
}
