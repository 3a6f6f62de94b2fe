import type { ReactNode } from "react";
import type { ShouldRevalidateFunctionArgs } from "react-router";
import { updateProduct } from "~/features/catalogue/product-admin/commands.server";
import { ProductFields } from "~/features/catalogue/product-admin/product-fields";
import {
  getProductFormOptions,
  type ProductFormOptions,
} from "~/features/catalogue/product-admin/queries.server";
import { productForm, storedProductForm } from "~/features/catalogue/product-admin/schema.server";
import {
  withSpecificationInputs,
  withStoredSpecifications,
} from "~/features/catalogue/product-admin/specification-inputs.server";
import { findStoredProduct } from "~/features/catalogue/products/stored.server";
import { BackToDashboard } from "~/features/panel/dashboard/back-link";
import { productWarning, savedToast } from "~/features/pricing/prices/warnings.server";
import { panel } from "~/features/users/guard.server";
import { seesCost } from "~/features/users/user";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome, type StoredForm } from "~/platform/forms/submit.server";
import { redirectToList, found, idParam } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/edit";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ stored: StoredForm; options: ProductFormOptions }> {
  const { app, session } = panel(args);
  const product = found(await findStoredProduct(app.db.read, idParam(args.params)));
  const stored = await storedProductForm(app.db.read, product, seesCost(session.user));
  return {
    stored: await withStoredSpecifications(app, stored, product.draft),
    options: await getProductFormOptions(app, seesCost(session.user), product.draft),
  };
}

/** Also after an edit conflict, since the product may have gained or lost its variants. */
export function shouldRevalidate(args: ShouldRevalidateFunctionArgs): boolean {
  return paramsChanged(args) || args.actionStatus === 409;
}

export async function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor, session } = panel(args);
  const id = idParam(args.params);
  return submitForm(args, await withSpecificationInputs(app, productForm(seesCost(session.user))), {
    failure: t("admin:products.updateFailed"),
    reload: async () => (await loader(args)).stored,
    async save({ edits, confirmed, nextPath }, version) {
      await updateProduct(app, actor, id, version, edits, confirmed);
      const toast = savedToast(t("admin:products.updated"), await productWarning(app, id));
      return redirectToList(args, nextPath(id), toast);
    },
  });
}

export const clientAction = keepDraft;

export default function EditProduct({ loaderData, actionData, params }: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog
      key={params.id}
      title={t("admin:products.editTitle")}
      size="large"
      shortcut={<BackToDashboard />}
    >
      <DialogForm stored={loaderData.stored} reply={actionData} hasFiles>
        <ProductFields options={loaderData.options} />
      </DialogForm>
    </RouteDialog>
  );
}
