import type { CatalogueEntry } from "~/features/import/spreadsheet/catalogue.server";
import { foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { isBareName, splitPath } from "./category-paths";
import type { PathFollower } from "./former-names.server";

/** Whether a category cell could mean where a product is or was: the same path, with or without further levels. */
export function isUnder(entry: CatalogueEntry, text: string, follow: PathFollower): boolean {
  const { category, otherCategories } = entry.sheet;
  if (!category || category === t("sheet:shops.defaultCategory")) return true;
  const stated = follow(splitPath(text), isBareName(text)).map(foldText);
  const fits = (path: string | null): boolean => {
    const held = splitPath(path ?? "").map(foldText);
    const [shorter, longer] = held.length < stated.length ? [held, stated] : [stated, held];
    return held.length > 0 && shorter.every((name) => longer.includes(name));
  };
  return (
    [category, ...otherCategories].some(fits) ||
    entry.formerly("category").some((former) => fits(former.category))
  );
}
