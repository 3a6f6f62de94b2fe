import { anyOf } from "@database/expressions";
import { getCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import { pathText, type CategoryNode, type CategoryTree } from "~/features/catalogue/category-tree/tree";
import { getProductIndex, inAnyOf } from "~/features/catalogue/search/product-index.server";
import { sizeOf } from "~/features/catalogue/search/product-set";
import { inOrderOf } from "~/lib/ordering";
import type { Picture } from "~/lib/picture";
import { excerpt, foldText } from "~/lib/turkish-text";
import type { App } from "~/platform/app.server";
import { findPictures } from "~/platform/files/images.server";

const NAMED_CHILDREN = 6;

export interface CategoryCardData {
  id: number;
  name: string;
  slug: string;
  description: string;
  active: boolean;
  /** Active, but under a category that is not. */
  isHidden: boolean;
  sortOrder: number;
  picture: Picture | null;
  /** Blank at the top level. */
  parentPath: string;
  /** All that it lists, inactive products included. */
  productCount: number;
  childCount: number;
  firstChildren: string[];
}

export interface CategoryCounts {
  total: number;
  /** Those that visitors see. */
  active: number;
  hidden: number;
}

export async function countCategories(app: App): Promise<CategoryCounts> {
  const tree = await getCategoryTree(app);
  const switchedOn = tree.all.filter(({ active }) => active);
  const active = switchedOn.filter(({ id }) => tree.isPublic(id)).length;
  return { total: tree.all.length, active, hidden: switchedOn.length - active };
}

/** On any level, by name or description. Words from the names above it narrow a search down among namesakes. */
export async function searchCategories(
  app: App,
  tree: CategoryTree,
  search: string,
): Promise<CategoryNode[]> {
  const text = foldText(search);
  const words = text.split(" ").filter((word) => word !== ">");
  const rows = await app.db.read
    .selectFrom("categories")
    .select(["id", "nameKey", "descriptionKey"])
    .execute();
  const keysOf = new Map(rows.map((row) => [row.id, row]));
  const isNamed = (id: number, word: string): boolean => keysOf.get(id)?.nameKey.includes(word) ?? false;
  return tree.all.filter(
    ({ id }) =>
      keysOf.get(id)?.descriptionKey.includes(text) ||
      (words.some((word) => isNamed(id, word)) &&
        words.every((word) => tree.pathOf(id).some((step) => isNamed(step.id, word)))),
  );
}

export async function readCategoryCards(
  app: App,
  tree: CategoryTree,
  categories: CategoryNode[],
): Promise<CategoryCardData[]> {
  const db = app.db.read;
  const ids = categories.map(({ id }) => id);
  const rows = await db
    .selectFrom("categories")
    .select(["id", "parentId", "name", "slug", "description", "active", "sortOrder", "imageId"])
    .where("id", "in", anyOf(ids))
    .execute();
  const pictures = await findPictures(
    db,
    rows.map((row) => row.imageId),
  );
  const index = await getProductIndex(app);
  return inOrderOf(ids, rows).map(({ parentId, imageId, ...row }) => {
    const children = tree.childrenOf(row.id);
    return {
      ...row,
      description: excerpt(row.description, 200),
      active: row.active === 1,
      isHidden: row.active === 1 && !tree.isPublic(row.id),
      picture: pictures.get(imageId) ?? null,
      parentPath: pathText(tree.pathOf(parentId)),
      productCount: sizeOf(inAnyOf(index, "categories", [row.id])),
      childCount: children.length,
      firstChildren: children.slice(0, NAMED_CHILDREN).map(({ name }) => name),
    };
  });
}
