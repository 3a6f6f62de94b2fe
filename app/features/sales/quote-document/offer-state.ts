import { lastAnswer, type Answer, type Quote, type Revision } from "~/features/sales/quotes/quote";

export type Sent = Quote["sent"][number];
export type OfferState = "open" | "change" | "expired" | "accepted" | "declined" | "withdrawn" | "superseded";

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

/** By default the last. A quote that is set aside as spam shows none. */
export function sentRevision(quote: Quote, revision: number | null): Sent | undefined {
  if (quote.status === "spam") return undefined;
  return revision === null ? quote.sent.at(-1) : quote.sent.find((sent) => sent.revision === revision);
}

/** Any of the seller's revisions; by default the newest, which may be a draft. */
export function sellerRevision({ sent, draft }: Quote, revision: number | null): Revision | undefined {
  const all = draft ? [...sent, draft] : sent;
  return all.findLast((each) => revision === null || each.revision === revision);
}

export function offerStateOf(
  { status, sent }: Pick<Quote, "status" | "sent">,
  offer: Sent,
  now: number,
): OfferState {
  if (offer.id !== sent.at(-1)?.id) return "superseded";
  if (status === "accepted" || status === "declined") return status;
  const answer = lastAnswer(offer);
  if (status === "closed" && answer !== "declined") return "withdrawn";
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
export function holds(quote: Pick<Quote, "status" | "sent">, offer: Sent, now: number): boolean {
  const standing = offerStateOf(quote, offer, now);
  return standing === "accepted" || stepsOf(standing, offer, now).includes("accept");
}
