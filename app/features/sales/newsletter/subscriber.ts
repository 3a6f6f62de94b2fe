import { oneOf } from "~/lib/collections";
import { searchText } from "~/lib/list-query";
import { requestedPage } from "~/lib/paging";

export const NEWSLETTER_FORM = "newsletter";
export const UNSUBSCRIBE_FORM = "leaving";
export const MAX_NAME_LENGTH = 100;
export const MAX_NOTE_LENGTH = 300;

/** Where a consent or a withdrawal was made. */
export type ConsentSource = "website" | "confirmation" | "link" | "panel" | "erasure";

export interface Subscription {
  email: string;
  name: string;
}

export interface Subscriber extends Subscription {
  id: number;
  active: boolean;
  isSample: boolean;
  createdAt: number;
  unsubscribedAt: number | null;
}

export interface Consent {
  id: number;
  /** False for a withdrawal. */
  given: boolean;
  source: ConsentSource;
  wording: string;
  ipAddress: string | null;
  at: number;
}

/** The consents not yet reported to İYS. */
export interface IysBacklog {
  total: number;
  since: number;
}

export interface SubscriberFilter {
  search: string;
  status: "active" | "inactive" | null;
  page: number;
}

export function parseSubscriberFilter(query: URLSearchParams): SubscriberFilter {
  return {
    search: searchText(query),
    status: oneOf(["active", "inactive"], query.get("status")),
    page: requestedPage(query),
  };
}
