import type { Tables } from "@database/tables";
import { oneOf } from "~/lib/collections";
import { href } from "~/lib/href";

export const MAX_NAME_LENGTH = 50;
export const MAX_TEXT_LENGTH = 1000;

export type ReviewStatus = Tables["reviews"]["status"];
export const STATUSES = ["pending", "approved", "rejected"] as const satisfies ReviewStatus[];

/** What a customer typed. */
export interface ReviewDraft {
  stars: number;
  name: string;
  text: string;
}

export interface Review extends ReviewDraft {
  id: number;
  isSample: boolean;
  createdAt: number;
}

export function reviewsPath(token: string): string {
  return href("/quotes/:token/reviews", { token });
}

export function reviewFormName(productId: number): string {
  return `review-${productId}`;
}

export function requestedStatus(query: URLSearchParams): ReviewStatus {
  return oneOf(STATUSES, query.get("tab")) ?? "pending";
}
