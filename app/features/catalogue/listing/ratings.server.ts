import { sql, type SelectQueryBuilder } from "kysely";
import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import type { Tables } from "@database/tables";

export interface Rating {
  /** The average, to one decimal. */
  stars: number;
  total: number;
}

type ReviewQuery = SelectQueryBuilder<Tables, "reviews", object>;

/** What a visitor may see of this table. */
export function publicReviews(db: Reader): ReviewQuery {
  return db.selectFrom("reviews").where("status", "=", "approved");
}

/** The function that it returns gives null for a product that none of `reviews` is about. */
export async function ratingsOf(
  reviews: ReviewQuery,
  productIds: number[],
): Promise<(productId: number) => Rating | null> {
  const rows = await reviews
    .select(["productId", sql<number>`sum(stars)`.as("sum"), sql<number>`count(*)`.as("total")])
    .where("productId", "in", anyOf(productIds))
    .groupBy("productId")
    .execute();
  const ratings = new Map(
    rows.map(({ productId, sum, total }) => [
      productId,
      { stars: Math.round((sum * 10) / total) / 10, total },
    ]),
  );
  return (productId) => ratings.get(productId) ?? null;
}
