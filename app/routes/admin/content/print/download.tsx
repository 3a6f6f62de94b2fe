import type { ReactNode } from "react";
import { updateDownload } from "~/features/content/print/download.server";
import { downloadForm } from "~/features/content/print/schema.server";
import { customEditor } from "~/features/panel/actions/setting-editor.server";
import { downloadSetting } from "~/features/settings/settings.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedSettingForm } from "~/platform/forms/define-form.server";
import type { FormOutcome } from "~/platform/forms/submit.server";
import { FormDialog } from "~/ui/forms/action-form";
import { CheckboxField } from "~/ui/forms/fields";
import { keepDraft } from "~/ui/forms/keep-draft";
import { fieldLabels } from "~/ui/panel/field-labels";
import type { Route } from "./+types/download";

const editor = customEditor(
  downloadForm,
  (db) => storedSettingForm(db, downloadForm(), downloadSetting),
  updateDownload,
);

export const loader = editor.load;

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  return editor.submit(args, { list: href("/admin/print"), done: t("admin:print.download.saved") });
}

export const clientAction = keepDraft;

const field = fieldLabels("admin:print.download.fields");

export default function EditDownload({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <FormDialog title={t("admin:print.download.title")} size="small" stored={loaderData} reply={actionData}>
      <CheckboxField {...field("is_offered")} hint={t("admin:print.download.hint")} />
      <CheckboxField {...field("with_prices")} />
    </FormDialog>
  );
}
