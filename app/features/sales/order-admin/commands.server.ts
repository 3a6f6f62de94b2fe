import type { Order, Stage } from "~/features/sales/quotes/order";
import { DAY, dayOf, HOUR, startOf } from "~/lib/dates";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { Refusal } from "~/platform/refusal";
import { refuseCancelled, storedOrder } from "./writes.server";

/** An order may be recorded after its delivery. A day further back than this is a mistyped year. */
const RECORDED_LATE_MS = 180 * DAY;

/** `from` is what was on the screen, so that an old tab cannot undo a colleague's change unawares. */
interface Edit<Value> {
  from: Value;
  to: Value;
}

export interface Move extends Edit<Stage | null> {
  expectedOn?: Edit<string | null>;
  /** Of a delivered order. Null stands for today. */
  deliveredOn?: Edit<string | null>;
}

/** Every change of stage or date after the acceptance. The same move made twice counts once. */
export function moveOrder(app: App, actor: Actor, id: number, move: Move): Promise<Activity | null> {
  return app.changes.commit(actor, async (change) => {
    const { quote, order } = await storedOrder(change, id);
    refuseCancelled(order);
    const stage = edited(order.stage, move);
    const expectedOn = edited(order.expectedOn, move.expectedOn);
    const deliveredAt = stage === "delivered" ? deliveryTime(order, move, change.at) : null;
    const verb =
      (stage !== order.stage && (stage ?? "unstaged")) ||
      (expectedOn !== order.expectedOn && "expected") ||
      (deliveredAt !== order.deliveredAt && "deliveryDated");
    if (!verb) return null;
    await change.tx
      .updateTable("orders")
      .set({ stage, expectedOn, deliveredAt })
      .where("quoteId", "=", id)
      .execute();
    return { action: `orders.${verb}`, subjectId: id, label: quote.number ?? "" };
  });
}

function edited<Value>(stored: Value, edit: Edit<Value> | undefined): Value {
  if (!edit || edit.from === edit.to || stored === edit.to) return stored;
  if (stored !== edit.from) throw new Refusal(t("admin:orders.refused.moved"), { status: 409 });
  return edit.to;
}

function deliveryTime(
  { deliveredAt, acceptedAt, predatesStages }: Order,
  { deliveredOn }: Move,
  now: number,
): number {
  const stored = deliveredAt === null ? null : dayOf(deliveredAt);
  const day = edited(stored, deliveredOn);
  if (deliveredAt !== null && day === stored) return deliveredAt;
  if (day !== null && !predatesStages && startOf(day) < acceptedAt - RECORDED_LATE_MS)
    throw new Refusal(t("admin:orders.refused.longBefore"), { field: "delivered_on" });
  return day === null || day === dayOf(now) ? now : startOf(day) + 12 * HOUR;
}
