import type { ReactNode } from "react";
import { CategoryNameField } from "~/features/content/pages/faq/category-name-field";
import { createFaqCategory } from "~/features/content/pages/faq/commands.server";
import { faqCategoryForm } from "~/features/content/pages/faq/schema.server";
import { panel } from "~/features/users/guard.server";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { redirectToUnfilteredList, success } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/new";

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  return submitForm(args, faqCategoryForm(), {
    failure: t("admin:categories.createFailed"),
    async save({ name }) {
      await createFaqCategory(app, actor, name);
      return redirectToUnfilteredList(args, "/admin/faq", success(t("admin:categories.created")));
    },
  });
}

export const clientAction = keepDraft;

export default function NewFaqCategory({ actionData }: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog title={t("admin:categories.newTitle")} size="small">
      <DialogForm reply={actionData}>
        <CategoryNameField />
      </DialogForm>
    </RouteDialog>
  );
}
