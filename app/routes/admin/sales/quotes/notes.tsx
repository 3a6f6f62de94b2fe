import type { ReactNode } from "react";
import { saveFollowUp } from "~/features/sales/quote-admin/commands.server";
import { listAssignees } from "~/features/sales/quote-admin/queries.server";
import { backToQuote, quoteOfRoute } from "~/features/sales/quote-admin/requests.server";
import { followUpForm } from "~/features/sales/quote-admin/schema.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedForm } from "~/platform/forms/define-form.server";
import { submitForm, type FormOutcome, type StoredForm } from "~/platform/forms/submit.server";
import { idParam } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { SelectField, TextAreaField } from "~/ui/forms/fields";
import { keepDraft } from "~/ui/forms/keep-draft";
import { RouteDialog } from "~/ui/route-dialog";
import type { SelectOption } from "~/ui/select";
import type { Route } from "./+types/notes";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ stored: StoredForm; assignees: SelectOption[] }> {
  return {
    stored: await storedForm(panel(args).app.db.read, followUpForm(), await quoteOfRoute(args)),
    assignees: await listAssignees(panel(args).app.db.read),
  };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  return submitForm(args, followUpForm(), {
    failure: t("admin:failed"),
    reload: async () => (await loader(args)).stored,
    async save(followUp, version) {
      await saveFollowUp(app, actor, id, version, followUp);
      return backToQuote(args, t("admin:quotes.followUp.saved"));
    },
  });
}

export const clientAction = keepDraft;

export default function EditFollowUp({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog title={t("admin:quotes.followUp.title")} size="small">
      <DialogForm stored={loaderData.stored} reply={actionData}>
        <SelectField
          name="assignee"
          label={t("admin:quotes.fields.assignee")}
          options={[{ value: "", label: t("admin:quotes.followUp.nobody") }, ...loaderData.assignees]}
        />
        <TextAreaField
          name="private_notes"
          rows={6}
          label={t("admin:quotes.fields.private_notes")}
          hint={t("admin:quotes.followUp.text")}
        />
      </DialogForm>
    </RouteDialog>
  );
}
