import type { Answer, Quote } from "~/features/quotes/quote";

export type Sent = Quote["sent"][number];
export type Standing = "open" | "change" | "expired" | "accepted" | "declined" | "superseded";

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

/** By default the last. A quote that is set aside as spam shows none. */
export function sentRevision(quote: Quote, revision: number | null): Sent | undefined {
  if (quote.status === "spam") return undefined;
  return revision === null ? quote.sent.at(-1) : quote.sent.find((sent) => sent.revision === revision);
}

export function standingOf({ status, sent }: Quote, offer: Sent, now: number): Standing {
  if (offer.id !== sent.at(-1)?.id) return "superseded";
  if (status === "accepted" || status === "declined") return status;
  const answer = offer.reply?.answer;
  // The seller may be drafting again after an answer, which stands until that draft is sent.
  if (answer && status === "preparing") return answer;
  return now >= offer.sending.expiresAt ? "expired" : "open";
}

export function stepsOf(standing: Standing, offer: Sent, now: number): Step[] {
  if (standing === "expired") return ["renew"];
  if (standing !== "open" && standing !== "change") return [];
  return now >= offer.sending.expiresAt ? ["change"] : ["accept", "change", "decline"];
}
