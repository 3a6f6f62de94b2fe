import type { Reader } from "@database/connection";
import type { Detail } from "~/features/sales/quote-document/document";
import type { Sent } from "~/features/sales/quote-document/offer-state";
import { needsSwift } from "~/features/sales/quote-document/trade-terms.server";
import { isTracked, STAGES, type Order } from "~/features/sales/quotes/order";
import { accountOf, keepsAccount, type OrderAccount } from "~/features/sales/quotes/order-account";
import { instalmentLabel } from "~/features/sales/quotes/plan-wording";
import { orderedRevision, type Quote } from "~/features/sales/quotes/quote";
import type { StageStep } from "~/features/sales/quotes/stage-bar";
import { formatIban } from "~/features/settings/iban";
import { findAccount } from "~/features/settings/queries.server";
import { legalSetting } from "~/features/settings/settings.server";
import { dayOf, formatLongDate, startOf } from "~/lib/dates";
import { currentFormats } from "~/lib/language";
import { formatAmount, formatMoney, formatterIn } from "~/lib/money";
import { t } from "~/locales/translate";

export interface Transfer {
  /** `copied` is the value as a banking app takes it. */
  rows: (Detail & { copied: string })[];
  warning: string;
}

export interface OrderView {
  /** Null until the order has a stage. */
  heading: { title: string; text: string } | null;
  stages: StageStep[];
  date: Detail | null;
  /** Null where the seller keeps no account of it here, so that the buyer is shown no made-up debt. */
  account: {
    /** What to pay next, if anything. */
    next: (Detail & { when: string }) | null;
    sums: Detail[];
    payments: Detail[];
    transfer: Transfer | null;
  } | null;
}

/** What the buyer sees of their order. It is built field by field, so the seller's notes cannot come along. */
export async function orderViewOf(db: Reader, quote: Quote, now: number): Promise<OrderView | null> {
  const { order } = quote;
  const offer = orderedRevision(quote);
  if (!order || !offer || order.cancellation || !isTracked(order)) return null;
  const account = accountOf(order, offer, dayOf(now));
  const { totalKurus, paidKurus, balanceKurus, instalments } = account;
  const { stage, payments } = order;
  const money = formatterIn(offer.currency);
  const hasDeposit = stage === "deposit" || instalments.some(({ due }) => due === "deposit");
  const isDepositPaid = paidKurus > 0 && account.dueKurus === 0;
  const phase = stage === "deposit" && isDepositPaid ? "depositPaid" : stage;
  const reached = stage ? STAGES.indexOf(stage) : -1;
  const next = nextPayment(account);
  return {
    heading: phase && {
      title: t(`paper:order.phases.${phase}.title`),
      text: t(`paper:order.phases.${phase}.text`),
    },
    stages: STAGES.flatMap((each, place) => {
      if (!stage || (each === "deposit" && !hasDeposit)) return [];
      const isDone =
        place < reached || (place === reached && (phase === "depositPaid" || phase === "delivered"));
      return {
        label: t(`paper:order.stages.${each}`),
        state: isDone ? "done" : place === reached ? "current" : "ahead",
      };
    }),
    date: dateOf(order),
    account: keepsAccount(order, offer)
      ? {
          next: next && {
            label: t(`paper:order.${account.dueKurus > 0 ? "payNow" : "payNext"}`),
            value: money(next.kurus),
            when:
              offer.paymentPlan && next.instalment
                ? instalmentLabel(offer.paymentPlan, next.instalment.due) + dueDayOf(next.instalment.dueOn)
                : "",
          },
          sums: [
            { label: t("paper:order.total"), value: money(totalKurus) },
            { label: t("paper:amendment.paid"), value: money(paidKurus) },
            {
              label: t(`paper:order.${balanceKurus < 0 ? "excess" : "balance"}`),
              value: money(Math.abs(balanceKurus)),
            },
          ],
          payments: payments.map(({ paidOn, amountKurus }) => ({
            label: t(`paper:order.${amountKurus < 0 ? "refund" : "payment"}`, {
              date: formatLongDate(startOf(paidOn)),
            }),
            value: money(Math.abs(amountKurus)),
          })),
          transfer: next && (await transferOf(db, quote, offer, next.kurus)),
        }
      : null,
  };
}

function dueDayOf(day: string | null): string {
  return day ? ` (${formatLongDate(startOf(day))})` : "";
}

function nextPayment({
  balanceKurus,
  dueKurus,
  instalments,
}: OrderAccount): { kurus: number; instalment?: OrderAccount["instalments"][number] } | null {
  if (balanceKurus <= 0) return null;
  const open = instalments.filter(({ openKurus }) => openKurus > 0);
  const due = open.filter(({ isDue }) => isDue);
  // Two instalments that are due together have no one name.
  if (dueKurus > 0) return { kurus: dueKurus, instalment: due.length === 1 ? due[0] : undefined };
  return { kurus: open[0]?.openKurus ?? balanceKurus, instalment: open[0] };
}

function dateOf({ deliveredAt, expectedOn }: Order): Detail | null {
  if (deliveredAt !== null)
    return { label: t("paper:order.deliveredOn"), value: formatLongDate(deliveredAt) };
  return expectedOn
    ? { label: t("paper:order.expectedOn"), value: formatLongDate(startOf(expectedOn)) }
    : null;
}

export function paymentReference({ number }: Quote): string {
  return t("paper:order.referenceText", { number: number ?? "" });
}

/** Today's account, since the one on the quote may have been closed. A changed IBAN is also a common fraud, so it is pointed out. */
async function transferOf(db: Reader, quote: Quote, offer: Sent, kurus: number): Promise<Transfer | null> {
  const {
    value: { tradeName },
    sampleFields,
  } = await legalSetting.read(db);
  const { iban, swift } = await findAccount(db, offer.currency);
  if (!iban) return null;
  const quoted = offer.sending.seller.iban;
  const isSample = quote.isSample || sampleFields.includes("iban");
  const reference = paymentReference(quote);
  return {
    rows: [
      { label: t("paper:order.iban"), value: formatIban(iban), copied: iban },
      { label: "SWIFT", value: needsSwift(offer) ? swift : "", copied: swift },
      { label: t("paper:order.holder"), value: tradeName, copied: tradeName },
      { label: t("paper:order.reference"), value: reference, copied: reference },
      {
        label: t("paper:columns.amount"),
        value: formatMoney(kurus, offer.currency),
        copied: formatAmount(kurus).replaceAll(currentFormats().thousands, ""),
      },
    ].filter(({ value }) => value),
    warning: isSample
      ? t("paper:order.sampleAccount")
      : quoted && quoted !== iban
        ? t("paper:order.changedAccount")
        : "",
  };
}
