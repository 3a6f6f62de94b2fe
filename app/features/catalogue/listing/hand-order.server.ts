import type { Reader } from "@database/connection";
import type { Order, ProductIndex } from "~/features/catalogue/search/product-index.server";
import { add, emptySet, has, type ProductSet } from "~/features/catalogue/search/product-set";

/** The placed products, and then the rest by name. Null unless one of `listed` has a place. */
export async function readHandOrder(
  db: Reader,
  index: ProductIndex,
  categoryId: number,
  listed: ProductSet,
): Promise<Order | null> {
  const rows = await db
    .selectFrom("categoryPlaces")
    .select("productId")
    .where("categoryId", "=", categoryId)
    .orderBy("position")
    .execute();
  const first = rows
    .map(({ productId }) => index.positions[productId] ?? -1)
    .filter((position) => position >= 0 && has(listed, position));
  if (first.length === 0) return null;

  const order = new Int32Array(index.size);
  const placed = emptySet(index.size);
  order.set(first);
  for (const position of first) add(placed, position);
  let filled = first.length;
  for (const position of index.orders.name) if (!has(placed, position)) order[filled++] = position;
  return order;
}
