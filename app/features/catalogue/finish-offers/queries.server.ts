import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import { allProducts, listIds } from "~/features/catalogue/products/queries.server";

export function productIdsInCategories(db: Reader, categoryIds: number[]): Promise<number[]> {
  return listIds(allProducts(db).where("categoryId", "in", anyOf(categoryIds)));
}
