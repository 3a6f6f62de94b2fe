import { MAX_COLLECTION_NAME } from "~/features/catalogue/collections/collection";
import { MAX_OTHER_CATEGORIES } from "~/features/catalogue/products/product";
import type { Catalogue } from "~/features/import/spreadsheet/catalogue.server";
import type { Problem } from "~/features/import/spreadsheet/checks.server";
import { specificationTitle, type Column, type SheetProduct } from "~/features/import/spreadsheet/columns";
import type { PlanInput } from "~/features/import/spreadsheet/plan";
import { distinctNames, foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";
import { categoryFinder, type CategoryFinder } from "./categories.server";
import { SpecificationLibrary, valueIn } from "./specifications.server";

export const STRUCTURE_COLUMNS: Column[] = ["category", "otherCategories", "collection", "specifications"];

/** What the names in a sheet's rows are looked up in. */
export interface Structure {
  findCategory: CategoryFinder;
  collections: Catalogue["collections"];
  specifications: SpecificationLibrary;
}

export function structureOf(catalogue: Catalogue, { rows, specifications }: PlanInput): Structure {
  return {
    findCategory: categoryFinder(catalogue.categories, catalogue.followPath, rows),
    collections: catalogue.collections,
    specifications: new SpecificationLibrary(catalogue.specifications, specifications, rows),
  };
}

/** Gives `product` the row's categories, collection and specifications, as export would write them. */
export function mergeStructure(
  product: SheetProduct,
  stored: SheetProduct | undefined,
  values: Partial<SheetProduct>,
  { findCategory, collections, specifications }: Structure,
): Problem[] {
  const problems: Problem[] = [];
  const attempt = <Value>(column: Column, work: () => Value, name?: string): Value | undefined => {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push([column, error.message, name && specificationTitle(name)]);
      return undefined;
    }
  };

  const { category, otherCategories, collection } = values;
  if (category)
    product.category =
      attempt("category", () => findCategory(category, stored?.category ? [stored.category] : [])) ??
      category;
  if (product.otherCategories.length > 0) {
    const held = stored?.otherCategories ?? [];
    const paths = otherCategories?.map(
      (text) => attempt("otherCategories", () => findCategory(text, held)) ?? text,
    );
    const main = foldText(product.category ?? "");
    product.otherCategories = distinctNames(paths ?? held).filter((path) => foldText(path) !== main);
    if (product.otherCategories.length > Math.max(MAX_OTHER_CATEGORIES, held.length))
      problems.push([
        "otherCategories",
        t("sheet:structure.tooManyCategories", { max: MAX_OTHER_CATEGORIES }),
      ]);
  }
  if (collection) {
    product.collection = collections.get(foldText(collection))?.name ?? collection;
    if (collection.length > MAX_COLLECTION_NAME)
      problems.push(["collection", t("admin:specificationRules.tooLong", { max: MAX_COLLECTION_NAME })]);
  }
  if (values.specifications) {
    const held = stored?.specifications ?? [];
    const byName = new Map(held.map((each) => [each.name, each]));
    for (const stated of values.specifications) {
      if (stated.value === valueIn(held, stated.name) && stated.value !== "") continue;
      const settled = attempt("specifications", () => specifications.settle(stated), stated.name);
      if (settled) byName.set(settled.name, settled);
    }
    product.specifications = [...byName.values()].filter(({ value }) => value !== "");
  }
  return problems;
}
