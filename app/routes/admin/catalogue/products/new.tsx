import type { ReactNode } from "react";
import type { ShouldRevalidateFunctionArgs } from "react-router";
import { createProduct } from "~/features/catalogue/product-admin/commands.server";
import { ProductFields } from "~/features/catalogue/product-admin/product-fields";
import {
  getProductFormOptions,
  type ProductFormOptions,
} from "~/features/catalogue/product-admin/queries.server";
import { productForm } from "~/features/catalogue/product-admin/schema.server";
import { withSpecificationInputs } from "~/features/catalogue/product-admin/specification-inputs.server";
import { BackToDashboard } from "~/features/panel/dashboard/back-link";
import { panel } from "~/features/users/guard.server";
import { seesCost } from "~/features/users/user";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { redirectToUnfilteredList, success } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/new";

export function loader(args: Route.LoaderArgs): Promise<ProductFormOptions> {
  const { app, session } = panel(args);
  return getProductFormOptions(app, seesCost(session.user));
}

/** Also after a refusal for a specification that changed meanwhile. */
export function shouldRevalidate(args: ShouldRevalidateFunctionArgs): boolean {
  return args.defaultShouldRevalidate || args.actionStatus === 409;
}

export async function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor, session } = panel(args);
  return submitForm(args, await withSpecificationInputs(app, productForm(seesCost(session.user))), {
    failure: t("admin:products.createFailed"),
    async save({ edits, confirmed, nextPath }) {
      const { subjectId: id } = await createProduct(app, actor, edits, confirmed);
      return redirectToUnfilteredList(args, nextPath(id), success(t("admin:products.created")));
    },
  });
}

export const clientAction = keepDraft;

export default function NewProduct({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog title={t("admin:products.newTitle")} size="large" shortcut={<BackToDashboard />}>
      <DialogForm reply={actionData} hasFiles>
        <ProductFields options={loaderData} />
      </DialogForm>
    </RouteDialog>
  );
}
