import { addCategory } from "~/features/catalogue/categories/writes.server";
import { writeCollection } from "~/features/catalogue/collections/writes.server";
import type { ProductDraft } from "~/features/catalogue/products/product";
import { parseValues } from "~/features/catalogue/specifications/notation.server";
import { writeSpecification } from "~/features/catalogue/specifications/writes.server";
import type { Catalogue } from "~/features/import/spreadsheet/catalogue.server";
import type { SheetProduct } from "~/features/import/spreadsheet/columns";
import type { Plan } from "~/features/import/spreadsheet/plan";
import { groupsOf } from "~/lib/collections";
import { foldText } from "~/lib/turkish-text";
import type { Change } from "~/platform/changes.server";
import { joinPath, splitPath } from "./category-paths";
import type { SpecificationColumn } from "./specification-proposal.server";

type StructureIds = Pick<ProductDraft, "categoryId" | "otherCategoryIds" | "collectionId" | "specifications">;

/** Each one after those above it. */
export function newCategoryPaths({ categories }: Catalogue, { writes }: Plan): string[] {
  const paths = new Map<string, string>();
  for (const path of new Set(
    writes.flatMap(({ product }) => [product.category ?? "", ...product.otherCategories]),
  )) {
    let above: string[] = [];
    for (const name of splitPath(path)) {
      const own = joinPath([...above, name]);
      const key = foldText(own);
      if (!categories.has(key) && !paths.has(key)) paths.set(key, own);
      above = splitPath(paths.get(key) ?? own);
    }
  }
  return [...paths.values()];
}

export function newCollectionNames({ collections }: Catalogue, { writes }: Plan): string[] {
  const names = writes.flatMap(({ product }) => product.collection || []);
  return groupsOf(names, foldText).flatMap(([name]) => (collections.has(foldText(name)) ? [] : name));
}

export function newSpecifications({ writes, unknownSpecifications }: Plan): SpecificationColumn[] {
  return unknownSpecifications.filter(({ name }) =>
    writes.some(({ product }) => product.specifications.some((each) => each.name === name)),
  );
}

/** Creates the categories, collections and specifications that the plan needs. The result turns names into ids. */
export async function writeStructure(
  change: Change,
  catalogue: Catalogue,
  plan: Plan,
): Promise<(product: SheetProduct) => StructureIds> {
  const categoryIds = new Map([...catalogue.categories].map(([key, { id }]) => [key, id]));
  const categoryIdOf = (path: string | null): number | null => categoryIds.get(foldText(path ?? "")) ?? null;
  for (const path of newCategoryPaths(catalogue, plan)) {
    const names = splitPath(path);
    const details = { name: names.at(-1) ?? "", parentId: categoryIdOf(joinPath(names.slice(0, -1))) };
    categoryIds.set(foldText(path), await addCategory(change, details));
  }

  const collectionIds = new Map([...catalogue.collections].map(([key, { id }]) => [key, id]));
  for (const name of newCollectionNames(catalogue, plan))
    collectionIds.set(
      foldText(name),
      await writeCollection(change, { name, description: "", imageId: null }),
    );

  const defined = new Map<string, SpecificationColumn & { id: number }>(
    catalogue.specifications.map((each) => [each.name, each]),
  );
  for (const column of newSpecifications(plan))
    defined.set(column.name, {
      ...column,
      id: await writeSpecification(change, { ...column, isFilter: true }),
    });

  return ({ category, otherCategories, collection, specifications }) => ({
    categoryId: categoryIdOf(category),
    otherCategoryIds: otherCategories.flatMap((path) => categoryIdOf(path) ?? []),
    collectionId: collectionIds.get(foldText(collection ?? "")) ?? null,
    specifications: specifications.flatMap(({ name, value: text }) => {
      const specification = defined.get(name);
      if (!specification) return [];
      return parseValues(specification, text).map((value) => ({ specificationId: specification.id, value }));
    }),
  });
}
