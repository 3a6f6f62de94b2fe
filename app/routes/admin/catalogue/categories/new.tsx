import type { ReactNode } from "react";
import { CategoryFields } from "~/features/catalogue/categories/category-fields";
import { createCategory } from "~/features/catalogue/categories/commands.server";
import { categoryForm } from "~/features/catalogue/categories/schema.server";
import { panel } from "~/features/users/guard.server";
import type { FormValues } from "~/lib/forms";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { nextPlace } from "~/platform/ordering.server";
import { redirectToUnfilteredList, success } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/new";

export async function loader(args: Route.LoaderArgs): Promise<FormValues> {
  return { sort_order: String(await nextPlace(panel(args).app.db.read, "categories")) };
}

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  return submitForm(args, categoryForm(), {
    failure: t("admin:categories.createFailed"),
    async save(draft) {
      await createCategory(app, actor, draft);
      return redirectToUnfilteredList(args, "/admin/categories", success(t("admin:categories.created")));
    },
  });
}

export const clientAction = keepDraft;

export default function NewCategory({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog title={t("admin:categories.newTitle")}>
      <DialogForm defaults={loaderData} reply={actionData} hasFiles>
        <CategoryFields />
      </DialogForm>
    </RouteDialog>
  );
}
