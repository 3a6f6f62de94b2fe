import type { Reader } from "@database/connection";
import { catalogueLines } from "~/features/quotes/catalogue-lines.server";
import type { Offer, Quote, QuoteLine } from "~/features/quotes/quote";
import { quoteTermsSetting } from "~/features/quotes/settings.server";
import { NO_DISCOUNT } from "~/features/quotes/totals";
import { canReissue } from "./desk";

export async function blankOffer(db: Reader): Promise<Offer> {
  return { ...(await quoteTermsSetting.read(db)).value, lines: [], discount: NO_DISCOUNT };
}

/** What the editor opens with. Nothing is written until it is saved. */
export async function offerToEdit(db: Reader, quote: Quote, now: number): Promise<Offer> {
  const latest = quote.draft ?? quote.sent.at(-1);
  if (latest) return latest;
  const asked = quote.request?.lines ?? [];
  const repriced = await atTodaysPrices(db, asked, now);
  // A price that stood at the request stays, whatever the catalogue says now.
  const lines = asked.map((line, index) => (line.unitKurus === null ? (repriced[index] ?? line) : line));
  return { ...(await blankOffer(db)), lines };
}

/** The draft or else, for an expired quote, its last revision at today's prices. */
export async function offerToSend(db: Reader, quote: Quote, now: number): Promise<Offer | null> {
  if (quote.draft) return quote.draft;
  const last = quote.sent.at(-1);
  if (!last || !canReissue(quote, now)) return null;
  return { ...last, lines: await atTodaysPrices(db, last.lines, now) };
}

/** A line keeps its price when the catalogue has none for it. */
async function atTodaysPrices(db: Reader, lines: QuoteLine[], now: number): Promise<QuoteLine[]> {
  const lineOf = await catalogueLines(
    db,
    lines.flatMap((line) => line.productId ?? []),
    "seller",
    now,
  );
  return lines.map((line) => {
    const { productId, quantity, note } = line;
    const today = productId === null ? null : lineOf({ productId, finishId: null, quantity, note });
    return today?.unitKurus ? { ...line, unitKurus: today.unitKurus, vatPercent: today.vatPercent } : line;
  });
}
