import { DAY, dayOf } from "~/lib/dates";
import { isTracked, paidKurus, type Order } from "./order";
import { instalmentsOf, type Instalment, type PaymentPlan } from "./payment-plan";
import type { Offer } from "./quote";
import { totalsOf } from "./totals";

interface OrderInstalment extends Instalment {
  /** Its time has come, whether or not it is paid. */
  isDue: boolean;
  /** Known only for what falls due some days after a delivery that has been made. */
  dueOn: string | null;
}

export interface OrderAccount {
  totalKurus: number;
  paidKurus: number;
  /** Negative when too much was paid. */
  balanceKurus: number;
  /** Empty without a plan, and for an order that is cancelled or not tracked. */
  instalments: OrderInstalment[];
  /** What the plan asks for by today, less the payments. */
  dueKurus: number;
}

/** A seller who has neither a plan nor a payment here keeps the account elsewhere, so no debt may be shown. */
export function keepsAccount({ payments }: Order, { paymentPlan }: Pick<Offer, "paymentPlan">): boolean {
  return paymentPlan !== null || payments.length > 0;
}

/** `offer` is the revision in force. */
export function accountOf(
  order: Order,
  { lines, discount, paymentPlan: plan }: Pick<Offer, "lines" | "discount" | "paymentPlan">,
  today: string,
): OrderAccount {
  const { totalKurus } = totalsOf(lines, discount);
  const paid = paidKurus(order);
  const instalments =
    plan && isTracked(order) && !order.cancellation
      ? instalmentsOf(plan, totalKurus, paid).map((each) => ({
          ...each,
          ...timeOf(each.due, plan, order, today),
        }))
      : [];
  const dueKurus = instalments.reduce((sum, { isDue, openKurus }) => sum + (isDue ? openKurus : 0), 0);
  return { totalKurus, paidKurus: paid, balanceKurus: totalKurus - paid, instalments, dueKurus };
}

function timeOf(
  due: Instalment["due"],
  { days }: PaymentPlan,
  { stage, deliveredAt }: Order,
  today: string,
): Pick<OrderInstalment, "isDue" | "dueOn"> {
  const dueOn = due === "afterDelivery" && deliveredAt !== null ? dayOf(deliveredAt + days * DAY) : null;
  const isDue = {
    deposit: true,
    beforeDelivery: stage === "shipping" || stage === "delivered",
    onDelivery: stage === "delivered",
    afterDelivery: dueOn !== null && dueOn <= today,
  };
  return { isDue: isDue[due], dueOn };
}
