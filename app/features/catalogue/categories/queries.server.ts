import { sql, type SelectQueryBuilder } from "kysely";
import type { Reader } from "@database/connection";
import type { Tables } from "@database/tables";
import { allProducts } from "~/features/catalogue/products/queries.server";
import { foldText } from "~/lib/turkish-text";
import { findPictures } from "~/platform/files/images.server";
import type { AdminCategory, CategoryOption } from "./category";

type CategoryQuery = SelectQueryBuilder<Tables, "categories", object>;

function categoriesInOrder(db: Reader): CategoryQuery {
  return db.selectFrom("categories").orderBy("categories.sortOrder").orderBy("categories.sortKey");
}

/** The rows that visitors may see. Every public query starts from this. */
export function publicCategories(db: Reader): CategoryQuery {
  const inactive = sql`select id from categories where not active`;
  const hidden = sql<number>`(select id from categories where not active or parentId in (${inactive}))`;
  return categoriesInOrder(db)
    .where("categories.active", "=", 1)
    .where(sql`ifnull(categories.parentId, 0)`, "not in", hidden);
}

export async function listCategoryOptions(db: Reader): Promise<CategoryOption[]> {
  const rows = await categoriesInOrder(db).select(["id", "name", "active"]).execute();
  return rows.map((row) => ({ ...row, active: row.active === 1 }));
}

export function listAdminCategories(db: Reader, search: string): Promise<AdminCategory[]> {
  const text = foldText(search);
  const matches = sql<boolean>`(instr(nameKey, ${text}) or instr(descriptionKey, ${text}))`;
  return readAdminCategories(db, text ? categoriesInOrder(db).where(matches) : categoriesInOrder(db));
}

export async function findAdminCategory(db: Reader, id: number): Promise<AdminCategory | null> {
  const [category] = await readAdminCategories(db, categoriesInOrder(db).where("id", "=", id));
  return category ?? null;
}

async function readAdminCategories(db: Reader, query: CategoryQuery): Promise<AdminCategory[]> {
  const productCount = allProducts(db)
    .select(sql`count(*)`.as("total"))
    .where("categoryId", "=", sql.ref<number>("categories.id"));
  const rows = await query
    .select(["id", "name", "slug", "description", "active", "sortOrder", "imageId", "parentId"])
    .select(["metaTitle", "metaDescription", "version"])
    .select(sql<number>`${productCount}`.as("productCount"))
    .execute();
  const pictures = await findPictures(
    db,
    rows.map((row) => row.imageId),
  );
  return rows.map((row) => ({
    ...row,
    active: row.active === 1,
    picture: pictures.get(row.imageId) ?? null,
  }));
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
