import type { Reader } from "@database/connection";
import { given, type QuoteDocument } from "~/features/sales/quote-document/document";
import { buildQuoteDocument } from "~/features/sales/quote-document/document.server";
import { accountDetail, exportDetails } from "~/features/sales/quote-document/trade-terms.server";
import { paidKurus } from "~/features/sales/quotes/order";
import { planText } from "~/features/sales/quotes/plan-wording";
import { orderedRevision, type Quote } from "~/features/sales/quotes/quote";
import { totalsOf } from "~/features/sales/quotes/totals";
import { presentParties } from "~/features/sales/quotes/writes.server";
import { formatLongDate } from "~/lib/dates";
import { formatterIn } from "~/lib/money";
import { slugify } from "~/lib/slug";
import { t } from "~/locales/translate";
import { paymentReference } from "./order-view.server";

/** The order in force, with only what was ordered, and with the seller's details and account as they are today. */
export async function buildProforma(db: Reader, quote: Quote, now: number): Promise<QuoteDocument | null> {
  const offer = orderedRevision(quote);
  if (!quote.order || quote.order.cancellation || !offer) return null;
  const {
    parties: { seller },
    logoId,
  } = await presentParties(db, quote, offer.currency, null);
  const lines = offer.lines
    .filter((line) => !line.isLeftOut)
    .map((line) => ({ ...line, role: "required" as const }));
  const sending = { ...offer.sending, seller, logoId, hasSignatures: false };
  const paper = await buildQuoteDocument(db, quote, { ...offer, lines, sending }, now);
  const { totalKurus } = totalsOf(lines, offer.discount);
  const paid = paidKurus(quote.order);
  const money = formatterIn(offer.currency);
  const title = t("paper:proforma.title");
  return {
    ...paper,
    title,
    fileName: `${slugify(`${title} ${paper.number}`)}.pdf`,
    seller: { ...paper.seller, label: t("paper:proforma.seller") },
    dates: [
      { label: t("paper:proforma.date"), value: formatLongDate(now) },
      { label: t("paper:order.acceptedOn"), value: formatLongDate(quote.order.acceptedAt) },
    ],
    notice: t("paper:proforma.notice"),
    summary: null,
    terms: given([
      ...exportDetails(offer),
      { label: t("specs.leadTimeDays"), value: offer.leadTime },
      { label: t("paper:terms.paymentPlan"), value: planText(offer.paymentPlan, offer) },
      { label: t("paper:terms.paymentTerms"), value: offer.paymentTerms },
      { label: t("paper:proforma.paid"), value: paid > 0 ? money(paid) : "" },
      { label: t("paper:order.balance"), value: paid > 0 ? money(Math.max(0, totalKurus - paid)) : "" },
      accountDetail(seller, offer),
      { label: t("paper:proforma.reference"), value: seller.iban && paymentReference(quote) },
    ]),
  };
}
