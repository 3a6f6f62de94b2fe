import type { ReactNode } from "react";
import { recipientsForm } from "~/features/mail/schema.server";
import { mailSetting } from "~/features/mail/settings.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedSettingForm } from "~/platform/forms/define-form.server";
import { submitForm, type FormOutcome, type StoredForm } from "~/platform/forms/submit.server";
import { redirectToList, success } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { TextAreaField } from "~/ui/forms/fields";
import { keepDraft } from "~/ui/forms/keep-draft";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/recipients";

export function loader(args: Route.LoaderArgs): Promise<StoredForm> {
  return storedSettingForm(panel(args).app.db.read, recipientsForm(), mailSetting);
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  return submitForm(args, recipientsForm(), {
    failure: t("admin:failed"),
    reload: () => loader(args),
    async save(edit, version) {
      await mailSetting.update(app, actor, version, edit);
      return redirectToList(args, "/admin/mail", success(t("admin:mail.recipients.saved")));
    },
  });
}

export const clientAction = keepDraft;

export default function EditRecipients({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog title={t("admin:mail.recipients.title")} size="small">
      <DialogForm stored={loaderData} reply={actionData}>
        <TextAreaField
          name="recipients"
          label={t("admin:mail.recipients.field")}
          hint={t("admin:mail.recipients.hint")}
          inputMode="email"
          autoCapitalize="none"
          spellCheck={false}
        />
      </DialogForm>
    </RouteDialog>
  );
}
