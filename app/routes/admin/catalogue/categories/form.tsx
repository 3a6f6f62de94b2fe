import type { ReactNode } from "react";
import { CategoryFields } from "~/features/catalogue/categories/category-fields";
import { updateCategory, createCategory } from "~/features/catalogue/categories/commands.server";
import { findAdminCategory } from "~/features/catalogue/categories/queries.server";
import { categoryForm } from "~/features/catalogue/categories/schema.server";
import { submitRecord, editedId } from "~/features/panel/actions/submit.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedForm } from "~/platform/forms/define-form.server";
import type { FormOutcome, StoredForm } from "~/platform/forms/submit.server";
import { found } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import type { FormValues } from "~/lib/forms";
import { nextPlace } from "~/platform/ordering.server";
import type { Route } from "./+types/form";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ stored?: StoredForm; defaults?: FormValues }> {
  const db = panel(args).app.db.read;
  const id = editedId(args.params);
  if (id === null) return { defaults: { sort_order: String(await nextPlace(db, "categories")) } };
  return { stored: await storedForm(db, categoryForm(), found(await findAdminCategory(db, id))) };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  return submitRecord(args, categoryForm(), {
    create: createCategory,
    update: updateCategory,
    reload: () => loader(args),
    list: href("/admin/categories"),
    done: { created: t("admin:categories.created"), updated: t("admin:categories.updated") },
    failed: t(args.params.id ? "admin:categories.updateFailed" : "admin:categories.createFailed"),
  });
}

export const clientAction = keepDraft;

export default function CategoryDialog({ loaderData, actionData, params }: Route.ComponentProps): ReactNode {
  const { stored, defaults } = loaderData;
  return (
    <FormDialog
      key={params.id}
      title={t(stored ? "admin:categories.editTitle" : "admin:categories.newTitle")}
      stored={stored}
      defaults={defaults}
      reply={actionData}
      hasFiles
    >
      <CategoryFields />
    </FormDialog>
  );
}
