import type { Reader } from "@database/connection";
import { catalogueLineOf, catalogueOf, offerToEdit } from "~/features/sales/quote-admin/offers.server";
import {
  lineLabel,
  orderedRevision,
  settledLines,
  type Offer,
  type Quote,
  type QuoteLine,
} from "~/features/sales/quotes/quote";
import { totalsOf } from "~/features/sales/quotes/totals";
import type { Currency } from "~/lib/currency";
import { formatMoney } from "~/lib/money";
import { t } from "~/locales/translate";

export type CopyPrices = "today" | "old";

export interface CopyReport {
  source: string;
  prices: CopyPrices;
  currency: Currency;
  beforeKurus: number;
  afterKurus: number;
  /** A sentence for each line whose price or KDV rate is not the original's. */
  changed: string[];
  /** Lines that the catalogue has no price for today. */
  kept: string[];
  /** Lines whose product or variant is gone. */
  freed: string[];
}

/** The order's revision, or else the latest, with every option open again. Nothing is written. */
export async function copyOf(
  db: Reader,
  quote: Quote,
  prices: CopyPrices,
  now: number,
): Promise<{ offer: Offer; report: CopyReport }> {
  const original = orderedRevision(quote) ?? (await offerToEdit(db, quote, now));
  const { areas, discount, validDays, leadTime, paymentTerms, paymentPlan, remarks } = original;
  const { currency, rates, exportTerms, language } = original;
  const earlier = settledLines(original);
  const listedOf = catalogueLineOf(await catalogueOf(db, earlier), { ...original, lines: earlier }, now);
  const [changed, kept, freed] = [new Set<string>(), new Set<string>(), new Set<string>()];

  const lines = earlier.map((line): QuoteLine => {
    const listed = listedOf(line);
    const isGone = line.productId === null ? line.code !== "" : !listed && line.variant !== "";
    if (isGone) freed.add(lineLabel(line));
    if (isGone || line.productId === null)
      return { ...line, productId: null, variantId: null, byHand: undefined };
    if (prices === "today" && listed?.unitKurus) {
      const change = changeOf(line, listed, currency);
      if (change) changed.add(`${lineLabel(line)}: ${change}`);
      return { ...line, unitKurus: listed.unitKurus, vatPercent: listed.vatPercent, byHand: undefined };
    }
    if (prices === "today" && line.unitKurus !== null) kept.add(lineLabel(line));
    // A price that is not today's counts as set by hand, so that it does not follow the catalogue unasked.
    const price = line.unitKurus !== (listed?.unitKurus ?? null);
    return { ...line, byHand: { price, vat: line.vatPercent !== listed?.vatPercent } };
  });
  return {
    offer: {
      lines,
      areas,
      discount,
      validDays,
      leadTime,
      paymentTerms,
      paymentPlan,
      remarks,
      currency,
      rates,
      exportTerms,
      language,
    },
    report: {
      currency,
      source: [quote.number, quote.customer.company || quote.customer.name].filter(Boolean).join(" · "),
      prices,
      beforeKurus: totalsOf(earlier, discount).totalKurus,
      afterKurus: totalsOf(lines, discount).totalKurus,
      changed: [...changed],
      kept: [...kept],
      freed: [...freed],
    },
  };
}

function changeOf(before: QuoteLine, after: QuoteLine, currency: Currency): string {
  const priceOf = ({ unitKurus }: QuoteLine): string =>
    unitKurus === null ? t("admin:quotes.line.unpriced") : formatMoney(unitKurus, currency);
  return [
    before.unitKurus !== after.unitKurus && `${priceOf(before)} → ${priceOf(after)}`,
    before.vatPercent !== after.vatPercent &&
      t("admin:quoteStart.copy.vat", { before: before.vatPercent, after: after.vatPercent }),
  ]
    .filter(Boolean)
    .join(", ");
}
