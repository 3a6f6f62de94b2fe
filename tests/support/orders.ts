import { moveOrder } from "~/features/sales/order-admin/commands.server";
import { recordPayment } from "~/features/sales/order-admin/payments.server";
import { createQuote } from "~/features/sales/quote-admin/commands.server";
import { blankOffer } from "~/features/sales/quote-admin/offers.server";
import { answerQuote } from "~/features/sales/quote-document/commands.server";
import { paidKurus, type Stage } from "~/features/sales/quotes/order";
import type { CustomerDetails, Offer } from "~/features/sales/quotes/quote";
import { dayOf } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import { actor } from "./app";
import { lineOf } from "./hotel-quote";
import { quoteOf, sendLatest } from "./quote-editor";
import { CUSTOMER, quoteIn } from "./quote-history";

export const HALF_AND_HALF = { depositPercent: 50, rest: "beforeDelivery", days: 0 } as const;

/** The seller's own draft. Unless `changes` say otherwise it is for ₺1.100 with KDV. */
export async function draftFor(
  app: App,
  details: Partial<CustomerDetails> = {},
  changes: Partial<Offer> = {},
) {
  const lines = [lineOf("Sandalye", 100, { quantity: 10, vatPercent: 10 })];
  const offer = { ...(await blankOffer(app.db.read)), lines, ...changes };
  const { subjectId } = await createQuote(app, actor, { customer: { ...CUSTOMER, ...details }, offer }, null);
  return quoteOf(app, subjectId);
}

export async function offerOf(app: App, changes: Partial<Offer> = {}) {
  return sendLatest(app, (await draftFor(app, {}, changes)).id);
}

export async function orderOf(app: App, changes: Partial<Offer> = { paymentPlan: HALF_AND_HALF }) {
  const { id, token } = await offerOf(app, changes);
  await answerQuote(app, token, { revision: 1, answer: "accepted", note: "" });
  return quoteOf(app, id);
}

export async function pay(app: App, id: number, kurus: number) {
  const shown = paidKurus((await quoteOf(app, id)).order!);
  const payment = {
    kind: "payment",
    kurus,
    paidOn: dayOf(app.now()),
    note: "gizli",
    isExcess: false,
  } as const;
  await recordPayment(app, actor, id, shown, payment);
}

export async function moveTo(app: App, id: number, to: Stage, expectedOn?: string) {
  const order = (await quoteOf(app, id)).order!;
  const date = expectedOn ? { from: order.expectedOn, to: expectedOn } : undefined;
  await moveOrder(app, actor, id, { from: order.stage, to, expectedOn: date });
}

/** An order whose products can be reviewed. */
export async function deliveredQuote(app: App, options: Parameters<typeof quoteIn>[2]) {
  const key = await quoteIn(app, "accepted", options);
  await moveTo(app, key.id, "delivered");
  return key;
}
