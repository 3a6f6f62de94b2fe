import type { Reader } from "@database/connection";
import { productsUnder } from "~/features/catalogue/category-tree/queries.server";
import { listIds } from "~/features/catalogue/products/queries.server";
import { getProductIndex } from "~/features/catalogue/search/product-index.server";
import { sizeOf } from "~/features/catalogue/search/product-set";
import type { App } from "~/platform/app.server";

/** By category, for those that list any. */
export async function countListedProducts(app: App): Promise<Record<number, number>> {
  const index = await getProductIndex(app);
  const counts: Record<number, number> = {};
  for (const [id, set] of index.categories) if (id !== null) counts[id] = sizeOf(set);
  return counts;
}

export function productIdsInCategories(db: Reader, categoryIds: number[]): Promise<number[]> {
  return listIds(productsUnder(db, categoryIds));
}
