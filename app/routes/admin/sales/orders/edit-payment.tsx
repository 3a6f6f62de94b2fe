import type { ReactNode } from "react";
import { PaymentFields } from "~/features/sales/order-admin/payment-fields";
import { correctPayment, findPayment } from "~/features/sales/order-admin/payments.server";
import { paymentFormOf, paymentKey } from "~/features/sales/order-admin/requests.server";
import { backToQuote } from "~/features/sales/quote-admin/requests.server";
import { panel } from "~/features/users/guard.server";
import { dayOf } from "~/lib/dates";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedForm } from "~/platform/forms/define-form.server";
import { submitForm, type FormOutcome, type StoredForm } from "~/platform/forms/submit.server";
import { found } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import type { Route } from "./+types/edit-payment";

export async function loader(args: Route.LoaderArgs): Promise<{ stored: StoredForm; today: string }> {
  const { app } = panel(args);
  const today = dayOf(app.now());
  const { amountKurus, ...payment } = found(await findPayment(app.db.read, paymentKey(args.params)));
  const stored = await storedForm(app.db.read, await paymentFormOf(args), {
    ...payment,
    kind: amountKurus < 0 ? "refund" : "payment",
    kurus: Math.abs(amountKurus),
    isExcess: false,
  });
  return { stored, today };
}

export const shouldRevalidate = paramsChanged;

export async function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const key = paymentKey(args.params);
  return submitForm(args, await paymentFormOf(args), {
    failure: t("admin:failed"),
    reload: async () => (await loader(args)).stored,
    async save(draft, version) {
      await correctPayment(app, actor, key, version, draft);
      return backToQuote(args, t("admin:orders.payment.corrected"));
    },
  });
}

export const clientAction = keepDraft;

export default function EditPayment({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <FormDialog
      title={t("admin:orders.payment.correct")}
      size="small"
      stored={loaderData.stored}
      reply={actionData}
    >
      <PaymentFields today={loaderData.today} />
    </FormDialog>
  );
}
