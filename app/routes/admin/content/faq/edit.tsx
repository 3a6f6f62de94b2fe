import type { ReactNode } from "react";
import { updateEntry } from "~/features/content/pages/faq/commands.server";
import { EntryFields } from "~/features/content/pages/faq/entry-fields";
import type { FaqCategory } from "~/features/content/pages/faq/faq";
import { findEntry, listFaqCategories } from "~/features/content/pages/faq/queries.server";
import { entryForm } from "~/features/content/pages/faq/schema.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedForm } from "~/platform/forms/define-form.server";
import { submitForm, type FormOutcome, type StoredForm } from "~/platform/forms/submit.server";
import { redirectToList, found, idParam, success } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/edit";

export async function loader(args: Route.LoaderArgs): Promise<StoredForm & { categories: FaqCategory[] }> {
  const db = panel(args).app.db.read;
  const entry = found(await findEntry(db, idParam(args.params)));
  return { ...(await storedForm(db, entryForm(), entry)), categories: await listFaqCategories(db) };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  return submitForm(args, entryForm(), {
    failure: t("admin:failed"),
    reload: () => loader(args),
    async save(draft, version) {
      await updateEntry(app, actor, id, version, draft);
      return redirectToList(args, "/admin/faq", success(t("admin:pages.faq.updated")));
    },
  });
}

export const clientAction = keepDraft;

export default function EditFaqEntry({ loaderData, actionData, params }: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog key={params.id} title={t("admin:pages.faq.editTitle")}>
      <DialogForm stored={loaderData} reply={actionData}>
        <EntryFields categories={loaderData.categories} />
      </DialogForm>
    </RouteDialog>
  );
}
