import { quoteOfRoute, redirectWithRefusal } from "~/features/sales/quote-admin/requests.server";
import type { Order } from "~/features/sales/quotes/order";
import { accountOf, type OrderAccount } from "~/features/sales/quotes/order-account";
import { findQuote } from "~/features/sales/quotes/queries.server";
import { leadingOffer, orderedRevision } from "~/features/sales/quotes/quote";
import { panel } from "~/features/users/guard.server";
import { dayOf } from "~/lib/dates";
import { t } from "~/locales/translate";
import type { RouteArgs } from "~/platform/context.server";
import type { EditForm } from "~/platform/forms/define-form.server";
import { idParam } from "~/platform/replies.server";
import type { PaymentDraft, PaymentKey } from "./payments.server";
import { paymentForm } from "./schema.server";

export async function orderOfRoute(
  args: RouteArgs & { params: { id: string } },
): Promise<{ order: Order; account: OrderAccount; today: string }> {
  const quote = await quoteOfRoute(args);
  const offer = orderedRevision(quote);
  if (!quote.order || !offer) throw redirectWithRefusal(args, t("admin:orders.refused.noOrder"));
  const today = dayOf(panel(args).app.now());
  return { order: quote.order, account: accountOf(quote.order, offer, today), today };
}

export function paymentKey(params: { id: string; paymentId: string }): PaymentKey {
  return { quoteId: idParam(params), id: idParam({ id: params.paymentId }) };
}

export async function paymentFormOf(
  args: RouteArgs & { params: { id: string } },
): Promise<EditForm<PaymentDraft>> {
  const { app } = panel(args);
  const quote = await findQuote(app.db.read, { id: idParam(args.params) }, app.now());
  return paymentForm(dayOf(app.now()), quote ? leadingOffer(quote).currency : "TRY");
}
