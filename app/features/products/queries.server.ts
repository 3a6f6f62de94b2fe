import type { Reader } from "@database/connection";
import { anyOf, countOf } from "@database/expressions";
import type { CategoryOption } from "~/features/categories/category";
import { listCategoryOptions } from "~/features/categories/queries.server";
import type { Finish } from "~/features/finishes/finish";
import { listFinishes } from "~/features/finishes/queries.server";
import { pricesWithPast } from "~/features/pricing/past.server";
import type { Price } from "~/features/pricing/price";
import { BEST_MATCH_FIRST, searchFilter, type ProductQuery } from "~/features/search/queries.server";
import { catalogueSetting } from "~/features/settings/settings.server";
import { inOrderOf } from "~/lib/ordering";
import { offsetOf, PAGE_SIZE, pagingFor, type Paging } from "~/lib/paging";
import type { Picture } from "~/lib/picture";
import type { App } from "~/platform/app.server";
import type { AdminProductFilter } from "./admin-filter";
import { coversOfProducts } from "./stored.server";

export interface AdminProductRow {
  id: number;
  code: string;
  name: string;
  category: string | null;
  price: Price;
  priceHidden: boolean;
  stock: number | null;
  active: boolean;
  featured: boolean;
  cover: Picture | null;
}

export interface AdminProductPage {
  products: AdminProductRow[];
  paging: Paging;
}

export interface ProductFormOptions {
  categories: CategoryOption[];
  finishes: Finish[];
  siteVatPercent: number;
}

export async function listAdminProducts(app: App, filter: AdminProductFilter): Promise<AdminProductPage> {
  const { query } = await filtered(app, filter);

  const paging = pagingFor(filter.page, await countOf(query));
  const rows = await (filter.search ? query.orderBy(BEST_MATCH_FIRST) : query)
    .select("products.id")
    .orderBy("products.createdAt", "desc")
    .orderBy("products.id", "desc")
    .limit(PAGE_SIZE)
    .offset(offsetOf(paging))
    .execute();
  return {
    products: await readAdminProductRows(
      app,
      rows.map((row) => row.id),
    ),
    paging,
  };
}

/** Of every page. */
export async function listAdminProductIds(app: App, filter: AdminProductFilter): Promise<number[]> {
  const { query } = await filtered(app, filter);
  return (await query.select("products.id").execute()).map(({ id }) => id);
}

/** Wrapped, because a query must not be awaited. */
async function filtered(app: App, filter: AdminProductFilter): Promise<{ query: ProductQuery }> {
  const matchingSearch = await searchFilter(app, filter.search);
  return { query: matchingSearch(applyFilter(app.db.read.selectFrom("products"), filter)) };
}

export async function readAdminProductRows(app: App, ids: number[]): Promise<AdminProductRow[]> {
  const db = app.db.read;
  const rows = await db
    .selectFrom("products")
    .leftJoin("categories", "categories.id", "products.categoryId")
    .leftJoin("featuredProducts", "featuredProducts.productId", "products.id")
    .select([
      "products.id",
      "code",
      "products.name",
      "categories.name as category",
      "categoryId",
      "stock",
      "products.active",
    ])
    .select(["priceKurus", "discountPriceKurus", "priceHidden", "featuredProducts.productId as featuredId"])
    .where("products.id", "in", anyOf(ids))
    .execute();
  const coverOf = await coversOfProducts(db, ids);
  // The panel shows a product's own price, without today's campaigns.
  const priceFor = await pricesWithPast(app, rows, [], app.now());
  return inOrderOf(ids, rows).map((row) => ({
    id: row.id,
    code: row.code,
    name: row.name,
    category: row.category,
    price: priceFor(row) ?? { netKurus: row.discountPriceKurus ?? row.priceKurus, wasKurus: null },
    priceHidden: row.priceHidden === 1,
    stock: row.stock,
    active: row.active === 1,
    featured: row.featuredId !== null,
    cover: coverOf(row.id),
  }));
}

export async function findAdminProductRow(app: App, id: number): Promise<AdminProductRow | null> {
  const [row] = await readAdminProductRows(app, [id]);
  return row ?? null;
}

export function countAdminProducts(db: Reader): Promise<number> {
  return countOf(db.selectFrom("products"));
}

export function countProductsWithoutPhoto(db: Reader): Promise<number> {
  return countOf(lackingPhoto(db.selectFrom("products")));
}

/** Active categories, and the one that the product is in even if it is not. */
export async function getProductFormOptions(
  app: App,
  ownCategoryId: number | null = null,
): Promise<ProductFormOptions> {
  return {
    categories: (await listCategoryOptions(app.db.read)).filter(
      ({ id, active }) => active || id === ownCategoryId,
    ),
    finishes: await listFinishes(app.db.read),
    siteVatPercent: (await catalogueSetting.get(app)).vatPercent,
  };
}

function applyFilter(
  products: ProductQuery,
  { category, status, stock, withoutPhoto }: AdminProductFilter,
): ProductQuery {
  let query = products;
  if (category) query = query.where("categoryId", "is", category === "none" ? null : category);
  if (status) query = query.where("active", "=", status === "active" ? 1 : 0);
  if (stock === "in") query = query.where("stock", ">", 0);
  if (stock === "out") query = query.where("stock", "=", 0);
  if (stock === "untracked") query = query.where("stock", "is", null);
  return withoutPhoto ? lackingPhoto(query) : query;
}

function lackingPhoto(products: ProductQuery): ProductQuery {
  return products.where((eb) =>
    eb.not(
      eb.exists(eb.selectFrom("productPhotos").select("position").whereRef("productId", "=", "products.id")),
    ),
  );
}
