import type { Tables } from "@database/tables";
import { quotePath } from "~/features/sales/quotes/quote";
import { oneOf } from "~/lib/collections";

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
  return `${quotePath(token)}/reviews`;
}

export function reviewFormName(productId: number): string {
  return `review-${productId}`;
}

export function requestedStatus(query: URLSearchParams): ReviewStatus {
  return oneOf(STATUSES, query.get("tab")) ?? "pending";
}
