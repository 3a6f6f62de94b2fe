import { paidKurus } from "~/features/sales/quotes/order";
import {
  amendingRevision,
  orderedRevision,
  quotePath,
  settledLines,
  type Offer,
  type Quote,
} from "~/features/sales/quotes/quote";
import { totalText } from "~/features/sales/quotes/total-text";
import { totalsOf } from "~/features/sales/quotes/totals";
import { formatMoney } from "~/lib/money";
import { t } from "~/locales/translate";
import { differencesOf } from "./differences.server";
import type { Detail } from "./document";
import { holds, offerStateOf, type Sent } from "./offer-state";

/** Ties a change to its order, on the page of either. */
export interface AmendmentView {
  /** The page shows the change, and not the order. */
  isShown: boolean;
  /** For the order's page. */
  notice: string;
  /** For the page of the change. */
  differences: Detail[];
  totals: Detail[];
  other: { label: string; to: string };
}

/** `picks` are those of the revision on the page. */
export function amendmentView(quote: Quote, offer: Sent, picks: number[], now: number): AmendmentView | null {
  const [ordered, amending] = [orderedRevision(quote), amendingRevision(quote)];
  if (!ordered || !amending || !quote.order || quote.order.cancellation) return null;
  const isShown = offer.id === amending.id;
  const standing = offerStateOf(quote, amending, now);
  const isUnsettled = standing === "open" || standing === "change" || standing === "expired";
  if (!isShown && !(offer.id === ordered.id && isUnsettled)) return null;
  const changed = { ...amending, lines: settledLines(amending, isShown ? picks : []) };
  return {
    isShown,
    notice: isUnsettled && !isShown ? t(`paper:amendment.notices.${standing}`) : "",
    differences: isShown ? differencesOf(ordered, changed) : [],
    totals: [
      { label: t("paper:amendment.before"), value: totalText(ordered) },
      { label: t("paper:amendment.after"), value: totalText(changed) },
      ...(holds(quote, amending, now) ? balanceAfter(changed, paidKurus(quote.order)) : []),
    ],
    other: {
      label: t(`paper:amendment.${isShown ? "openOrder" : "openChange"}`),
      to: `${quotePath(quote.token)}?revision=${(isShown ? ordered : amending).revision}`,
    },
  };
}

function balanceAfter({ lines, discount, currency }: Offer, paid: number): Detail[] {
  if (paid <= 0) return [];
  const balance = totalsOf(lines, discount).totalKurus - paid;
  return [
    { label: t("paper:amendment.paid"), value: formatMoney(paid, currency) },
    {
      label: t(`paper:amendment.${balance < 0 ? "overpaid" : "balance"}`),
      value: formatMoney(Math.abs(balance), currency),
    },
  ];
}
