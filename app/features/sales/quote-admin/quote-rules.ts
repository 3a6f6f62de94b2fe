import { LOST_REASONS, type LostReason } from "~/features/sales/quotes/loss";
import { optionGroupsOf, withPicks } from "~/features/sales/quotes/options";
import { parsePeriod, type Period } from "~/features/sales/quotes/period";
import {
  lastAnswer,
  type Offer,
  type Quote,
  type QuoteStatus,
  type Reply,
  type StoredStatus,
} from "~/features/sales/quotes/quote";
import { NO_DISCOUNT, totalsOf } from "~/features/sales/quotes/totals";
import { oneOf } from "~/lib/collections";
import type { Currency } from "~/lib/currency";
import { href, type Href } from "~/lib/href";
import { parseId } from "~/lib/ids";
import { searchText } from "~/lib/list-query";
import { formatMoney, formatterIn } from "~/lib/money";
import { requestedPage } from "~/lib/paging";
import { t } from "~/locales/translate";

/** Before discounts and KDV. It keeps every sum, those over a whole list too, a safe integer. */
const MAX_OFFER_KURUS = 1_000_000_000_00;

export const TABS = [
  "all",
  "new",
  "preparing",
  "sent",
  "accepted",
  "amending",
  "cancelled",
  "declined",
  "expired",
  "closed",
  "spam",
] as const;
export type Tab = (typeof TABS)[number];

export type ShownStatus = QuoteStatus | "cancelled";

export function shownStatus({ status, order }: Pick<Quote, "status" | "order">): ShownStatus {
  return order?.cancellation ? "cancelled" : status;
}

export interface QuoteFilter {
  status: Tab;
  search: string;
  assignee: number | "none" | null;
  /** When the first offer was sent. */
  period?: Period | null;
  lost?: LostReason | "any" | "none" | null;
  page: number;
}

export function parseQuoteFilter(query: URLSearchParams): QuoteFilter {
  return {
    status: oneOf(TABS, query.get("status")) ?? "all",
    search: searchText(query),
    assignee: query.get("assignee") === "none" ? "none" : parseId(query.get("assignee")),
    period: parsePeriod(query.get("sent")),
    lost: oneOf([...LOST_REASONS, "any", "none"], query.get("lost")),
    page: requestedPage(query),
  };
}

export function adminQuotePath(id: number | string): Href {
  return href("/admin/quotes/:id", { id });
}

export function previewPath(id: number, revision: number): string {
  return `${href("/admin/quotes/:id/pdf", { id })}?revision=${revision}`;
}

/** The number of the draft, or of the one that saving would begin. */
export function draftRevision({ sent }: Pick<Quote, "sent">): number {
  return (sent.at(-1)?.revision ?? 0) + 1;
}

/** What the next revision should take into account. An acceptance has settled all that was said before it. */
export function openReplies({ sent }: Pick<Quote, "sent">): Reply[] {
  const last = sent.at(-1);
  return last && lastAnswer(last) !== "accepted" ? last.replies : [];
}

/** Why a quote cannot be edited or sent; null when it can. */
export function lockOf({ status, order }: Pick<Quote, "status" | "order">): string | null {
  if (order?.cancellation) return t("admin:quotes.locked.cancelled");
  return status === "closed" || status === "spam" ? t(`admin:quotes.locked.${status}`) : null;
}

/** The seller may record an answer to the last revision that was sent, until it is accepted or declined. */
export function awaitsAnswer(quote: Pick<Quote, "status" | "sent" | "order">): boolean {
  return quote.sent.length > 0 && canClose(quote) && lastAnswer(quote.sent.at(-1)) !== "declined";
}

/** Of an order, it is the unanswered change that can be closed. */
export function canClose({ status, order }: Pick<Quote, "status" | "order">): boolean {
  if (order) return !order.cancellation && (order.amendment === "sent" || order.amendment === "change");
  return status === "new" || status === "preparing" || status === "sent" || status === "expired";
}

/** What follows from the revisions alone. An offer that the buyer can still accept stays sent beside a draft. */
export function workingStatus(
  { sent, order }: Pick<Quote, "sent" | "order">,
  hasDraft: boolean,
  now: number,
): StoredStatus {
  if (order) return "accepted";
  const last = sent.at(-1);
  const answer = lastAnswer(last);
  const isLive = last && !answer && now < last.sending.expiresAt;
  if (answer === "change" || (hasDraft && !isLive)) return "preparing";
  return answer ?? (last ? "sent" : "new");
}

/** Also after the buyer has asked for a new offer, which makes an expired quote one in preparation. */
export function canReissue(
  { status, draft, sent }: Pick<Quote, "status" | "draft" | "sent">,
  now: number,
): boolean {
  const hasExpired = (sent.at(-1)?.sending.expiresAt ?? Infinity) <= now;
  return hasExpired && !draft && (status === "expired" || status === "preparing");
}

/** An offer that the buyer can still accept, and that nobody is working on. */
export function isOpenOffer({ status, draft }: Pick<Quote, "status" | "draft">): boolean {
  return status === "sent" && !draft;
}

/** Without its draft, a quote that the seller began and never sent would be empty; that one is deleted instead. */
export function canDiscard({ draft, request, sent }: Pick<Quote, "draft" | "request" | "sent">): boolean {
  return draft !== null && (request !== null || sent.length > 0);
}

export function sizeProblem(lines: Offer["lines"], currency: Currency): string | null {
  const listKurus = lines.reduce(
    (sum, { quantity, multiplier, unitKurus }) => sum + quantity * multiplier * (unitKurus ?? 0),
    0,
  );
  return listKurus > MAX_OFFER_KURUS
    ? t("admin:quotes.problems.tooLarge", { max: formatMoney(MAX_OFFER_KURUS, currency) })
    : null;
}

export function sendingProblem({ lines, discount, currency, exportTerms }: Offer): string | null {
  const money = formatterIn(currency);
  if (lines.length === 0) return t("admin:quotes.problems.noLines");
  const unpriced = lines.filter((line) => line.unitKurus === null).map((line) => line.name);
  if (unpriced.length > 0) return t("admin:quotes.problems.unpriced", { names: unpriced.join(", ") });
  // The editor refuses this, but a re-issue can bring the prices down under a discount that stays.
  if (discount.kind === "amount" && discount.value > totalsOf(lines, NO_DISCOUNT).netKurus)
    return t("admin:quotes.problems.discountTooLarge", { discount: money(discount.value) });
  const cheapest = cheapestChoice(lines);
  if (discount.kind === "amount" && discount.value > 0 && cheapest) {
    const { subtotalKurus } = totalsOf(cheapest);
    if (discount.value >= subtotalKurus)
      return t("admin:quotes.problems.discountOverChoice", {
        discount: money(discount.value),
        subtotal: money(subtotalKurus),
      });
  }
  if (exportTerms?.place === "")
    return t("admin:quotes.problems.noPlace", { term: exportTerms.deliveryTerm });
  return sizeProblem(lines, currency);
}

/** The lines as they count if the buyer takes the cheapest of each group. Null unless that lowers the subtotal. */
export function cheapestChoice(lines: Offer["lines"]): Offer["lines"] | null {
  const { lineKurus } = totalsOf(lines);
  const picks = optionGroupsOf(lines).flatMap(([head, ...alternatives]) => {
    const least = alternatives.reduce(
      (best, place) => ((lineKurus[place] ?? 0) < (lineKurus[best] ?? 0) ? place : best),
      head,
    );
    return lines[head]?.role === "required" && least !== head ? least : [];
  });
  return picks.length > 0 ? withPicks(lines, picks) : null;
}
