import type { ReactNode } from "react";
import { CategoryFields } from "~/features/catalogue/categories/category-fields";
import { updateCategory } from "~/features/catalogue/categories/commands.server";
import { findAdminCategory } from "~/features/catalogue/categories/queries.server";
import { categoryForm } from "~/features/catalogue/categories/schema.server";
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
  return storedForm(db, categoryForm(), found(await findAdminCategory(db, idParam(args.params))));
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  return submitForm(args, categoryForm(), {
    failure: t("admin:categories.updateFailed"),
    reload: () => loader(args),
    async save(draft, version) {
      await updateCategory(app, actor, id, version, draft);
      return redirectToList(args, "/admin/categories", success(t("admin:categories.updated")));
    },
  });
}

export const clientAction = keepDraft;

export default function EditCategory({ loaderData, actionData, params }: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog key={params.id} title={t("admin:categories.editTitle")}>
      <DialogForm stored={loaderData} reply={actionData} hasFiles>
        <CategoryFields />
      </DialogForm>
    </RouteDialog>
  );
}
