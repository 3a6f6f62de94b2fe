import type { Reader } from "@database/connection";
import { filledSections } from "~/features/sales/quotes/areas";
import { effectivePicks, hasOptions } from "~/features/sales/quotes/options";
import { findQuote } from "~/features/sales/quotes/queries.server";
import { lastPicks, pickedLines, quotePath, type Quote } from "~/features/sales/quotes/quote";
import { quantityText } from "~/features/sales/quotes/units";
import { formatDateTime, formatLongDate, startOf } from "~/lib/dates";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { findPictures } from "~/platform/files/images.server";
import { amendmentView, type AmendmentView } from "./amendment.server";
import { given, type AreaHeading, type Detail, type Item, type QuoteDocument } from "./document";
import { lastValidDay, buildQuoteDocument } from "./document.server";
import { itemOf } from "./figures.server";
import {
  currentRevision,
  sentRevision,
  offerStateOf,
  stepsOf,
  type Sent,
  type OfferState,
  type Step,
} from "./offer-state";
import { headingOf } from "./sections.server";

export interface ProgressView {
  kind: "progress";
  title: string;
  text: string;
  /** Empty once the request is closed. */
  stages: { label: string; time: string; state: "done" | "current" | "ahead" }[];
  sections: { heading: AreaHeading | null; items: (Item & { quantity: string })[] }[];
  details: Detail[];
}

export interface OfferView {
  kind: "offer";
  token: string;
  path: string;
  revision: number;
  paper: QuoteDocument;
  standing: OfferState;
  title: string;
  text: string;
  /** What the buyer wrote with each change request, oldest first. */
  notes: string[];
  steps: Step[];
  /** The offer has options, and can still be accepted. */
  canPick: boolean;
  /** The places of the options that are ticked and not yet accepted, and their names. */
  picks: number[];
  picked: string[];
  amendment: AmendmentView | null;
  /** Newest first. */
  revisions: { revision: number; date: string; isCurrent: boolean }[];
}

/** All that the holder of a link may see. It is built field by field, so nothing private can come along. */
export async function findBuyerView(
  app: App,
  token: string,
  revision: number | null,
  picks: number[] = [],
): Promise<ProgressView | OfferView | null> {
  const now = app.now();
  const quote = await findQuote(app.db.read, { token }, now);
  if (!quote) return null;
  const offer = sentRevision(quote, revision, now);
  // The bare link opens with what the buyer had ticked when they asked for a change.
  if (offer) return offerView(app.db.read, quote, offer, now, revision === null ? lastPicks(offer) : picks);
  return revision === null ? progressView(app.db.read, quote) : null;
}

async function offerView(
  db: Reader,
  quote: Quote,
  offer: Sent,
  now: number,
  wanted: number[],
): Promise<OfferView> {
  const standing = offerStateOf(quote, offer, now);
  const steps = stepsOf(standing, offer, now);
  const canPick = steps.includes("accept") && hasOptions(offer.lines);
  const picks = canPick ? effectivePicks(offer.lines, wanted) : [];
  const { replies, sending } = offer;
  const isAnswered = standing === "accepted" || standing === "declined";
  const date = isAnswered
    ? formatLongDate(replies.at(-1)?.at ?? sending.at)
    : lastValidDay(sending.expiresAt);
  const paper = await buildQuoteDocument(db, quote, offer, now, { picks });
  const amendment = amendmentView(quote, offer, picks, now);
  const isInForceOrPast = standing === "accepted" || standing === "cancelled" || standing === "superseded";
  const textOf = (part: "title" | "text"): string =>
    amendment && !isInForceOrPast
      ? t(`paper:amendment.standing.${standing}.${part}`, { date })
      : t(`paper:standing.${standing}.${part}`, { date });
  const current = currentRevision(quote, now);
  return {
    kind: "offer",
    token: quote.token,
    path: quotePath(quote.token),
    revision: offer.revision,
    paper,
    amendment,
    standing,
    title: textOf("title"),
    text: textOf("text"),
    // Only a change request's: with a final answer the seller may have recorded a note of their own.
    notes: replies.flatMap(({ answer, note }) => (answer === "change" && note ? note : [])),
    steps,
    canPick,
    picks,
    picked: pickedLines(offer.lines, picks).map(({ label }) => label),
    revisions: quote.sent
      .map((sent) => ({
        revision: sent.revision,
        date: formatLongDate(sent.sending.at),
        isCurrent: sent === current,
      }))
      .toReversed(),
  };
}

async function progressView(db: Reader, quote: Quote): Promise<ProgressView> {
  const { status, request, neededBy, note, createdAt } = quote;
  const phase = status === "closed" || status === "preparing" ? status : "new";
  const lines = request?.lines ?? [];
  const hasAreas = lines.some((line) => line.area);
  const pictures = await findPictures(
    db,
    lines.map((line) => line.photoId),
  );
  const stages: ProgressView["stages"] = [
    { label: t("paper:progress.steps.received"), time: formatDateTime(createdAt), state: "done" },
    { label: t("paper:progress.steps.preparing"), time: "", state: phase === "new" ? "ahead" : "current" },
    { label: t("paper:progress.steps.ready"), time: "", state: "ahead" },
  ];
  const details = [
    { label: t("site:basket.request.neededBy"), value: neededBy ? formatLongDate(startOf(neededBy)) : "" },
    { label: t("site:basket.request.note"), value: note },
  ];
  return {
    kind: "progress",
    title: t(`paper:progress.${phase}.title`),
    text: t(`paper:progress.${phase}.text`),
    stages: phase === "closed" ? [] : stages,
    sections: filledSections(lines, request?.areas ?? []).map((section) => ({
      heading: hasAreas
        ? { ...headingOf(section), hint: section.multiplier > 1 ? t("paper:progress.each") : "" }
        : null,
      items: section.lines.map(({ line }) => ({
        ...itemOf(line, pictures),
        quantity: quantityText(line.quantity, line.unit),
      })),
    })),
    // On a quote that the seller started, these are not the buyer's own words.
    details: request ? given(details) : [],
  };
}
