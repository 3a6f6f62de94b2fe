import type { ReactNode } from "react";
import { CategoryNameField } from "~/features/content/pages/faq/category-name-field";
import { renameFaqCategory } from "~/features/content/pages/faq/commands.server";
import { findFaqCategory } from "~/features/content/pages/faq/queries.server";
import { faqCategoryForm } from "~/features/content/pages/faq/schema.server";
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

export async function loader(args: Route.LoaderArgs): Promise<StoredForm> {
  const db = panel(args).app.db.read;
  return storedForm(db, faqCategoryForm(), found(await findFaqCategory(db, idParam(args.params))));
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  return submitForm(args, faqCategoryForm(), {
    failure: t("admin:categories.updateFailed"),
    reload: () => loader(args),
    async save({ name }, version) {
      await renameFaqCategory(app, actor, id, version, name);
      return redirectToList(args, "/admin/faq", success(t("admin:categories.updated")));
    },
  });
}

export const clientAction = keepDraft;

export default function EditFaqCategory({ loaderData, actionData, params }: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog key={params.id} title={t("admin:categories.editTitle")} size="small">
      <DialogForm stored={loaderData} reply={actionData}>
        <CategoryNameField />
      </DialogForm>
    </RouteDialog>
  );
}
