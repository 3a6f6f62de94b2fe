import type { Reader } from "@database/connection";
import { quantitiesOf } from "~/features/sales/quotes/quantities";
import { catalogueLines } from "~/features/sales/quotes/catalogue-lines.server";
import type { Offer, Quote, QuoteLine } from "~/features/sales/quotes/quote";
import { quoteTermsSetting } from "~/features/sales/quotes/settings.server";
import { NO_DISCOUNT } from "~/features/sales/quotes/totals";
import { canReissue } from "./quote-rules";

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

/** Which prices and KDV rates a re-issue takes from the catalogue: those that came from it, or all. */
export type Repricing = "kept" | "catalogue";

/** The draft or else, for an expired quote, its last revision at today's prices. */
export async function offerToSend(
  db: Reader,
  quote: Quote,
  now: number,
  prices: Repricing,
): Promise<Offer | null> {
  if (quote.draft) return quote.draft;
  const last = quote.sent.at(-1);
  if (!last || !canReissue(quote, now)) return null;
  const today = await atTodaysPrices(db, last.lines, now);
  const lines = last.lines.map((line, index) => {
    const listed = today[index] ?? line;
    if (prices === "catalogue" || !line.byHand) return listed;
    return {
      ...line,
      unitKurus: (line.byHand.price ? line : listed).unitKurus,
      vatPercent: (line.byHand.vat ? line : listed).vatPercent,
    };
  });
  return { ...last, lines };
}

/** A value that the editor opened with keeps its origin. Any other is by hand unless the catalogue has it. */
export async function markedByHand(
  db: Reader,
  offer: Offer,
  opened: QuoteLine[],
  now: number,
): Promise<Offer> {
  const listedOf = await catalogueLineOf(db, offer.lines, now);
  const lines = offer.lines.map((line) => {
    const listed = listedOf(line);
    if (!listed) return line;
    const isByHand = (field: "unitKurus" | "vatPercent", mark: "price" | "vat"): boolean => {
      const same = opened.find((old) => old.productId === line.productId && old[field] === line[field]);
      return same ? (same.byHand?.[mark] ?? false) : line[field] !== listed[field];
    };
    return { ...line, byHand: { price: isByHand("unitKurus", "price"), vat: isByHand("vatPercent", "vat") } };
  });
  return { ...offer, lines };
}

/** A line keeps its price when the catalogue has none for it. */
async function atTodaysPrices(db: Reader, lines: QuoteLine[], now: number): Promise<QuoteLine[]> {
  const listedOf = await catalogueLineOf(db, lines, now);
  return lines.map((line) => {
    const today = listedOf(line);
    if (!today?.unitKurus) return line;
    return { ...line, unitKurus: today.unitKurus, vatPercent: today.vatPercent, byHand: undefined };
  });
}

async function catalogueLineOf(
  db: Reader,
  lines: QuoteLine[],
  now: number,
): Promise<(line: QuoteLine) => QuoteLine | null> {
  const productIds = lines.flatMap((line) => line.productId ?? []);
  const lineOf = await catalogueLines(db, productIds, "seller", now);
  const quantityOf = quantitiesOf(lines);
  return ({ productId, variantId, quantity, note }) =>
    productId === null
      ? null
      : lineOf({ productId, variantId, finishIds: [], quantity, note }, quantityOf(productId));
}
