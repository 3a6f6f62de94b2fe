import type { Reader } from "@database/connection";
import { countOf } from "@database/expressions";
import { productName } from "~/features/catalogue/products/queries.server";
import { coversOfProducts } from "~/features/catalogue/products/stored.server";
import { offsetOf, PAGE_SIZE, pagingFor, type Paging } from "~/lib/paging";
import type { Picture } from "~/lib/picture";
import { reviewOf } from "./queries.server";
import type { Review, ReviewStatus } from "./review";

export interface AdminReview extends Review {
  status: ReviewStatus;
  product: { id: number; name: string; cover: Picture | null };
  quote: { id: number; number: string | null; customer: string };
}

export interface ReviewList {
  reviews: AdminReview[];
  paging: Paging;
  counts: Record<ReviewStatus, number>;
}

export function countReviews(db: Reader, status: ReviewStatus): Promise<number> {
  return countOf(db.selectFrom("reviews").where("status", "=", status));
}

export async function listAdminReviews(db: Reader, status: ReviewStatus, page: number): Promise<ReviewList> {
  const counts = {
    pending: await countReviews(db, "pending"),
    approved: await countReviews(db, "approved"),
    rejected: await countReviews(db, "rejected"),
  };
  const paging = pagingFor(page, counts[status]);
  const rows = await db
    .selectFrom("reviews")
    .innerJoin("quotes", "quotes.id", "quoteId")
    .selectAll("reviews")
    .select([productName().as("productName"), "quotes.number", "quotes.name as customer"])
    .where("reviews.status", "=", status)
    .orderBy("reviews.createdAt", "desc")
    .orderBy("reviews.id", "desc")
    .limit(PAGE_SIZE)
    .offset(offsetOf(paging))
    .execute();
  const coverOf = await coversOfProducts(
    db,
    rows.map(({ productId }) => productId),
  );
  const reviews = rows.map((row) => ({
    ...reviewOf(row),
    status,
    product: { id: row.productId, name: row.productName, cover: coverOf(row.productId) },
    quote: { id: row.quoteId, number: row.number, customer: row.customer },
  }));
  return { reviews, paging, counts };
}

export function findReviewer(db: Reader, id: number): Promise<{ name: string } | undefined> {
  return db.selectFrom("reviews").select("name").where("id", "=", id).executeTakeFirst();
}
