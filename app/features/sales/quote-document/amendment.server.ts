import {
  amendingRevision,
  orderedRevision,
  quotePath,
  type Offer,
  type Quote,
} from "~/features/sales/quotes/quote";
import { totalsOf } from "~/features/sales/quotes/totals";
import { formatLira } from "~/lib/money";
import { t } from "~/locales/translate";
import type { Detail } from "./document";
import { offerStateOf, type Sent } from "./offer-state";

/** Ties a change to its order, on the page of either. */
export interface AmendmentView {
  /** The page shows the change, and not the order. */
  isShown: boolean;
  /** For the order's page. */
  notice: string;
  totals: Detail[];
  other: { label: string; to: string };
}

export function totalText({ lines, discount }: Offer): string {
  return formatLira(totalsOf(lines, discount).totalKurus);
}

/** `total` is that of the revision on the page, with the buyer's picks. */
export function amendmentView(quote: Quote, offer: Sent, total: string, now: number): AmendmentView | null {
  const [ordered, amending] = [orderedRevision(quote), amendingRevision(quote)];
  if (!ordered || !amending || quote.order?.cancellation) return null;
  const isShown = offer.id === amending.id;
  const standing = offerStateOf(quote, amending, now);
  const isUnsettled = standing === "open" || standing === "change" || standing === "expired";
  if (!isShown && !(offer.id === ordered.id && isUnsettled)) return null;
  return {
    isShown,
    notice: isUnsettled && !isShown ? t(`paper:amendment.notices.${standing}`) : "",
    totals: [
      { label: t("paper:amendment.before"), value: totalText(ordered) },
      { label: t("paper:amendment.after"), value: isShown ? total : totalText(amending) },
    ],
    other: {
      label: t(`paper:amendment.${isShown ? "openOrder" : "openChange"}`),
      to: `${quotePath(quote.token)}?revision=${(isShown ? ordered : amending).revision}`,
    },
  };
}
