import type { ReactNode } from "react";
import type { CollectionOption } from "~/features/catalogue/collections/collection";
import { getCollectionOptions } from "~/features/catalogue/collections/queries.server";
import { collectionChoiceForm } from "~/features/catalogue/collections/schema.server";
import { collectionChoices } from "~/features/catalogue/product-admin/collection-field";
import { countAdminProducts } from "~/features/catalogue/product-admin/queries.server";
import { selectedProducts } from "~/features/catalogue/product-admin/selection.server";
import { runSetCollection } from "~/features/catalogue/product-admin/tasks.server";
import { panel } from "~/features/users/guard.server";
import { formatNumber } from "~/lib/numbers";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { found, redirectToList, success } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { SelectField } from "~/ui/forms/fields";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/collection";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ total: number; collections: CollectionOption[] }> {
  const { app } = panel(args);
  const total = await countAdminProducts(app.db.read, await selectedProducts(args, args.params.id));
  return { total: found(total || null), collections: await getCollectionOptions(app) };
}

export const shouldRevalidate = paramsChanged;

export async function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const ids = await selectedProducts(args, args.params.id);
  return submitForm(args, collectionChoiceForm(), {
    failure: t("admin:failed"),
    async save(collectionId) {
      const total = await runSetCollection(app, actor, ids, collectionId);
      const done = collectionId === null ? "admin:collections.manyRemoved" : "admin:collections.manyAdded";
      const text = total > 0 ? t(done, { total: formatNumber(total) }) : t("admin:productList.unchanged");
      return redirectToList(args, "/admin/products", success(text));
    },
  });
}

export default function ChooseCollection({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog title={t("admin:collections.chooseTitle")} size="small">
      <DialogForm reply={actionData}>
        <SelectField
          name="collection_id"
          label={t("admin:collections.chooseWhich", { total: formatNumber(loaderData.total) })}
          hint={t("admin:collections.chooseHint")}
          required
          options={[
            { value: "", label: t("admin:collections.choose") },
            ...collectionChoices(loaderData.collections),
            { value: "none", label: t("admin:collections.chooseNone") },
          ]}
        />
      </DialogForm>
    </RouteDialog>
  );
}
