import type { ReactNode } from "react";
import { useLocation, type ShouldRevalidateFunctionArgs } from "react-router";
import { findStoredProduct } from "~/features/catalogue/products/stored.server";
import type { Choices } from "~/features/catalogue/variant-grid/grid";
import { GridEditor } from "~/features/catalogue/variant-grid/grid-editor";
import { choicesOf } from "~/features/catalogue/variant-grid/queries.server";
import { gridBaseline, submitGrid } from "~/features/catalogue/variant-grid/submit.server";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { productWarning, savedToast } from "~/features/pricing/prices/warnings.server";
import { panel } from "~/features/users/guard.server";
import { useCanEdit } from "~/features/users/use-user";
import { seesCost } from "~/features/users/user";
import type { Currency } from "~/lib/currency";
import { href } from "~/lib/href";
import { afterOwnWrite, paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { findPictures } from "~/platform/files/images.server";
import { readFields } from "~/platform/forms/body.server";
import type { FormOutcome, StoredForm } from "~/platform/forms/submit.server";
import { found, idParam, redirectToList } from "~/platform/replies.server";
import { ButtonLink } from "~/ui/button";
import { ActionForm } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import { UpLink } from "~/ui/panel/up-link";
import { CurrencyContext } from "~/ui/use-money";
import type { Route } from "./+types/variants";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ title: string; stored: Omit<StoredForm, "labels">; choices: Choices; currency: Currency }> {
  const { app, session } = panel(args);
  const product = found(await findStoredProduct(app.db.read, idParam(args.params)));
  const choices = await choicesOf(app.db.read, product.draft);
  const pictures = await findPictures(app.db.read, choices.photoIds);
  return {
    title: `${product.draft.name} · ${product.draft.code}`,
    stored: {
      baseline: gridBaseline(product, seesCost(session.user)),
      pictures: choices.photoIds.flatMap((id) => pictures.get(id) ?? []),
    },
    choices,
    currency: product.draft.currency,
  };
}

/** Also after an edit conflict, since the finishes and photos to choose from may have changed. */
export function shouldRevalidate(args: ShouldRevalidateFunctionArgs): boolean {
  return paramsChanged(args) || afterOwnWrite(args) || args.actionStatus === 409;
}

export async function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const id = idParam(args.params);
  return submitGrid(panel(args), id, await readFields(args.request), async () => {
    const toast = savedToast(t("admin:products.updated"), await productWarning(panel(args).app, id));
    return redirectToList(args, href("/admin/products/:id/variants", { id }), toast);
  });
}

export const clientAction = keepDraft;

export default function Variants({ loaderData, actionData, params }: Route.ComponentProps): ReactNode {
  const { title, stored, choices, currency } = loaderData;
  const { search } = useLocation();
  return (
    <>
      <UpLink to={href("/admin/products") + search} label={t("admin:products.title")} />
      <ScreenHeader title={t("admin:products.fields.variants")} text={title}>
        {useCanEdit() && (
          <ButtonLink to={href("/admin/products/:id/edit", params) + search} variant="secondary">
            {t("admin:variants.editProduct")}
          </ButtonLink>
        )}
      </ScreenHeader>
      <ActionForm
        key={`${params.id} ${stored.baseline.version}`}
        stored={stored}
        reply={actionData}
        className="card"
      >
        <CurrencyContext value={currency}>
          <GridEditor {...stored} choices={choices} reply={actionData} />
        </CurrencyContext>
      </ActionForm>
    </>
  );
}
