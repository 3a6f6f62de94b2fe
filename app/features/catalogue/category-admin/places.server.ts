import { sql } from "kysely";
import type { Reader } from "@database/connection";
import { productsUnder } from "~/features/catalogue/category-tree/queries.server";
import { allProducts } from "~/features/catalogue/products/queries.server";
import { coversOfProducts } from "~/features/catalogue/products/stored.server";
import { getProductIndex } from "~/features/catalogue/search/product-index.server";
import { has } from "~/features/catalogue/search/product-set";
import { searchProducts } from "~/features/catalogue/search/queries.server";
import { onPage, pagingFor, type Paging } from "~/lib/paging";
import type { App } from "~/platform/app.server";
import type { PlacedRow } from "./place-list";

export interface ProductOrder {
  /** All that the category lists, inactive products included, in the order of its page. */
  ids: number[];
  /** How many of the first ones the owner has placed. */
  placedCount: number;
}

export interface ProductOrderPage {
  products: (PlacedRow & { isPlaced: boolean })[];
  paging: Paging;
  total: number;
  placedCount: number;
}

/** The place of a product that has left the category is ignored. */
export async function readProductOrder(db: Reader, categoryId: number): Promise<ProductOrder> {
  const rows = await productsUnder(db, [categoryId])
    .leftJoin("categoryPlaces as place", (join) =>
      join.onRef("place.productId", "=", "products.id").on("place.categoryId", "=", categoryId),
    )
    .select(["products.id", "place.position"])
    .orderBy(sql`place.position asc nulls last`)
    .orderBy("sortKey")
    .orderBy("products.id")
    .execute();
  return {
    ids: rows.map(({ id }) => id),
    placedCount: rows.filter(({ position }) => position !== null).length,
  };
}

/** A search narrows the rows, which keep their places in the whole list. */
export async function listProductOrder(
  app: App,
  categoryId: number,
  search: string,
  page: number,
): Promise<ProductOrderPage> {
  const db = app.db.read;
  const { ids, placedCount } = await readProductOrder(db, categoryId);
  const index = await getProductIndex(app);
  const { set } = await searchProducts(app, index, search);
  const matching = ids
    .map((id, at) => ({ id, place: at + 1 }))
    .filter(({ id }) => has(set, index.positions[id] ?? -1));
  const paging = pagingFor(page, matching.length);
  const shown = onPage(matching, paging);
  const shownIds = shown.map(({ id }) => id);
  const rows = await allProducts(db, shownIds).select(["id", "name", "code", "active"]).execute();
  const coverOf = await coversOfProducts(db, shownIds);
  const products = shown.flatMap(({ id, place }) =>
    rows
      .filter((row) => row.id === id)
      .map(({ name, code, active }) => ({
        id,
        place,
        name,
        caption: code,
        active: active === 1,
        picture: coverOf(id),
        isPlaced: place <= placedCount,
      })),
  );
  return { products, paging, total: ids.length, placedCount };
}
