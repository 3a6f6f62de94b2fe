import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor, Change } from "~/platform/changes.server";
import { Refusal } from "~/platform/refusal";
import { asShown, storedQuote, updateQuote } from "./writes.server";

export interface Cancelling {
  version: number;
  reason: string;
}

/** Payments, the stage and any change stay as they are stored, so that restoring brings all of them back. Null for a repeat. */
export function cancelOrder(
  app: App,
  actor: Actor,
  id: number,
  { version, reason }: Cancelling,
): Promise<Activity | null> {
  return app.changes.commit(actor, async (change) => {
    const quote = await storedQuote(change, id);
    if (!quote.order) throw new Refusal(t("admin:outcomes.cancel.noOrder"));
    if (quote.order.cancellation?.reason === reason) return null;
    if (quote.order.cancellation) throw new Refusal(t("admin:outcomes.cancel.already"));
    asShown(version, quote);
    await writeCancellation(change, id, change.at, reason);
    return { action: "quotes.cancelled", subjectId: id, label: quote.number ?? "" };
  });
}

export function restoreOrder(app: App, actor: Actor, id: number): Promise<Activity | null> {
  return app.changes.commit(actor, async (change) => {
    const { order, number } = await storedQuote(change, id);
    if (!order?.cancellation) return null;
    await writeCancellation(change, id, null, "");
    return { action: "quotes.restored", subjectId: id, label: number ?? "" };
  });
}

async function writeCancellation(
  change: Change,
  id: number,
  cancelledAt: number | null,
  cancelReason: string,
): Promise<void> {
  await change.tx
    .updateTable("orders")
    .set({ cancelledAt, cancelReason })
    .where("quoteId", "=", id)
    .execute();
  await updateQuote(change, id, {});
}
