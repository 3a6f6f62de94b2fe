import {
  amendingRevision,
  lastAnswer,
  orderedRevision,
  type Answer,
  type Quote,
  type Revision,
} from "~/features/sales/quotes/quote";

export type Sent = Quote["sent"][number];
export type OfferState =
  | "open"
  | "change"
  | "expired"
  | "accepted"
  | "declined"
  | "withdrawn"
  | "superseded"
  | "cancelled";
type History = Pick<Quote, "status" | "sent" | "order">;

/** What the buyer can do, each at `/quotes/{token}/{step}`. */
export const STEPS = ["accept", "change", "renew", "decline"] as const;
export type Step = (typeof STEPS)[number];

export const ANSWER_OF: Record<Step, Answer> = {
  accept: "accepted",
  change: "change",
  renew: "change",
  decline: "declined",
};

export const MAX_NOTE_LENGTH = 1000;
export const MAX_CHANGE_REQUESTS = 20;

/** What the bare link shows: the last that was sent or, of an order, a change only while it can be accepted. */
export function currentRevision(quote: History, now: number): Sent | undefined {
  const amending = amendingRevision(quote);
  if (amending && holds(quote, amending, now)) return amending;
  return orderedRevision(quote) ?? quote.sent.at(-1);
}

/** By default the current one. A quote that is set aside as spam shows none. */
export function sentRevision(quote: Quote, revision: number | null, now: number): Sent | undefined {
  if (quote.status === "spam") return undefined;
  return revision === null
    ? currentRevision(quote, now)
    : quote.sent.find((sent) => sent.revision === revision);
}

/** Any of the seller's revisions; by default the newest, which may be a draft. */
export function sellerRevision({ sent, draft }: Quote, revision: number | null): Revision | undefined {
  const all = draft ? [...sent, draft] : sent;
  return all.findLast((each) => revision === null || each.revision === revision);
}

export function offerStateOf({ status, sent, order }: History, offer: Sent, now: number): OfferState {
  if (offer.id === order?.revisionId) return order.cancellation ? "cancelled" : "accepted";
  if (offer.id !== sent.at(-1)?.id) return "superseded";
  if (status === "declined") return status;
  const answer = lastAnswer(offer);
  const isWithdrawn = status === "closed" || order?.amendment === "withdrawn" || Boolean(order?.cancellation);
  if (isWithdrawn && answer !== "declined") return "withdrawn";
  // The seller may be drafting again after an answer, which stands until that draft is sent.
  if (answer) return answer;
  return now >= offer.sending.expiresAt ? "expired" : "open";
}

export function stepsOf(standing: OfferState, offer: Sent, now: number): Step[] {
  if (standing === "expired") return ["renew"];
  if (standing !== "open" && standing !== "change") return [];
  return now >= offer.sending.expiresAt ? ["change"] : ["accept", "change", "decline"];
}

/** The offer is in force: it can be accepted, or it was. */
export function holds(quote: History, offer: Sent, now: number): boolean {
  const standing = offerStateOf(quote, offer, now);
  return standing === "accepted" || stepsOf(standing, offer, now).includes("accept");
}
