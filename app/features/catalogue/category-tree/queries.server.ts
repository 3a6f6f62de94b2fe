import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import { allProducts, type ProductQuery } from "~/features/catalogue/products/queries.server";
import { cachedUntilChange } from "~/platform/cache.server";
import { treeOf, type CategoryTree } from "./tree";

/** Inactive categories included. */
export const getCategoryTree = cachedUntilChange((app) => readCategoryTree(app.db.read));

export async function readCategoryTree(db: Reader): Promise<CategoryTree> {
  const rows = await db
    .selectFrom("categories")
    .select(["id", "parentId", "name", "slug", "active"])
    .orderBy("sortOrder")
    .orderBy("sortKey")
    .execute();
  return treeOf(rows.map((row) => ({ ...row, active: row.active === 1 })));
}

/** Those that have one of these as their main category or as another. For a whole branch, pass its `familyOf`. */
export function productsListedIn(db: Reader, categoryIds: number[]): ProductQuery {
  const ids = anyOf(categoryIds);
  const others = db.selectFrom("productCategories").select("productId").where("categoryId", "in", ids);
  return allProducts(db).where((eb) => eb("products.categoryId", "in", ids).or("products.id", "in", others));
}
