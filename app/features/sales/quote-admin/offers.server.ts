import type { Reader } from "@database/connection";
import { namesOptions } from "~/features/catalogue/products/variant";
import {
  inBasis,
  linesFrom,
  readCatalogue,
  type Catalogue,
} from "~/features/sales/quotes/catalogue-lines.server";
import { DOMESTIC, type Basis } from "~/features/sales/quotes/export-terms";
import { breakQuantitiesOf } from "~/features/sales/quotes/quantities";
import { orderedRevision, type Offer, type Quote, type QuoteLine } from "~/features/sales/quotes/quote";
import { quoteTermsSetting } from "~/features/sales/quotes/settings.server";
import { NO_DISCOUNT, totalsOf } from "~/features/sales/quotes/totals";
import { groupBy, groupsOf } from "~/lib/collections";
import { awaitsAnswer, canReissue, isOpenOffer } from "./quote-rules";

type Priced = Basis & Pick<Offer, "lines">;

export async function blankOffer(db: Reader): Promise<Offer> {
  return {
    ...DOMESTIC,
    ...(await quoteTermsSetting.read(db)).value,
    lines: [],
    areas: [],
    discount: NO_DISCOUNT,
  };
}

/** What the editor opens with. Nothing is written until it is saved. */
export async function offerToEdit(db: Reader, quote: Quote, now: number): Promise<Offer> {
  const ordered = orderedRevision(quote);
  // A change that is still being discussed is carried on; one that was declined or withdrawn is not.
  if (ordered && !quote.draft && !awaitsAnswer(quote)) return asAgreed(ordered);
  const latest = quote.draft ?? quote.sent.at(-1);
  if (latest) return latest;
  const asked = quote.request?.lines ?? [];
  const { currency, rates, language } = quote.request ?? DOMESTIC;
  const catalogue = await catalogueOf(db, asked);
  const repriced = atTodaysPrices(catalogue, { lines: asked, currency, rates, exportTerms: null }, now);
  const { vatPercent } = catalogue;
  const lines = asked.map((line, index) => {
    // The buyer's own words, which start as any free line does.
    if (line.code === "") return { ...line, vatPercent };
    // A price that stood at the request stays, whatever the catalogue says now.
    return line.unitKurus === null ? (repriced[index] ?? line) : line;
  });
  return { ...(await blankOffer(db)), currency, rates, language, lines, areas: quote.request?.areas ?? [] };
}

/** What was bought, as plain lines. Its prices count as set by hand, so that none follows the catalogue unasked. */
function asAgreed(offer: Offer): Offer {
  const lines = offer.lines
    .filter((line) => !line.isLeftOut)
    .map((line): QuoteLine => ({ ...line, role: "required", byHand: { price: true, vat: true } }));
  return { ...offer, lines };
}

/** Which prices and KDV rates a re-issue takes from the catalogue: those that came from it, or all. */
export type Repricing = "kept" | "catalogue";

/** The draft, or else the last revision at today's prices if it has expired or fallen below the list. */
export async function offerToSend(
  db: Reader,
  quote: Quote,
  now: number,
  prices: Repricing,
): Promise<Offer | null> {
  if (quote.draft) return quote.draft;
  const last = quote.sent.at(-1);
  if (!last) return null;
  const catalogue = await catalogueOf(db, last.lines);
  const isDue = canReissue(quote, now) || (isOpenOffer(quote) && shortfallOf(catalogue, last, now) > 0);
  return isDue ? reissued(catalogue, last, now, prices) : null;
}

/** How much more the offer would total today. A price that was set by hand stays, so it adds nothing. */
export function shortfallOf(catalogue: Catalogue, offer: Offer, now: number): number {
  const today = reissued(catalogue, offer, now, "kept");
  const [was, is] = [totalsOf(offer.lines, offer.discount), totalsOf(today.lines, today.discount)];
  return is.netKurus > was.netKurus ? is.totalKurus - was.totalKurus : 0;
}

function reissued(catalogue: Catalogue, last: Offer, now: number, prices: Repricing): Offer {
  const today = atTodaysPrices(catalogue, last, now);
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

/**
 * A value that the editor opened with keeps its origin, but a price that was kept past a quantity break is by hand. So
 * is any other value, unless the catalogue has it.
 */
export async function markedByHand(
  db: Reader,
  offer: Offer,
  opened: QuoteLine[],
  now: number,
): Promise<Offer> {
  const listedOf = catalogueLineOf(await catalogueOf(db, offer.lines), offer, now);
  const originsOf = groupBy(distinctOrigins(opened), ({ productId }) => productId);
  const lines = offer.lines.map((line) => {
    if (line.productId === null) return line;
    const listed = listedOf(line);
    const earlier = originsOf(line.productId);
    const samePrice = earlier.find(
      (old) =>
        old.variantId === line.variantId &&
        old.unitKurus === line.unitKurus &&
        (old.byHand?.price === true || listedOf(line, old.breakQuantity)?.unitKurus === listed?.unitKurus),
    );
    const sameVat = earlier.find((old) => old.vatPercent === line.vatPercent);
    const price = samePrice ? samePrice.byHand?.price === true : line.unitKurus !== listed?.unitKurus;
    const vat = sameVat ? sameVat.byHand?.vat === true : line.vatPercent !== listed?.vatPercent;
    return { ...line, byHand: { price, vat } };
  });
  return { ...offer, lines };
}

/** Without repeats, so that a product in hundreds of lines is not compared with itself as often. */
function distinctOrigins(lines: QuoteLine[]): (QuoteLine & { breakQuantity: number })[] {
  const quantities = breakQuantitiesOf(lines);
  return groupsOf(
    lines.map((line, index) => ({ ...line, breakQuantity: quantities[index] ?? 0 })),
    ({ productId, variantId, unitKurus, vatPercent, byHand, breakQuantity }) =>
      JSON.stringify([productId, variantId, unitKurus, vatPercent, byHand, breakQuantity]),
  ).map(([first]) => first);
}

/** For each line, whether its product is in the catalogue without the variant that the line names. */
export async function lostVariants(db: Reader, offer: Offer, now: number): Promise<boolean[]> {
  const listedOf = catalogueLineOf(await catalogueOf(db, offer.lines), offer, now);
  return offer.lines.map((line) => line.productId !== null && !listedOf(line));
}

/** A line keeps its price when the catalogue has none for it. */
function atTodaysPrices(catalogue: Catalogue, offer: Priced, now: number): QuoteLine[] {
  const listedOf = catalogueLineOf(catalogue, offer, now);
  return offer.lines.map((line) => {
    const today = listedOf(line);
    if (!today?.unitKurus) return line;
    return { ...line, unitKurus: today.unitKurus, vatPercent: today.vatPercent, byHand: undefined };
  });
}

export function catalogueOf(db: Reader, lines: QuoteLine[]): Promise<Catalogue> {
  return readCatalogue(db, [...new Set(lines.flatMap((line) => line.productId ?? []))]);
}

/** Its function gives null when the product is gone, the variant is gone or has other values, or the product has gained variants since. */
export function catalogueLineOf(
  catalogue: Catalogue,
  { lines, ...basis }: Priced,
  now: number,
): (line: QuoteLine, productQuantity?: number) => QuoteLine | null {
  const lineOf = linesFrom(inBasis(catalogue, basis), "seller", now);
  const quantities = breakQuantitiesOf(lines);
  const quantityOf = new Map(lines.map((line, index) => [line, quantities[index]]));
  return (line, productQuantity = quantityOf.get(line) ?? 0) => {
    const { productId, variantId, variant, quantity, note } = line;
    if (productId === null) return null;
    const variants = catalogue.products.get(productId)?.draft.variants ?? [];
    const isListed =
      variants.length > 0
        ? variants.some(({ id, options }) => id === variantId && namesOptions(variant, options))
        : variant === "";
    return isListed ? lineOf({ productId, variantId, finishIds: [], quantity, note }, productQuantity) : null;
  };
}
