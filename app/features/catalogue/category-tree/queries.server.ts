import { sql, type RawBuilder } from "kysely";
import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import { allProducts, type ProductQuery } from "~/features/catalogue/products/queries.server";
import { cachedUntilChange } from "~/platform/cache.server";
import { getTranslations } from "~/platform/translations.server";
import { treeOf, type CategoryNode, type CategoryTree } from "./tree";

/** In the request's language, inactive categories included. */
export const getCategoryTree = cachedUntilChange(async (app) => {
  const { name } = await getTranslations(app);
  return treeOf((await readNodes(app.db.read)).map((node) => ({ ...node, name: name(node.name) })));
});

export async function readCategoryTree(db: Reader): Promise<CategoryTree> {
  return treeOf(await readNodes(db));
}

async function readNodes(db: Reader): Promise<CategoryNode[]> {
  const rows = await db
    .selectFrom("categories")
    .select(["id", "parentId", "name", "slug", "active"])
    .orderBy("sortOrder")
    .orderBy("sortKey")
    .execute();
  return rows.map((row) => ({ ...row, active: row.active === 1 }));
}

/** All that these categories and those under them list, each product once. */
export function productsUnder(db: Reader, categoryIds: number[]): ProductQuery {
  const ids = familiesOf(anyOf(categoryIds));
  const others = db.selectFrom("productCategories").select("productId").where("categoryId", "in", ids);
  return allProducts(db).where((eb) => eb("products.categoryId", "in", ids).or("products.id", "in", others));
}

/** `familyOf` in SQL, from one right side of `in` to another. */
export function familiesOf(ids: RawBuilder<number>): RawBuilder<number> {
  return sql<number>`(with recursive family (id) as (
    select * from ${ids}
    union select child.id from family cross join categories as child on child.parentId = family.id
  ) select id from family)`;
}
