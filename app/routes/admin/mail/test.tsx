import type { ReactNode } from "react";
import { sendTestMail } from "~/features/mail/commands.server";
import { testForm } from "~/features/mail/schema.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { redirectToList, success } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import { TextField } from "~/ui/forms/fields";
import { keepDraft } from "~/ui/forms/keep-draft";
import type { Route } from "./+types/test";

export function loader(args: Route.LoaderArgs): { email: string } {
  return { email: panel(args).session.user.email };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  return submitForm(args, testForm(), {
    failure: t("admin:failed"),
    async save({ email }) {
      await sendTestMail(app, actor, email, args.request.signal);
      return redirectToList(args, "/admin/mail", success(t("admin:mail.test.sent", { email })));
    },
  });
}

export const clientAction = keepDraft;

export default function SendTestMail({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const submit = { label: t("admin:mail.test.send"), pendingLabel: t("site:form.sending") };
  return (
    <FormDialog
      title={t("admin:mail.test.title")}
      size="small"
      defaults={loaderData}
      reply={actionData}
      submit={submit}
    >
      <TextField name="email" type="email" label={t("admin:mail.test.field")} required />
    </FormDialog>
  );
}
