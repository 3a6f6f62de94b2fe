import type { ReactNode } from "react";
import { PaymentFields } from "~/features/sales/order-admin/payment-fields";
import { recordPayment } from "~/features/sales/order-admin/payments.server";
import { orderOfRoute, paymentFormOf } from "~/features/sales/order-admin/requests.server";
import { whenStale } from "~/features/sales/quote-admin/dialogs";
import { backToQuote } from "~/features/sales/quote-admin/requests.server";
import { panel } from "~/features/users/guard.server";
import type { FormValues } from "~/lib/forms";
import { formatAmount } from "~/lib/money";
import { t } from "~/locales/translate";
import { readFields, textField } from "~/platform/forms/body.server";
import { submitFields, type FormOutcome } from "~/platform/forms/submit.server";
import { idParam } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import { useMoney } from "~/ui/use-money";
import type { Route } from "./+types/record-payment";

interface Data {
  defaults: FormValues;
  today: string;
  paidKurus: number;
  /** Null for a cancelled order. */
  totalKurus: number | null;
}

export async function loader(args: Route.LoaderArgs): Promise<Data> {
  const { order, account, today } = await orderOfRoute(args);
  const { paidKurus, totalKurus, balanceKurus, dueKurus, instalments } = account;
  const nextKurus = instalments.find(({ openKurus }) => openKurus > 0)?.openKurus;
  const kurus = order.cancellation ? -paidKurus : dueKurus || (nextKurus ?? balanceKurus);
  return {
    defaults: {
      kind: order.cancellation || kurus < 0 ? "refund" : "payment",
      amount: kurus === 0 ? "" : formatAmount(Math.abs(kurus)),
      paid_on: today,
    },
    today,
    paidKurus,
    totalKurus: order.cancellation ? null : totalKurus,
  };
}

export const shouldRevalidate = whenStale;

export async function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  const fields = await readFields(args.request);
  return submitFields(fields, await paymentFormOf(args), {
    failure: t("admin:failed"),
    async save(draft) {
      await recordPayment(app, actor, id, Number(textField(fields, "shown_paid")), draft);
      return backToQuote(args, t(`admin:orders.payment.recorded.${draft.kind}`));
    },
  });
}

export const clientAction = keepDraft;

export default function RecordPayment({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const money = useMoney();
  const { defaults, today, paidKurus, totalKurus } = loaderData;
  const title = t(`admin:orders.payment.${totalKurus === null ? "refund" : "record"}`);
  return (
    <FormDialog title={title} size="small" defaults={defaults} reply={actionData}>
      <input type="hidden" name="shown_paid" value={paidKurus} />
      <p className="text-sm text-muted">
        {totalKurus !== null && `${t("admin:orders.figures.total")}: ${money(totalKurus)} · `}
        {`${t("admin:orders.figures.paid")}: ${money(paidKurus)}`}
      </p>
      <PaymentFields today={today} />
    </FormDialog>
  );
}
