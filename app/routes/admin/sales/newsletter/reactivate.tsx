import type { ReactNode } from "react";
import { reactivateSubscription } from "~/features/sales/newsletter/commands.server";
import { findSubscriber } from "~/features/sales/newsletter/queries.server";
import { reactivationForm } from "~/features/sales/newsletter/schema.server";
import { MAX_NOTE_LENGTH, type Subscriber } from "~/features/sales/newsletter/subscriber";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { addressContext } from "~/platform/context.server";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { redirectToList, found, idParam, success } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import { TextField } from "~/ui/forms/fields";
import { keepDraft } from "~/ui/forms/keep-draft";
import type { Route } from "./+types/reactivate";

export async function loader(args: Route.LoaderArgs): Promise<Subscriber> {
  return found(await findSubscriber(panel(args).app.db.read, { id: idParam(args.params) }));
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  const ipAddress = args.context.get(addressContext) || null;
  return submitForm(args, reactivationForm(), {
    failure: t("admin:newsletter.failed"),
    async save({ note }) {
      await reactivateSubscription(app, actor, id, { note, ipAddress });
      return redirectToList(args, "/admin/newsletter", success(t("admin:newsletter.reactivate.done")));
    },
  });
}

export const clientAction = keepDraft;

export default function ReactivateSubscription({
  loaderData: { email },
  actionData,
}: Route.ComponentProps): ReactNode {
  return (
    <FormDialog
      title={t("admin:newsletter.reactivate.title")}
      size="small"
      reply={actionData}
      submit={{ label: t("admin:activate") }}
    >
      <p className="wrap-anywhere">{t("admin:newsletter.reactivate.question", { email })}</p>
      <TextField
        name="note"
        label={t("admin:newsletter.reactivate.note")}
        hint={t("admin:newsletter.reactivate.noteHint")}
        maxLength={MAX_NOTE_LENGTH}
      />
    </FormDialog>
  );
}
