import type { ReactNode } from "react";
import { backToQuote, quoteOfRoute, redirectWithRefusal } from "~/features/sales/quote-admin/requests.server";
import { mailForm } from "~/features/sales/quote-admin/schema.server";
import { mailQuote } from "~/features/sales/quote-admin/sending.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { isMailOn } from "~/platform/mail/account.server";
import { idParam } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { TextField } from "~/ui/forms/fields";
import { keepDraft } from "~/ui/forms/keep-draft";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/mail";

export async function loader(args: Route.LoaderArgs): Promise<{ email: string }> {
  const { sent, customer } = await quoteOfRoute(args);
  if (!(await isMailOn(panel(args).app))) throw redirectWithRefusal(args, t("admin:quotes.mail.off"));
  if (sent.length === 0) throw redirectWithRefusal(args, t("admin:quotes.mail.unsent"));
  return { email: customer.email };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  return submitForm(args, mailForm(), {
    failure: t("admin:failed"),
    async save({ email }) {
      await mailQuote(app, actor, id, email);
      return backToQuote(args, t("admin:quotes.mail.done"));
    },
  });
}

export const clientAction = keepDraft;

export default function MailQuote({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const submit = {
    label: t("admin:quotes.details.send"),
    pendingLabel: t("site:form.sending"),
  };
  return (
    <RouteDialog title={t("admin:quotes.mail.title")} size="small">
      <DialogForm defaults={loaderData} reply={actionData} submit={submit}>
        <TextField
          name="email"
          type="email"
          label={t("admin:quotes.fields.email")}
          hint={t("admin:quotes.mail.text")}
          required
        />
      </DialogForm>
    </RouteDialog>
  );
}
