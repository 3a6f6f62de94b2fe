import type { Opening } from "~/features/sales/quote-document/openings.server";
import type { Loss } from "~/features/sales/quotes/loss";
import type { Order } from "~/features/sales/quotes/order";
import type { Currency } from "~/lib/currency";
import { formatDate, formatDateTime, startOf } from "~/lib/dates";
import { formatMoney } from "~/lib/money";
import { t } from "~/locales/translate";
import type { PersonalRecord } from "./records";
import { labelled } from "./store.server";

/** What is stored about a quote after it was sent. */
export function outcomeFields(
  { lostReason, lostNote }: Loss,
  order: Order | null | undefined,
  openings: Opening[],
  currency: Currency,
): PersonalRecord["fields"] {
  const instants = new Set(openings.flatMap(({ firstAt, lastAt }) => [firstAt ?? [], lastAt ?? []].flat()));
  return labelled({
    openings: [...instants].map(formatDateTime).join("\n"),
    lostReason: [lostReason && t(`admin:outcomes.reasons.${lostReason}`), lostNote]
      .filter(Boolean)
      .join(" · "),
    stage: order?.stage && t(`admin:orders.stages.${order.stage}`),
    deliveredOn: order?.deliveredAt ? formatDate(order.deliveredAt) : null,
    payments: order?.payments
      .map(({ paidOn, amountKurus, note }) =>
        [formatDate(startOf(paidOn)), formatMoney(amountKurus, currency), note].filter(Boolean).join(" · "),
      )
      .join("\n"),
    cancellation:
      order?.cancellation && `${formatDateTime(order.cancellation.at)} · ${order.cancellation.reason}`,
  });
}
