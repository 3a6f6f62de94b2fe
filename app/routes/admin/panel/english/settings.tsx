import type { ReactNode } from "react";
import { Link } from "react-router";
import { customEditor } from "~/features/panel/actions/setting-editor.server";
import { updateEnglish } from "~/features/panel/english/commands.server";
import { englishForm } from "~/features/panel/english/schema.server";
import { englishSetting } from "~/features/settings/settings.server";
import { requireAdmin } from "~/features/users/guard.server";
import { CURRENCIES } from "~/lib/currency";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedSettingForm } from "~/platform/forms/define-form.server";
import type { FormOutcome } from "~/platform/forms/submit.server";
import { FormDialog } from "~/ui/forms/action-form";
import { CheckboxField, SelectField } from "~/ui/forms/fields";
import { keepDraft } from "~/ui/forms/keep-draft";
import { currencyOptions } from "~/ui/panel/currency-options";
import { fieldLabels } from "~/ui/panel/field-labels";
import type { Route } from "./+types/settings";

const editor = customEditor(
  englishForm,
  (db) => storedSettingForm(db, englishForm(), englishSetting),
  updateEnglish,
);

export const middleware: Route.MiddlewareFunction[] = [requireAdmin];

export const loader = editor.load;

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  return editor.submit(args, { list: href("/admin/english"), done: t("admin:english.settings.saved") });
}

export const clientAction = keepDraft;

const field = fieldLabels("admin:english.settings.fields");

export default function EditEnglish({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <FormDialog title={t("admin:english.title")} size="small" stored={loaderData} reply={actionData}>
      <CheckboxField {...field("is_on")} hint={t("admin:english.settings.onHint")} />
      <SelectField
        {...field("currency")}
        options={[...currencyOptions(CURRENCIES), { value: "", label: t("admin:english.settings.noPrices") }]}
        hint={
          <Link to={href("/admin/rates")} className="link">
            {t("admin:english.settings.currencyHint")}
          </Link>
        }
      />
    </FormDialog>
  );
}
