import type { Stage } from "~/features/sales/quotes/order";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { Refusal } from "~/platform/refusal";
import { refuseCancelled, storedOrder } from "./writes.server";

export interface Move {
  /** The stage that was on the screen, so that an old tab cannot take an order back unawares. */
  from: Stage | null;
  to: Stage | null;
}

/** Every change of stage after the acceptance. The same move made twice counts once. */
export function moveOrder(app: App, actor: Actor, id: number, { from, to }: Move): Promise<Activity | null> {
  return app.changes.commit(actor, async (change) => {
    const { quote, order } = await storedOrder(change, id);
    refuseCancelled(order);
    if (order.stage === to) return null;
    if (order.stage !== from) throw new Refusal(t("admin:orders.refused.moved"), { status: 409 });
    await change.tx
      .updateTable("orders")
      .set({ stage: to, deliveredAt: to === "delivered" ? change.at : null })
      .where("quoteId", "=", id)
      .execute();
    return { action: `orders.${to ?? "unstaged"}`, subjectId: id, label: quote.number ?? "" };
  });
}
