import type { ReactNode } from "react";
import { deletePayment, findPayment } from "~/features/sales/order-admin/payments.server";
import { paymentKey } from "~/features/sales/order-admin/requests.server";
import { adminQuotePath } from "~/features/sales/quote-admin/quote-rules";
import type { Payment } from "~/features/sales/quotes/order";
import { panel } from "~/features/users/guard.server";
import { formatDate, startOf } from "~/lib/dates";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { attempt, found, redirectToUnfilteredList, success } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import { useMoney } from "~/ui/use-money";
import type { Route } from "./+types/delete-payment";

export async function loader(args: Route.LoaderArgs): Promise<Payment> {
  return found(await findPayment(panel(args).app.db.read, paymentKey(args.params)));
}

export const shouldRevalidate = paramsChanged;

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const key = paymentKey(args.params);
  const toast = await attempt(t("admin:failed"), async () => {
    await deletePayment(app, actor, key);
    return success(t("admin:orders.payment.removed"));
  });
  return redirectToUnfilteredList(args, adminQuotePath(key.quoteId), toast);
}

export default function DeletePayment({
  loaderData: { amountKurus, paidOn },
}: Route.ComponentProps): ReactNode {
  const money = useMoney();
  const facts = { amount: money(Math.abs(amountKurus)), date: formatDate(startOf(paidOn)) };
  return (
    <ConfirmDelete
      title={t("admin:orders.payment.remove")}
      question={t(`admin:orders.payment.removeQuestion.${amountKurus < 0 ? "refund" : "payment"}`, facts)}
    />
  );
}
