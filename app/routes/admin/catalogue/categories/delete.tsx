import type { ReactNode } from "react";
import type { AdminCategory, CategoryOption } from "~/features/catalogue/categories/category";
import { deleteCategory } from "~/features/catalogue/categories/commands.server";
import { findAdminCategory, listCategoryOptions } from "~/features/catalogue/categories/queries.server";
import { deleteCategoryForm } from "~/features/catalogue/categories/schema.server";
import { categoryEffects } from "~/features/panel/deletions/effects.server";
import { panel } from "~/features/users/guard.server";
import { formatNumber } from "~/lib/numbers";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { redirectToList, found, idParam, success } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import { SelectField } from "~/ui/forms/fields";
import type { Route } from "./+types/delete";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ category: AdminCategory; targets: CategoryOption[]; effects: string[] }> {
  const db = panel(args).app.db.read;
  const category = found(await findAdminCategory(db, idParam(args.params)));
  return {
    category,
    effects: await categoryEffects(db, category.id),
    targets: (await listCategoryOptions(db)).filter(({ id, active }) => active && id !== category.id),
  };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  return submitForm(args, deleteCategoryForm(), {
    failure: t("admin:categories.deleteFailed"),
    async save(moveTo) {
      await deleteCategory(app, actor, id, moveTo);
      return redirectToList(args, "/admin/categories", success(t("admin:categories.deleted")));
    },
  });
}

export default function DeleteCategory({
  loaderData: { category, targets, effects },
  actionData,
}: Route.ComponentProps): ReactNode {
  const { name, productCount } = category;
  // Products may have been added since the dialog opened.
  const asksWhere = productCount > 0 || actionData?.result.error?.move_to;
  return (
    <ConfirmDelete
      title={t("admin:categories.deleteTitle")}
      question={t("admin:categories.deleteQuestion", { name })}
      effects={effects}
      reply={actionData}
    >
      {asksWhere && (
        <SelectField
          name="move_to"
          hint={t("admin:categories.moveHint")}
          label={
            productCount > 0
              ? t("admin:categories.moveCount", { total: formatNumber(productCount) })
              : t("admin:categories.moveWhere")
          }
          required
          options={[
            { value: "", label: t("admin:products.chooseCategory") },
            ...targets.map((target) => ({ value: String(target.id), label: target.name })),
            { value: "none", label: t("admin:categories.leaveWithout") },
          ]}
        />
      )}
    </ConfirmDelete>
  );
}
