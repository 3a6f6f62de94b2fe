import type { ReactNode } from "react";
import { OfferDialog } from "~/features/catalogue/finish-offers/offer-dialog";
import { runOffer } from "~/features/catalogue/finish-offers/run.server";
import { finishChoiceForm } from "~/features/catalogue/finish-offers/schema.server";
import { finishGroups, type Finish } from "~/features/catalogue/finishes/finish";
import { listFinishes } from "~/features/catalogue/finishes/queries.server";
import { FinishChoices } from "~/features/catalogue/product-admin/finish-choices";
import { countAdminProducts } from "~/features/catalogue/product-admin/queries.server";
import { selectedProducts } from "~/features/catalogue/product-admin/selection.server";
import { panel } from "~/features/users/guard.server";
import { formatNumber } from "~/lib/numbers";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { found, redirectToList } from "~/platform/replies.server";
import { CheckboxGroupField, FieldNotes, useBoundField } from "~/ui/forms/fields";
import type { Route } from "./+types/finishes";

export async function loader(args: Route.LoaderArgs): Promise<{ total: number; library: Finish[] }> {
  const db = panel(args).app.db.read;
  const total = await countAdminProducts(db, await selectedProducts(args, args.params.id));
  return { total: found(total || null), library: await listFinishes(db) };
}

export const shouldRevalidate = paramsChanged;

export async function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const ids = await selectedProducts(args, args.params.id);
  return submitForm(args, finishChoiceForm(), {
    failure: t("admin:failed"),
    save: async (offer) => redirectToList(args, "/admin/products", await runOffer(app, actor, ids, offer)),
  });
}

export default function ProductFinishes({
  loaderData: { total, library },
  actionData,
}: Route.ComponentProps): ReactNode {
  const groups = finishGroups(library)
    .filter(({ name }) => name !== "")
    .map(({ name, finishes }) => ({ value: name, label: `${name} (${formatNumber(finishes.length)})` }));
  return (
    <OfferDialog
      reply={actionData}
      subject={<p>{t("admin:finishes.offer.products", { total: formatNumber(total) })}</p>}
    >
      {groups.length > 0 && (
        <CheckboxGroupField name="groups" label={t("admin:finishes.offer.groups")} options={groups} />
      )}
      <SingleFinishes library={library} />
    </OfferDialog>
  );
}

function SingleFinishes({ library }: { library: Finish[] }): ReactNode {
  const { field, initial, choice } = useBoundField("finishes");
  return (
    <fieldset aria-describedby={field.descriptionId} className="min-w-0 space-y-1.5">
      <legend className="text-sm font-medium">{t("admin:finishes.offer.single")}</legend>
      <FieldNotes field={field} />
      <FinishChoices finishes={library} initial={initial} input={choice} />
    </fieldset>
  );
}
