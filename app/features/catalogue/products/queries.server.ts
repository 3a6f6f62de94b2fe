import { sql, type RawBuilder, type SelectQueryBuilder } from "kysely";
import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import type { Tables } from "@database/tables";
import { foldCase } from "~/lib/turkish-text";

/** A read that the caller may narrow, join and choose the columns of. */
export type ProductQuery = SelectQueryBuilder<Tables, "products", object>;

export interface NamedProduct {
  id: number;
  code: string;
  name: string;
}

export const IS_PUBLIC = sql<boolean>`products.active = 1`;

/** Lists for visitors start here. A page that reads a stored draft, which holds costs, must check `active` itself. */
export function publicProducts(db: Reader): ProductQuery {
  return allProducts(db).where(IS_PUBLIC);
}

/** Inactive ones included. With `ids`, only those. */
export function allProducts(db: Reader, ids?: number[]): ProductQuery {
  const products = db.selectFrom("products");
  return ids ? products.where("products.id", "in", anyOf(ids)) : products;
}

/** Codes are compared without regard to case. */
export function productsWithCodes(db: Reader, codes: string[]): ProductQuery {
  return allProducts(db).where("codeKey", "in", anyOf(codes.map(foldCase)));
}

/** Those that the owner added or edited, as opposed to the sample's. */
export function ownProducts(db: Reader): ProductQuery {
  return allProducts(db).where("products.isSample", "=", 0);
}

export function sampleProducts(db: Reader): ProductQuery {
  return allProducts(db).where("products.isSample", "=", 1);
}

export function listNames(products: ProductQuery): Promise<NamedProduct[]> {
  return products.select(["products.id", "products.code", "products.name"]).execute();
}

export async function listIds(products: ProductQuery): Promise<number[]> {
  return (await products.select("products.id").execute()).map(({ id }) => id);
}

/** For a select on a table that has a `productId`. */
export function productName(): RawBuilder<string> {
  return sql<string>`(select name from products where products.id = productId)`;
}
