import type { PublicCategory } from "~/features/catalogue/categories/category";
import { categoryCrumbs } from "~/features/catalogue/category-tree/crumbs.server";
import { linkOf, outlineOf, type Outline } from "~/features/catalogue/category-tree/outline";
import { getCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import { pathText } from "~/features/catalogue/category-tree/tree";
import { groupsOf } from "~/lib/collections";
import { offsetOf, pagingFor, type Paging } from "~/lib/paging";
import { excerpt, foldText } from "~/lib/turkish-text";
import type { App } from "~/platform/app.server";
import { cachedUntilChange } from "~/platform/cache.server";
import type { Crumb } from "~/ui/breadcrumb";
import { listCategoriesUnder, listPublicCategories } from "./categories.server";

const CATEGORIES_A_PAGE = 48;
const LINKS_A_PAGE = 200;
const SHOWN_CHILDREN = 18;
/** More than a card's two lines hold. */
const CARD_TEXT_LENGTH = 200;

export type CategoryCardData = Outline & Pick<PublicCategory, "description" | "picture" | "productCount">;

export interface CategoryDirectory {
  /** Down to the category whose children these are. Empty for the top level. */
  path: Crumb[];
  categories: CategoryCardData[];
  paging: Paging;
}

/** Where a category stands in the tree. */
export interface CategoryPlace {
  /** Its name, followed by those above it if another category has the same. */
  title: string;
  ancestors: Crumb[];
  /** The first few. */
  children: Omit<CategoryCardData, "description">[];
  moreChildren: number;
}

export async function readCategoryDirectory(
  app: App,
  parentId: number | null,
  page: number,
): Promise<CategoryDirectory> {
  const tree = await getCategoryTree(app);
  const all = await listCategoriesUnder(app, parentId);
  const paging = pagingFor(page, all.length, CATEGORIES_A_PAGE);
  const shown = all.slice(offsetOf(paging, CATEGORIES_A_PAGE)).slice(0, CATEGORIES_A_PAGE);
  const outlines = outlineOf(tree, shown, LINKS_A_PAGE);
  return {
    path: categoryCrumbs(tree.pathOf(parentId)),
    categories: shown.map(({ name, slug, description, picture, productCount }, nth) => ({
      ...outlines[nth],
      name,
      slug,
      description: excerpt(description, CARD_TEXT_LENGTH),
      picture,
      productCount,
    })),
    paging,
  };
}

export async function readCategoryPlace(app: App, { id, name }: PublicCategory): Promise<CategoryPlace> {
  const tree = await getCategoryTree(app);
  const ancestors = tree.pathOf(id).slice(0, -1);
  const children = await listCategoriesUnder(app, id);
  const needsPath = ancestors.length > 0 && (await getSharedNames(app)).has(foldText(name));
  return {
    title: needsPath ? `${name} – ${pathText(ancestors)}` : name,
    ancestors: categoryCrumbs(ancestors),
    children: children
      .slice(0, SHOWN_CHILDREN)
      .map((child) => ({ ...linkOf(child), picture: child.picture, productCount: child.productCount })),
    moreChildren: Math.max(0, children.length - SHOWN_CHILDREN),
  };
}

const getSharedNames = cachedUntilChange(async (app): Promise<Set<string>> => {
  const names = (await listPublicCategories(app)).map(({ name }) => foldText(name));
  return new Set(groupsOf(names, (name) => name).flatMap((group) => group.slice(1)));
});
