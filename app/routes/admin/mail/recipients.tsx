import type { ReactNode } from "react";
import { recipientsForm } from "~/features/mail/schema.server";
import { mailSetting } from "~/features/mail/settings.server";
import { settingEditor } from "~/features/panel/actions/setting-editor.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import type { FormOutcome } from "~/platform/forms/submit.server";
import { FormDialog } from "~/ui/forms/action-form";
import { TextAreaField } from "~/ui/forms/fields";
import { keepDraft } from "~/ui/forms/keep-draft";
import type { Route } from "./+types/recipients";

const editor = settingEditor(recipientsForm, mailSetting);

export const loader = editor.load;

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  return editor.submit(args, { list: href("/admin/mail"), done: t("admin:mail.recipients.saved") });
}

export const clientAction = keepDraft;

export default function EditRecipients({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <FormDialog title={t("admin:mail.recipients.title")} size="small" stored={loaderData} reply={actionData}>
      <TextAreaField
        name="recipients"
        label={t("admin:mail.recipients.field")}
        hint={t("admin:mail.recipients.hint")}
        inputMode="email"
        autoCapitalize="none"
        spellCheck={false}
      />
    </FormDialog>
  );
}
