import type { Reader } from "@database/connection";

/** In the owner's order, inactive products included. */
export async function listFeaturedIds(db: Reader): Promise<number[]> {
  const rows = await db.selectFrom("featuredProducts").select("productId").orderBy("sortOrder").execute();
  return rows.map((row) => row.productId);
}
