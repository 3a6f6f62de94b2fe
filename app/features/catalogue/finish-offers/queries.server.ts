import type { Reader } from "@database/connection";
import { productsUnder } from "~/features/catalogue/category-tree/queries.server";
import { listIds } from "~/features/catalogue/products/queries.server";

export function productIdsInCategories(db: Reader, categoryIds: number[]): Promise<number[]> {
  return listIds(productsUnder(db, categoryIds));
}
