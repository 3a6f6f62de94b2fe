import type { ReactNode } from "react";
import { cancelOrder } from "~/features/sales/quote-admin/cancelling.server";
import { whenStale } from "~/features/sales/quote-admin/dialogs";
import { awaitsAnswer } from "~/features/sales/quote-admin/quote-rules";
import { backToQuote, quoteOfRoute, redirectWithRefusal } from "~/features/sales/quote-admin/requests.server";
import { cancelForm } from "~/features/sales/quote-admin/schema.server";
import { paidKurus } from "~/features/sales/quotes/order";
import { panel } from "~/features/users/guard.server";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { idParam } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { TextAreaField } from "~/ui/forms/fields";
import { keepDraft } from "~/ui/forms/keep-draft";
import { RouteDialog } from "~/ui/route-dialog";
import { useMoney } from "~/ui/use-money";
import type { Route } from "./+types/cancel";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ version: number; paid: number; isAmending: boolean }> {
  const quote = await quoteOfRoute(args);
  const { version, order } = quote;
  if (!order || order.cancellation)
    throw redirectWithRefusal(args, t(`admin:outcomes.cancel.${order ? "already" : "noOrder"}`));
  return { version, paid: paidKurus(order), isAmending: awaitsAnswer(quote) };
}

export const shouldRevalidate = whenStale;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  return submitForm(args, cancelForm(), {
    failure: t("admin:failed"),
    async save(cancelling) {
      await cancelOrder(app, actor, id, cancelling);
      return backToQuote(args, t("admin:outcomes.cancel.done"));
    },
  });
}

export const clientAction = keepDraft;

export default function CancelOrder({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const money = useMoney();
  const { version, paid, isAmending } = loaderData;
  const title = t("admin:outcomes.cancel.title");
  return (
    <RouteDialog title={title} size="small">
      <DialogForm closeLabel={t("admin:leaveAsIs")} reply={actionData} submit={{ label: title }}>
        <input type="hidden" name="version" value={version} />
        <p>
          {t("admin:outcomes.cancel.text")} {isAmending && t("admin:outcomes.cancel.amending")}
        </p>
        {paid > 0 && (
          <p className="font-semibold">{t("admin:outcomes.cancel.paid", { paid: money(paid) })}</p>
        )}
        <TextAreaField
          name="reason"
          rows={3}
          required
          label={t("admin:outcomes.cancel.reason")}
          hint={t("admin:outcomes.private")}
        />
      </DialogForm>
    </RouteDialog>
  );
}
