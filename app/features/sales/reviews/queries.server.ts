import type { Selectable } from "kysely";
import type { Reader } from "@database/connection";
import { countOf } from "@database/expressions";
import type { Tables } from "@database/tables";
import { publicReviews, ratingsOf, type Rating } from "~/features/catalogue/listing/ratings.server";
import { orderedRevision, lineDetail, type Quote, type QuoteLine } from "~/features/sales/quotes/quote";
import { offsetOf, pagingFor, type Paging } from "~/lib/paging";
import type { Picture } from "~/lib/picture";
import { findPictures } from "~/platform/files/images.server";
import type { Review } from "./review";

export interface ReviewPage {
  reviews: Review[];
  paging: Paging;
}

export interface Purchase {
  productId: number;
  name: string;
  /** The code and values of each variant that was ordered. */
  detail: string;
  picture: Picture | null;
  /** A rejected review looks the same as a pending one. */
  review: (Review & { isPublished: boolean }) | null;
}

/** Picks fields explicitly, because the result is sent to visitors. */
export function reviewOf(row: Selectable<Tables["reviews"]>): Review {
  const { id, stars, name, text, createdAt } = row;
  return { id, stars, name, text, createdAt, isSample: row.isSample === 1 };
}

export async function listPublicReviews(
  db: Reader,
  productId: number,
  page: number,
  pageSize: number,
): Promise<ReviewPage> {
  const reviews = publicReviews(db).where("productId", "=", productId);
  const paging = pagingFor(page, await countOf(reviews), pageSize);
  const rows = await reviews
    .selectAll()
    .orderBy("createdAt", "desc")
    .orderBy("id", "desc")
    .limit(pageSize)
    .offset(offsetOf(paging, pageSize))
    .execute();
  return { reviews: rows.map(reviewOf), paging };
}

/** The rating for structured data. */
export async function ratingWithoutSamples(db: Reader, productId: number): Promise<Rating | null> {
  return (await ratingsOf(publicReviews(db).where("isSample", "=", 0), [productId]))(productId);
}

/** An order from before there were stages may long since have been delivered. */
function boughtLines(quote: Quote): QuoteLine[] {
  const { order } = quote;
  if (!order || order.cancellation || (order.stage !== "delivered" && !order.predatesStages)) return [];
  return orderedRevision(quote)?.lines.filter((line) => !line.isLeftOut) ?? [];
}

/** One line for each product of a delivered order that still exists, however many finishes were ordered. */
export function rateableLines(quote: Quote): (QuoteLine & { productId: number })[] {
  const lines = boughtLines(quote);
  return lines.flatMap(({ productId, ...line }, index) =>
    productId !== null && lines.findIndex((other) => other.productId === productId) === index
      ? [{ ...line, productId }]
      : [],
  );
}

export async function listPurchases(db: Reader, quote: Quote): Promise<Purchase[]> {
  const lines = rateableLines(quote);
  const rows = await db.selectFrom("reviews").selectAll().where("quoteId", "=", quote.id).execute();
  const pictures = await findPictures(
    db,
    lines.map(({ photoId }) => photoId),
  );
  return lines.map(({ productId, name, photoId }) => {
    const row = rows.find((review) => review.productId === productId);
    const review = row ? { ...reviewOf(row), isPublished: row.status === "approved" } : null;
    const ordered = boughtLines(quote).filter((line) => line.productId === productId);
    const details = new Set(ordered.map((line) => lineDetail({ ...line, finish: "" })));
    return {
      productId,
      name,
      detail: [...details].join("; "),
      picture: pictures.get(photoId) ?? null,
      review,
    };
  });
}
