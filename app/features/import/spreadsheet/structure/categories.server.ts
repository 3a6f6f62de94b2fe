import { categoryNameRule } from "~/features/catalogue/categories/schema.server";
import { MAX_DEPTH } from "~/features/catalogue/category-tree/tree";
import type { SheetRow } from "~/features/import/spreadsheet/columns";
import { groupBy } from "~/lib/collections";
import { excerpt, foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";
import { isBareName, joinPath, splitPath, type CategoryPaths } from "./category-paths";
import type { PathFollower } from "./former-names.server";

const CANDIDATES_LENGTH = 300;

/** Gives the path that a cell means. `held` are the paths that the product has now. Refuses with the cause. */
export type CategoryFinder = (text: string, held: string[]) => string;

/** A name is looked up among the stored categories, never in the rows before it, so their order does not matter. */
export function categoryFinder(
  stored: CategoryPaths,
  follow: PathFollower,
  rows: SheetRow[],
): CategoryFinder {
  const named = groupBy([...stored.values()], ({ name }) => foldText(name));
  const nameRule = categoryNameRule();
  const texts = new Set(
    rows.flatMap(({ values }) => [values.category ?? "", ...(values.otherCategories ?? [])]),
  );
  const paths = [...texts].filter((text) => !isBareName(text) && named(foldText(text)).length === 0);
  const topLevel = new Set(paths.map((path) => foldText(splitPath(path)[0] ?? "")));

  function pathOf(names: string[], text: string): string {
    if (names.length > MAX_DEPTH) throw new Refusal(t("sheet:structure.tooDeep", { text, max: MAX_DEPTH }));
    for (const name of names.length > 0 ? names : [""]) {
      const [issue] = nameRule.safeParse(name).error?.issues ?? [];
      if (issue) throw new Refusal(issue.message);
    }
    return joinPath(names);
  }

  function candidatesOf(text: string): string[] {
    const names = splitPath(text);
    const key = foldText(isBareName(text) ? (names[0] ?? "") : text);
    const namesakes = named(key);
    const top = namesakes.find(({ isTopLevel }) => isTopLevel);
    if (top) return [top.path];
    return namesakes.length > 0 && !topLevel.has(key)
      ? namesakes.map(({ path }) => path)
      : [pathOf(follow(names, isBareName(text) && !topLevel.has(key)), text)];
  }

  const found = new Map<string, string[]>();
  return (text, held) => {
    if (held.includes(text)) return text;
    const candidates = found.get(text) ?? candidatesOf(text);
    found.set(text, candidates);
    const path = candidates.length === 1 ? candidates[0] : held.find((each) => candidates.includes(each));
    if (path !== undefined) return path;
    const list = excerpt(candidates.map((each) => `“${each}”`).join(", "), CANDIDATES_LENGTH);
    throw new Refusal(t("sheet:structure.ambiguous", { text, paths: list }));
  };
}
