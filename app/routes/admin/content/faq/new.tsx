import type { ReactNode } from "react";
import { createEntry } from "~/features/content/pages/faq/commands.server";
import { EntryFields } from "~/features/content/pages/faq/entry-fields";
import type { FaqCategory } from "~/features/content/pages/faq/faq";
import { listFaqCategories } from "~/features/content/pages/faq/queries.server";
import { entryForm } from "~/features/content/pages/faq/schema.server";
import { panel } from "~/features/users/guard.server";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { redirectToUnfilteredList, success } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/new";

export function loader(args: Route.LoaderArgs): Promise<FaqCategory[]> {
  return listFaqCategories(panel(args).app.db.read);
}

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  return submitForm(args, entryForm(), {
    failure: t("admin:failed"),
    async save(draft) {
      await createEntry(app, actor, draft);
      return redirectToUnfilteredList(args, "/admin/faq", success(t("admin:pages.faq.created")));
    },
  });
}

export const clientAction = keepDraft;

export default function NewFaqEntry({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog title={t("admin:pages.faq.newTitle")}>
      <DialogForm reply={actionData}>
        <EntryFields categories={loaderData} />
      </DialogForm>
    </RouteDialog>
  );
}
