import { keysWith, PRODUCT_FIELDS } from "~/features/catalogue/products/fields";
import { MEASURES } from "~/features/catalogue/search/measure-index.server";
import { NOT_FILTERS } from "./list-state";

const FILTERS = new Set<string>([
  "category",
  "finish",
  "in_stock",
  ...keysWith("filter"),
  ...MEASURES.flatMap((measure) => ["min", "max"].map((end) => `${PRODUCT_FIELDS[measure].input}.${end}`)),
]);

/** Whether a product list may read it. The page cache drops every other parameter. */
export function isListParameter(name: string): boolean {
  return NOT_FILTERS.has(name) || FILTERS.has(name) || name.startsWith("spec.");
}
