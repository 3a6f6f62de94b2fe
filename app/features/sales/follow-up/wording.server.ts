import type { Reader } from "@database/connection";
import type { Opening } from "~/features/sales/inbox/message";
import { lastValidDay } from "~/features/sales/quote-document/document.server";
import { currentRevision, offerStateOf } from "~/features/sales/quote-document/offer-state";
import { listOpenings } from "~/features/sales/quote-document/openings.server";
import { accountOf } from "~/features/sales/quotes/order-account";
import { leadingOffer, orderedRevision, quotePath, type Quote } from "~/features/sales/quotes/quote";
import { totalText } from "~/features/sales/quotes/total-text";
import { dayOf, formatDate, formatDateTime, startOf } from "~/lib/dates";
import { formatMoney } from "~/lib/money";
import { excerpt } from "~/lib/turkish-text";
import { inLanguage } from "~/locales/texts.server";
import { t } from "~/locales/translate";
import { openingText } from "./opening-text";
import type { QuoteTopic } from "./topics.server";

const EXCERPT_LENGTH = 140;

type Occasion =
  | Exclude<QuoteTopic, "reminder">
  | "plainDeposit"
  | "balance"
  | "open"
  | "expired"
  | "order"
  | "other";

interface Facts {
  occasion: Occasion;
  parts: (string | false | null | undefined)[];
  /** The instant at which the offer expires. */
  expiresAt?: number;
  dueKurus?: number;
}

/** Why a quote is listed, and what to write to its buyer. Without `origin` that has no link. */
export async function wordingOf(
  db: Reader,
  topic: QuoteTopic,
  quote: Quote,
  now: number,
  origin: string | null,
): Promise<{ text: string; opening: Opening }> {
  const { occasion, parts, expiresAt, dueKurus = 0 } = await factsOf(db, topic, quote, now);
  const { language, currency } = leadingOffer(quote);
  const opening = inLanguage(language, () => {
    const values = {
      name: quote.customer.name,
      number: quote.number ?? "",
      date: expiresAt ? lastValidDay(expiresAt) : "",
      amount: formatMoney(dueKurus, currency),
    };
    const link =
      origin && !["request", "change", "other"].includes(occasion) && origin + quotePath(quote.token);
    return {
      greeting: [t(`mail:toBuyer.followUp.${occasion}`, values), link].filter(Boolean).join("\n"),
      subject: t(`mail:toBuyer.opening.${quote.number ? "offer" : "request"}.subject`, values),
    };
  });
  return { text: parts.filter(Boolean).join(" · "), opening };
}

async function factsOf(db: Reader, topic: QuoteTopic, quote: Quote, now: number): Promise<Facts> {
  const { order, status } = quote;
  const ordered = orderedRevision(quote);
  const offer = currentRevision(quote, now);
  if (topic === "request" || !offer) {
    const total = (quote.draft ?? quote.request)?.lines.length ?? 0;
    const parts = [
      t("admin:quotes.list.lines", { total }),
      formatDateTime(quote.createdAt),
      quote.draft && t("admin:followUp.today.drafted"),
    ];
    return { occasion: "request", parts };
  }
  if (topic === "change") {
    const { note = "", at = now } = quote.sent.at(-1)?.replies.at(-1) ?? {};
    return { occasion: topic, parts: [formatDateTime(at), excerpt(note, EXCERPT_LENGTH)] };
  }
  if (topic === "late" && order?.expectedOn) {
    const date = formatDate(startOf(order.expectedOn));
    return {
      occasion: topic,
      parts: [t("admin:orders.expectedOn", { date }), t(`admin:orders.stages.${order.stage ?? "none"}`)],
    };
  }
  if (topic === "deposit" && order && ordered) {
    const { dueKurus } = accountOf(order, ordered, dayOf(now));
    const amount = formatMoney(dueKurus, ordered.currency);
    const accepted = t("admin:followUp.today.accepted", { date: formatDate(order.acceptedAt) });
    const parts = [dueKurus > 0 && t("admin:followUp.today.deposit", { amount }), accepted];
    if (order.stage !== "deposit")
      return {
        occasion: "balance",
        dueKurus,
        parts: [parts[0], t(`admin:orders.stages.${order.stage ?? "none"}`)],
      };
    return { occasion: dueKurus > 0 ? topic : "plainDeposit", dueKurus, parts };
  }
  const total = totalText(offer);
  const standing = offerStateOf(quote, offer, now);
  if (standing !== "open" && standing !== "expired") {
    const state = t(`admin:quotes.statuses.${order?.cancellation ? "cancelled" : status}`);
    return { occasion: standing === "accepted" ? "order" : "other", parts: [total, state] };
  }
  const { expiresAt } = offer.sending;
  const opening = (await listOpenings(db, quote.id)).find(({ revisionId }) => revisionId === offer.id);
  const validity = t(`admin:followUp.today.${standing}`, { date: formatDate(expiresAt - 1) });
  return {
    occasion: topic === "expiring" ? topic : standing,
    expiresAt,
    parts: [total, validity, openingText(opening)],
  };
}
