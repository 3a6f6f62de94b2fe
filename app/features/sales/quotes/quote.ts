import type { Tables } from "@database/tables";
import { href, type Href } from "~/lib/href";
import type { Language } from "~/lib/language";
import { inAreas, type Area, type Placed } from "./areas";
import { DOMESTIC, type Basis } from "./export-terms";
import type { Loss } from "./loss";
import { withPicks, type Role } from "./options";
import type { Order } from "./order";
import type { PaymentPlan } from "./payment-plan";
import type { OverallDiscount, PricedLine } from "./totals";
import type { Unit } from "./units";

/** Of a basket and of a quote. */
export const MAX_LINES = 500;
export const MAX_LINE_NOTE_LENGTH = 200;
/** The revision that holds what the buyer asked for. */
export const REQUEST = 0;

export type StoredStatus = Tables["quotes"]["status"];
export type QuoteStatus = StoredStatus | "expired";
export type Answer = NonNullable<Tables["quoteRevisions"]["answer"]>;

export interface CustomerDetails {
  name: string;
  phone: string;
  email: string;
  company: string;
  city: string;
  address: string;
  taxOffice: string;
  taxNumber: string;
}

export interface Seller {
  name: string;
  tradeName: string;
  mersisNumber: string;
  taxOffice: string;
  taxNumber: string;
  /** The account for the quote's currency. */
  iban: string;
  swift?: string;
  phone: string;
  email: string;
  address: string;
  /** The logo is drawn for a dark ground. */
  hasLightLogo: boolean;
  /** These are the sample's details, so the document is marked as a sample. */
  isSample: boolean;
}

export interface Salesperson {
  name: string;
  phone: string;
}

export interface Parties {
  seller: Seller;
  customer: CustomerDetails;
  /** Revisions from 0.1.0 have neither of these, and are still printed without them. */
  salesperson?: Salesperson | null;
  hasSignatures?: boolean;
}

export interface QuoteLine extends PricedLine, Placed {
  /** Null for a free line, and once the product is deleted. */
  productId: number | null;
  variantId: number | null;
  code: string;
  name: string;
  /** The variant's values, as they were worded when the line was made. */
  variant: string;
  finish: string;
  photoId: string | null;
  note: string;
  unit: Unit;
  role: Role;
  /** As they are printed. */
  dimensions: string;
  description: string;
  /** The seller departed from the catalogue here, which a re-issue respects. */
  byHand?: { price: boolean; vat: boolean };
  /** Set in English, where its product's name has no translation. */
  lang?: "tr";
}

export const BLANK_LINE: QuoteLine = {
  productId: null,
  variantId: null,
  code: "",
  name: "",
  variant: "",
  finish: "",
  photoId: null,
  note: "",
  unit: "piece",
  role: "required",
  dimensions: "",
  description: "",
  area: "",
  multiplier: 1,
  quantity: 1,
  unitKurus: null,
  discountSteps: [],
  vatPercent: 0,
};

export interface Terms {
  validDays: number;
  leadTime: string;
  paymentTerms: string;
  paymentPlan: PaymentPlan | null;
  remarks: string;
}

/** All that the seller edits in a revision. */
export interface Offer extends Terms, Basis {
  /** Of its mail, and of the link that the buyer is given. */
  language: Language;
  /** As `settledLines` gives them. */
  lines: QuoteLine[];
  areas: Area[];
  discount: OverallDiscount;
}

export interface Sending extends Parties {
  at: number;
  /** The first instant at which it can no longer be accepted: a midnight in Istanbul. */
  expiresAt: number;
  logoId: string | null;
}

export interface PickedLine {
  place: number;
  label: string;
}

export interface Reply {
  answer: Answer;
  note: string;
  at: number;
  /** The options that were picked when it was given, if any. */
  picks?: PickedLine[];
}

/** What the catalogue said of a revision's lines and terms, frozen with it. */
export interface Facts {
  /** By the Turkish wording. A name's key starts with its line's code. */
  english?: Record<string, string>;
  /** Of one piece, by code. */
  loads?: Record<string, [kilograms: number | null, cubicMetres: number | null]>;
}

export interface Revision extends Offer {
  id: number;
  facts: Facts;
  revision: number;
  /** The places of the options that the buyer picked on accepting. */
  picks: number[];
  /** Null for the request and for a draft. */
  sending: Sending | null;
  /** Oldest first. The last one stands. */
  replies: Reply[];
  /** For a draft: the customer's details before it. */
  formerCustomer: CustomerDetails | null;
}

export interface Quote {
  id: number;
  token: string;
  number: string | null;
  status: QuoteStatus;
  customer: CustomerDetails;
  neededBy: string | null;
  note: string;
  messageId: number | null;
  /** For the panel alone. */
  customerId: number | null;
  assigneeId: number | null;
  privateNotes: string;
  /** The day of the next reminder. */
  followUpOn: string | null;
  isSample: boolean;
  version: number;
  createdAt: number;
  request: Revision | null;
  /** Oldest first. Each supersedes those before it, but an accepted one stays in force until a later one is accepted. */
  sent: (Revision & { sending: Sending })[];
  draft: Revision | null;
  /** From its first acceptance on, after which the status stays `accepted`. */
  order: Order | null;
  /** While an offer is declined, withdrawn or expired. */
  loss: Loss | null;
}

/** The revision that the order is for. A later one may be in draft, or await its answer. */
export function orderedRevision({
  order,
  sent,
}: Pick<Quote, "order" | "sent">): Quote["sent"][number] | null {
  return sent.find(({ id }) => id === order?.revisionId) ?? null;
}

/** The last revision that was sent, if it would change the order. It may have lapsed or been declined. */
export function amendingRevision({
  order,
  sent,
}: Pick<Quote, "order" | "sent">): Quote["sent"][number] | null {
  const last = sent.at(-1);
  return order && last && last.id !== order.revisionId ? last : null;
}

/** With what follows from the areas and the picks, which is not stored: each line's multiplier, and whether it counts. */
export function settledLines(
  { lines, areas }: Pick<Offer, "lines" | "areas">,
  picks: number[] = [],
): QuoteLine[] {
  return withPicks(inAreas(lines, areas), picks);
}

/** What tells two lines of one product apart: its code, its variant and its finishes. */
export function lineDetail({
  code,
  variant,
  finish,
}: Pick<QuoteLine, "code" | "variant" | "finish">): string {
  return [code, variant, finish].filter(Boolean).join(" · ");
}

/** Names a line away from its table. */
export function lineLabel(line: QuoteLine): string {
  return (line.area && `${line.area}: `) + [line.name, lineDetail(line)].filter(Boolean).join(" · ");
}

export function pickedLines(lines: QuoteLine[], picks: number[]): PickedLine[] {
  return picks.flatMap((place) => (lines[place] ? { place, label: lineLabel(lines[place]) } : []));
}

/** What was picked with the last answer. */
export function lastPicks({ replies }: Pick<Revision, "replies">): number[] {
  return replies.at(-1)?.picks?.map(({ place }) => place) ?? [];
}

export function lastAnswer(revision: Revision | undefined): Answer | undefined {
  return revision?.replies.at(-1)?.answer;
}

export function quotePath(token: string): Href {
  return href("/quotes/:token", { token });
}

/** The offer that stands for the quote: the order's, the last that was sent, or else the one in hand. */
export function leadingOffer(
  quote: Pick<Quote, "order" | "sent" | "draft" | "request">,
): Pick<Offer, "currency" | "language"> {
  return orderedRevision(quote) ?? quote.sent.at(-1) ?? quote.draft ?? quote.request ?? DOMESTIC;
}
