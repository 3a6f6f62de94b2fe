import type { CatalogueEntry } from "~/features/import/spreadsheet/catalogue.server";
import type { SheetProduct, SheetRow } from "~/features/import/spreadsheet/columns";
import type { Family } from "~/features/import/spreadsheet/families.server";
import type { Match } from "~/features/import/spreadsheet/matching.server";
import type { RowNotes } from "~/features/import/spreadsheet/notes.server";
import { fromTop, splitPath } from "~/features/import/spreadsheet/structure/category-paths";
import { groupBy } from "~/lib/collections";
import { distinctNames, foldText } from "~/lib/turkish-text";

type Values = Partial<SheetProduct>;

/** Fits a shop's rows to a site that took its export before, when that gave flat categories and features. */
export function afterEarlierImport(families: Family[], matches: Match[], notes: RowNotes): Family[] {
  if (!families.some(({ line }) => line.shop)) return families;
  const storedAt = (index: number): SheetProduct | undefined => matches[index]?.existing?.sheet;
  const paths = distinctNames(
    families.flatMap(({ line: { values } }) => [values.category ?? [], values.otherCategories ?? []].flat()),
  );
  const endingIn = groupBy(paths, leafOf);

  // A category that holds the products already keeps them, and with them its address and its campaigns.
  const kept = new Map<string, string>();
  families.forEach(({ line: { row, values } }, index) => {
    const [path, held] = [values.category, storedAt(index)?.category];
    if (!path || !held || leafOf(path) !== leafOf(held)) return;
    const [depth, heldDepth] = [splitPath(path).length, splitPath(held).length];
    const isFlattened = heldDepth === 1 && depth > 1;
    const isOnly = endingIn(leafOf(path)).length === 1;
    if (isFlattened) notes.add(isOnly ? "flatCategory" : "splitCategory", row);
    if (isOnly && (isFlattened || depth === 1)) kept.set(foldText(path), fromTop(splitPath(held)));
  });
  const placed = (path: string): string => kept.get(foldText(path)) ?? path;

  return families.map((family, index) => {
    const { line } = family;
    const { category, otherCategories } = line.values;
    const values = {
      ...line.values,
      ...(category && { category: placed(category) }),
      ...(otherCategories && { otherCategories: otherCategories.map(placed) }),
      ...withoutFormerFeatures(line, storedAt(index)),
      ...withoutNewAxes(family, matches[index]?.existing),
    };
    return { ...family, line: { ...line, values } };
  });
}

function leafOf(path: string): string {
  return foldText(splitPath(path).at(-1) ?? "");
}

function withoutFormerFeatures({ values, shop }: SheetRow, stored: SheetProduct | undefined): Values {
  const starts = shop?.notFeatures.map((name) => `${foldText(name)}: `) ?? [];
  const held = values.features ?? stored?.features ?? [];
  const features = held.filter((feature) => !starts.some((start) => foldText(feature).startsWith(start)));
  return features.length < held.length ? { features } : {};
}

/** An option that had one value was a specification, and would contradict the values that it has now. */
function withoutNewAxes({ line, variants }: Family, existing: CatalogueEntry | null | undefined): Values {
  const storedAxes = existing?.stored.draft.axes.map(foldText) ?? [];
  const axes = variants[0]?.line.values.options?.map(({ axis }) => foldText(axis)) ?? [];
  const cleared = (existing?.sheet.specifications ?? [])
    .filter(({ name }) => axes.includes(foldText(name)) && !storedAxes.includes(foldText(name)))
    .map(({ name }) => ({ name, value: "" }));
  return cleared.length > 0 ? { specifications: [...cleared, ...(line.values.specifications ?? [])] } : {};
}
