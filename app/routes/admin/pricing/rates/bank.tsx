import type { ReactNode } from "react";
import { settingEditor } from "~/features/panel/actions/setting-editor.server";
import { JUMP_PERCENT } from "~/features/pricing/rates/rate";
import { bankForm } from "~/features/pricing/rates/schema.server";
import { bankWatchSetting } from "~/features/pricing/rates/settings.server";
import { requireAdmin } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import type { FormOutcome } from "~/platform/forms/submit.server";
import { FormDialog } from "~/ui/forms/action-form";
import { CheckboxField, TextField } from "~/ui/forms/fields";
import { keepDraft } from "~/ui/forms/keep-draft";
import type { Route } from "./+types/bank";

const editor = settingEditor(bankForm, bankWatchSetting);

export const middleware: Route.MiddlewareFunction[] = [requireAdmin];

export const loader = editor.load;

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  return editor.submit(args, { list: href("/admin/rates"), done: t("admin:rates.bank.saved") });
}

export const clientAction = keepDraft;

export default function EditBankWatch({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <FormDialog title={t("admin:rates.bank.title")} size="small" stored={loaderData} reply={actionData}>
      <CheckboxField
        name="is_on"
        label={t("admin:rates.bank.fields.is_on")}
        hint={t("admin:rates.bank.onHint")}
      />
      <TextField
        name="drift_percent"
        label={t("admin:rates.bank.fields.drift_percent")}
        hint={t("admin:rates.bank.driftHint")}
        inputMode="decimal"
        required
      />
      <CheckboxField
        name="is_applied"
        label={t("admin:rates.bank.fields.is_applied")}
        hint={t("admin:rates.bank.appliedHint", { percent: JUMP_PERCENT })}
      />
    </FormDialog>
  );
}
