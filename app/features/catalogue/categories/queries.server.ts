import { sql, type SelectQueryBuilder } from "kysely";
import type { Reader } from "@database/connection";
import { countOf } from "@database/expressions";
import type { Tables } from "@database/tables";
import { allProducts } from "~/features/catalogue/products/queries.server";
import type { AdminCategory } from "./category";

/** The rows that visitors may see. Every public query starts from this. */
export function publicCategories(db: Reader): SelectQueryBuilder<Tables, "categories", object> {
  const inactive = sql`select id from categories where not active`;
  const hidden = sql<number>`(select id from categories where not active or parentId in (${inactive}))`;
  return db
    .selectFrom("categories")
    .orderBy("categories.sortOrder")
    .orderBy("categories.sortKey")
    .where("categories.active", "=", 1)
    .where(sql`ifnull(categories.parentId, 0)`, "not in", hidden);
}

export async function findAdminCategory(db: Reader, id: number): Promise<AdminCategory | null> {
  const row = await db
    .selectFrom("categories")
    .select(["id", "name", "slug", "description", "active", "sortOrder", "imageId", "parentId"])
    .select(["metaTitle", "metaDescription", "version"])
    .where("id", "=", id)
    .executeTakeFirst();
  if (!row) return null;
  const productCount = await countOf(allProducts(db).where("categoryId", "=", id));
  return { ...row, active: row.active === 1, productCount };
}

/** The `sortOrder` that puts a category after all its siblings. */
export async function nextCategoryPlace(db: Reader, parentId: number | null): Promise<number> {
  const { last } = await db
    .selectFrom("categories")
    .select(({ fn }) => fn.max<number | null>("sortOrder").as("last"))
    .where("parentId", "is", parentId)
    .executeTakeFirstOrThrow();
  return (last ?? 0) + 1;
}
