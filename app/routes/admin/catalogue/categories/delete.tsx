import type { ReactNode } from "react";
import type { AdminCategory } from "~/features/catalogue/categories/category";
import { findAdminCategory } from "~/features/catalogue/categories/queries.server";
import { removalObstacle } from "~/features/catalogue/categories/removal.server";
import { deleteCategoryForm } from "~/features/catalogue/categories/schema.server";
import { runDeleteCategory } from "~/features/catalogue/categories/tasks.server";
import { CategoryField } from "~/features/catalogue/category-picker/category-fields";
import type { CategoryChoices } from "~/features/catalogue/category-picker/choices";
import { getCategoryChoices } from "~/features/catalogue/category-picker/queries.server";
import { getCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import { categoryEffects } from "~/features/panel/deletions/effects.server";
import { panel } from "~/features/users/guard.server";
import { formatNumber } from "~/lib/numbers";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { redirectToList, found, idParam, success } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import { Callout } from "~/ui/panel/callout";
import { DialogBody, DialogFooter, RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/delete";

export async function loader(args: Route.LoaderArgs): Promise<{
  category: AdminCategory;
  targets: CategoryChoices;
  effects: string[];
  obstacle: string | null;
}> {
  const { app } = panel(args);
  const db = app.db.read;
  const category = found(await findAdminCategory(db, idParam(args.params)));
  return {
    category,
    obstacle: removalObstacle(await getCategoryTree(app), category),
    effects: await categoryEffects(db, category.id),
    targets: await getCategoryChoices(app),
  };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  return submitForm(args, deleteCategoryForm(), {
    failure: t("admin:categories.deleteFailed"),
    async save(moveTo) {
      await runDeleteCategory(app, actor, id, moveTo);
      return redirectToList(args, "/admin/categories", success(t("admin:categories.deleted")));
    },
  });
}

export default function DeleteCategory({
  loaderData: { category, targets, effects, obstacle },
  actionData,
}: Route.ComponentProps): ReactNode {
  const { name, productCount } = category;
  if (obstacle) {
    return (
      <RouteDialog title={t("admin:categories.deleteTitle")} size="small">
        <DialogBody tabIndex={0}>
          <Callout tone="attention" title={t("admin:categories.clashTitle")}>
            <p>{obstacle}</p>
          </Callout>
        </DialogBody>
        <DialogFooter closeLabel={t("close")} />
      </RouteDialog>
    );
  }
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
        <CategoryField
          name="move_to"
          hint={t("admin:categories.moveHint")}
          label={
            productCount > 0
              ? t("admin:categories.moveCount", { total: formatNumber(productCount) })
              : t("admin:categories.moveWhere")
          }
          required
          categories={targets}
          only={({ id, active }) => active && id !== category.id}
          extra={[{ value: "none", label: t("admin:categories.leaveWithout") }]}
        />
      )}
    </ConfirmDelete>
  );
}
