import { getCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import type { CategoryNode } from "~/features/catalogue/category-tree/tree";
import { findPublicCategory } from "~/features/catalogue/listing/categories.server";
import { valuesOf, type Filter } from "~/features/catalogue/listing/list-state";
import { inAnyOf, type ProductIndex } from "~/features/catalogue/search/product-index.server";
import { sizeOf, type ProductSet } from "~/features/catalogue/search/product-set";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { FilterOption, OptionFacet } from "./facet";

const NAME = "category";

/** The categories under `rootId`, opened down along what is chosen. A choice that names nothing matches nothing. */
export async function categoryFacet(
  app: App,
  index: ProductIndex,
  asked: Filter[],
  rootId: number | null,
): Promise<OptionFacet> {
  const tree = await getCategoryTree(app);
  const above = (id: number): number[] => tree.pathOf(id).flatMap((node) => (node.id === id ? [] : node.id));
  const slugs = new Set<string>();
  const chosen = new Set<CategoryNode>();
  for (const address of valuesOf(asked, NAME)) {
    const node = tree.find((await findPublicCategory(app, address))?.id ?? null);
    if (address === "all" || (rootId !== null && !(node && above(node.id).includes(rootId)))) continue;
    slugs.add(node?.slug ?? address);
    if (node) chosen.add(node);
  }
  const ancestors = new Set([...chosen].flatMap(({ id }) => above(id)));
  // A choice under another one narrows it.
  const deepest = [...chosen].map(({ id }) => id).filter((id) => !ancestors.has(id));

  const toOption = ({ id, slug, name }: CategoryNode, among: ProductSet): FilterOption => {
    const set = index.categories.get(id);
    return { name: NAME, value: slug, label: name, total: set ? sizeOf(set, among) : 0 };
  };
  function* optionsUnder(parentId: number | null, among: ProductSet, depth: number): Iterable<FilterOption> {
    const listed = sizeOf(among);
    for (const node of tree.childrenOf(parentId)) {
      if (!node.active) continue;
      const option = toOption(node, among);
      yield depth > 0 ? { ...option, depth } : option;
      // Choosing one that holds the whole list would only be a step to those under it.
      if (chosen.has(node) || ancestors.has(node.id) || (listed > 0 && option.total === listed))
        yield* optionsUnder(node.id, among, depth + 1);
    }
  }
  return {
    key: NAME,
    title: t("site:list.category"),
    filters: [...slugs].map((slug) => [NAME, slug]),
    set: slugs.size > 0 ? inAnyOf(index, "categories", deepest) : null,
    options: (among) => optionsUnder(rootId, among, 0),
    chosenOptions: (among) => [...chosen].map((node) => toOption(node, among)),
  };
}
