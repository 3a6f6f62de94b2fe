import { MAX_CATEGORY_NAME } from "~/features/catalogue/categories/category";
import { MAX_DEPTH } from "~/features/catalogue/category-tree/tree";
import { MAX_OTHER_CATEGORIES } from "~/features/catalogue/products/product";
import { isUncategorised } from "~/features/import/spreadsheet/cells.server";
import type { SheetProduct } from "~/features/import/spreadsheet/columns";
import { withoutEntities } from "~/features/import/spreadsheet/html.server";
import type { RowNotes } from "~/features/import/spreadsheet/notes.server";
import { fromTop } from "~/features/import/spreadsheet/structure/category-paths";
import { cleanLine, distinctNames, foldText } from "~/lib/turkish-text";
import type { ShopProduct } from "./shop.server";

/** The first path is the main one. A category is left out beside one under it, whose products it lists anyway. */
export function categoryValues(
  { row, categories }: ShopProduct,
  notes: RowNotes,
): Partial<Pick<SheetProduct, "category" | "otherCategories">> {
  const paths = categories
    .map((path) => path.flatMap((name) => cleanLine(withoutEntities(name)) || []))
    .filter((path) => path.length > 0 && !isUncategorised(path.at(-1) ?? ""));
  const keys = paths.map((path) => `${path.map(foldText).join("\n")}\n`);
  const leaves = paths.filter(
    (_, at) => !keys.some((key) => key !== keys[at] && key.startsWith(keys[at] ?? "")),
  );
  if (leaves.some(({ length }) => length > MAX_DEPTH)) notes.add("deepCategories", row);
  const [category, ...others] = distinctNames(leaves.map((path) => fromTop(fitted(path))));
  if (others.length > MAX_OTHER_CATEGORIES) notes.add("categories", row);
  return { category, otherCategories: others.length > 0 ? others.slice(0, MAX_OTHER_CATEGORIES) : undefined };
}

/** Levels past the limit share the last one, as in "Dış Mekân / Sandalyeler", so that namesakes stay apart. */
function fitted(path: string[]): string[] {
  const names =
    path.length > MAX_DEPTH ? [...path.slice(0, MAX_DEPTH - 1), path.slice(MAX_DEPTH - 1).join(" / ")] : path;
  const half = MAX_CATEGORY_NAME / 2;
  return names.map((name) =>
    name.length > MAX_CATEGORY_NAME ? `${name.slice(0, half - 1)}…${name.slice(-half)}` : name,
  );
}
