import type { Reader } from "@database/connection";
import { joined, type Detail, type QuoteDocument } from "~/features/sales/quote-document/document";
import { sentRevision } from "~/features/sales/quote-document/offer-state";
import type { OfferView } from "~/features/sales/quote-document/queries.server";
import { findQuote } from "~/features/sales/quotes/queries.server";
import { settledLines, type Offer } from "~/features/sales/quotes/quote";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { Refusal } from "~/platform/refusal";
import { withPictures } from "./pictures.server";
import type { Schedule } from "./schedule";

/** It takes its marks and its wording from the offer's document, so that it says what the PDF does. */
export async function quoteSchedule(
  db: Reader,
  { areas, lines, discount, currency }: Offer,
  paper: QuoteDocument,
): Promise<Schedule> {
  const parties = [paper.seller, paper.customer].map(({ label, name }) => ({ label, value: name }));
  return {
    fileName: paper.fileName.replace(/pdf$/, "xlsx"),
    title: joined([t("paper:schedule.title"), joined([paper.title, paper.number], " ")]),
    subtitle: joined([...parties, ...paper.dates].map(worded)),
    marks: paper.marks.map(({ word, text }) => worded({ label: word, value: text })),
    areas,
    lines: await withPictures(db, lines),
    discount,
    currency,
    pricesNote: paper.pricesNote,
    notes: [t("paper:schedule.notes.quote"), ...paper.terms.map(worded)],
  };
}

/** Of the revision on the buyer's page, with what is ticked there. */
export async function buyerSchedule(
  app: App,
  { token, revision, picks, paper }: OfferView,
): Promise<Schedule> {
  const quote = await findQuote(app.db.read, { token }, app.now());
  const offer = quote && sentRevision(quote, revision, app.now());
  if (!offer) throw new Refusal(t("paper:answer.refused.unknown"));
  const lines = picks.length > 0 ? settledLines(offer, picks) : offer.lines;
  return quoteSchedule(app.db.read, { ...offer, lines }, paper);
}

function worded({ label, value }: Detail): string {
  return `${label}: ${value}`;
}
