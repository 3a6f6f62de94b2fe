import type { ReactNode } from "react";
import { moveOrder } from "~/features/sales/order-admin/commands.server";
import { orderOfRoute } from "~/features/sales/order-admin/requests.server";
import { moveForm } from "~/features/sales/order-admin/schema.server";
import { backToQuote, redirectWithRefusal } from "~/features/sales/quote-admin/requests.server";
import { STAGES } from "~/features/sales/quotes/order";
import { panel } from "~/features/users/guard.server";
import { dayOf } from "~/lib/dates";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { idParam } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import { SelectField, TextField, useBoundField } from "~/ui/forms/fields";
import { keepDraft } from "~/ui/forms/keep-draft";
import type { Route } from "./+types/stage";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ values: Record<string, string>; today: string }> {
  const { order, today } = await orderOfRoute(args);
  if (order.cancellation) throw redirectWithRefusal(args, t("admin:orders.refused.cancelled"));
  const shown = {
    stage: order.stage ?? "",
    expected_on: order.expectedOn ?? "",
    delivered_on: order.deliveredAt === null ? "" : dayOf(order.deliveredAt),
  };
  const copies = Object.entries(shown).map(([name, value]) => [`shown_${name}`, value] as const);
  return { values: { ...shown, ...Object.fromEntries(copies) }, today };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  return submitForm(args, moveForm(dayOf(app.now())), {
    failure: t("admin:failed"),
    async save(move) {
      await moveOrder(app, actor, id, move);
      return backToQuote(args, t("admin:orders.move.saved"));
    },
  });
}

export const clientAction = keepDraft;

export default function OrderStage({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { values, today } = loaderData;
  return (
    <FormDialog title={t("admin:orders.move.title")} size="small" defaults={values} reply={actionData}>
      <div className="group/stage space-y-4">
        <Shown name="shown_stage" />
        <Shown name="shown_expected_on" />
        <Shown name="shown_delivered_on" />
        <SelectField
          name="stage"
          label={t("admin:orders.move.stage")}
          options={[
            { value: "", label: t("admin:orders.stages.none") },
            ...STAGES.map((value) => ({ value, label: t(`admin:orders.stages.${value}`) })),
          ]}
        />
        <TextField
          name="delivered_on"
          type="date"
          max={today}
          label={t("admin:orders.move.delivered_on")}
          hint={t("admin:orders.move.deliveredHint")}
          className="hidden group-has-[[value=delivered]:is(option):checked]/stage:block"
        />
        <TextField
          name="expected_on"
          type="date"
          label={t("admin:orders.move.expected_on")}
          hint={t("admin:orders.move.hint")}
        />
      </div>
    </FormDialog>
  );
}

/** What the form was opened with, kept through a refusal, so that only what the user changed is saved. */
function Shown({ name }: { name: string }): ReactNode {
  return <input type="hidden" name={name} value={useBoundField(name).initial[0] ?? ""} />;
}
