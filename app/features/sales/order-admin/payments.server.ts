import type { Reader } from "@database/connection";
import { nextVersion } from "@database/expressions";
import { paidKurus, type Payment } from "~/features/sales/quotes/order";
import { totalsOf } from "~/features/sales/quotes/totals";
import { formatMoney, formatterIn } from "~/lib/money";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { Refusal, requireVersion } from "~/platform/refusal";
import { storedOrder, type StoredOrder } from "./writes.server";

/** Buyers round a transfer up. More than this share of the total is taken for a slip of the finger. */
const ROUNDING_SHARE = 0.01;

export interface PaymentDraft {
  kind: "payment" | "refund";
  /** Above zero, for a refund too. */
  kurus: number;
  paidOn: string;
  note: string;
  /** The seller has confirmed an amount far above the balance. */
  isExcess: boolean;
}

export interface PaymentKey {
  quoteId: number;
  id: number;
}

export function findPayment(
  db: Reader,
  key: PaymentKey,
): Promise<(Payment & { version: number }) | undefined> {
  return db
    .selectFrom("payments")
    .select(["id", "amountKurus", "paidOn", "note", "version"])
    .where((where) => where.and(key))
    .executeTakeFirst();
}

/** `shownKurus` is what the form gave as paid so far. It keeps two tabs, or two people, from recording one transfer twice. */
export function recordPayment(
  app: App,
  actor: Actor,
  quoteId: number,
  shownKurus: number,
  draft: PaymentDraft,
): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    const stored = await storedOrder(change, quoteId);
    const paid = paidKurus(stored.order);
    if (paid !== shownKurus)
      throw new Refusal(
        t("admin:orders.refused.paidMeanwhile", { paid: formatMoney(paid, stored.offer.currency) }),
        { status: 409 },
      );
    if (stored.order.cancellation && draft.kind === "payment")
      throw new Refusal(t("admin:orders.refused.onlyRefunds"), { field: "kind" });
    checkAmount(stored, draft, 0);
    await change.tx
      .insertInto("payments")
      .values({ quoteId, ...columnsOf(draft), createdAt: change.at })
      .execute();
    const action = draft.kind === "refund" ? "orders.refunded" : "orders.paid";
    return { action, subjectId: quoteId, label: stored.quote.number ?? "" };
  });
}

export function correctPayment(
  app: App,
  actor: Actor,
  key: PaymentKey,
  version: number,
  draft: PaymentDraft,
): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    const stored = await storedOrder(change, key.quoteId);
    const { amountKurus } = requireVersion(version, await findPayment(change.tx, key));
    if (stored.order.cancellation && amountKurus < 0 && draft.kind === "payment")
      throw new Refusal(t("admin:orders.refused.onlyRefunds"), { field: "kind" });
    checkAmount(stored, draft, amountKurus);
    await change.tx
      .updateTable("payments")
      .set({ ...columnsOf(draft), version: nextVersion })
      .where("id", "=", key.id)
      .execute();
    return { action: "orders.paymentCorrected", subjectId: key.quoteId, label: stored.quote.number ?? "" };
  });
}

export function deletePayment(app: App, actor: Actor, key: PaymentKey): Promise<Activity | null> {
  return app.changes.commit(actor, async (change) => {
    const { quote, order } = await storedOrder(change, key.quoteId);
    const payment = await findPayment(change.tx, key);
    if (!payment) return null;
    if (paidKurus(order) < payment.amountKurus) throw new Refusal(t("admin:orders.refused.refundFirst"));
    await change.tx.deleteFrom("payments").where("id", "=", key.id).execute();
    return { action: "orders.paymentDeleted", subjectId: key.quoteId, label: quote.number ?? "" };
  });
}

function columnsOf({ kind, kurus, paidOn, note }: PaymentDraft): Omit<Payment, "id"> {
  return { amountKurus: kind === "refund" ? -kurus : kurus, paidOn, note };
}

function checkAmount({ order, offer }: StoredOrder, draft: PaymentDraft, replacedKurus: number): void {
  const { amountKurus } = columnsOf(draft);
  const money = formatterIn(offer.currency);
  const others = paidKurus(order) - replacedKurus;
  if (others + amountKurus < 0) {
    const problem = others < 0 ? "refundFirst" : "refundTooLarge";
    const paid = money(Math.abs(others));
    throw new Refusal(t(`admin:orders.refused.${problem}`, { paid }), { field: "amount" });
  }
  const { totalKurus } = totalsOf(offer.lines, offer.discount);
  const excess = others + amountKurus - totalKurus;
  const grows = amountKurus > Math.max(0, replacedKurus);
  if (grows && excess > totalKurus * ROUNDING_SHARE && !draft.isExcess) {
    const amounts = {
      amount: money(amountKurus),
      balance: money(Math.max(0, totalKurus - others)),
    };
    throw new Refusal(t("admin:orders.refused.excess", amounts), { field: "is_excess" });
  }
}
