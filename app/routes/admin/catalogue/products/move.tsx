import type { ReactNode } from "react";
import { CategoryField } from "~/features/catalogue/category-picker/category-fields";
import type { CategoryChoices } from "~/features/catalogue/category-picker/choices";
import { getCategoryChoices } from "~/features/catalogue/category-picker/queries.server";
import { countAdminProducts } from "~/features/catalogue/product-admin/queries.server";
import { moveProductsForm } from "~/features/catalogue/product-admin/schema.server";
import { selectedProducts } from "~/features/catalogue/product-admin/selection.server";
import { runMove } from "~/features/catalogue/product-admin/tasks.server";
import { panel } from "~/features/users/guard.server";
import { formatNumber } from "~/lib/numbers";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { redirectToList, found, success } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/move";

export async function loader(args: Route.LoaderArgs): Promise<{ total: number; targets: CategoryChoices }> {
  const { app } = panel(args);
  const db = app.db.read;
  const total = await countAdminProducts(db, await selectedProducts(args, args.params.id));
  return {
    total: found(total || null),
    targets: await getCategoryChoices(app),
  };
}

export const shouldRevalidate = paramsChanged;

export async function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const ids = await selectedProducts(args, args.params.id);
  return submitForm(args, moveProductsForm(), {
    failure: t("admin:failed"),
    async save(categoryId) {
      const total = await runMove(app, actor, ids, categoryId);
      const text =
        total > 0
          ? t("admin:productList.moved", { total: formatNumber(total) })
          : t("admin:productList.alreadyThere");
      return redirectToList(args, "/admin/products", success(text));
    },
  });
}

export default function MoveProducts({
  loaderData: { total, targets },
  actionData,
}: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog title={t("admin:productList.moveTitle")} size="small">
      <DialogForm reply={actionData} submit={{ label: t("admin:productList.move") }}>
        <CategoryField
          name="category_id"
          label={t("admin:productList.moveWhere", { total: formatNumber(total) })}
          hint={t("admin:productList.moveHint")}
          required
          categories={targets}
          only={({ active }) => active}
        />
      </DialogForm>
    </RouteDialog>
  );
}
