import type { ReactNode } from "react";
import { OfferDialog } from "~/features/catalogue/finish-offers/offer-dialog";
import { finishChoiceForm } from "~/features/catalogue/finish-offers/schema.server";
import { runOffer } from "~/features/catalogue/finish-offers/tasks.server";
import { finishGroups } from "~/features/catalogue/finishes/finish";
import { listFinishes } from "~/features/catalogue/finishes/queries.server";
import {
  packFinishes,
  useFinishOptions,
  type PackedFinishes,
} from "~/features/catalogue/product-admin/finish-options";
import { FinishesField } from "~/features/catalogue/product-admin/finishes-field";
import { countAdminProducts } from "~/features/catalogue/product-admin/queries.server";
import { selectedProducts } from "~/features/catalogue/product-admin/selection.server";
import { panel } from "~/features/users/guard.server";
import { formatNumber } from "~/lib/numbers";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { found, redirectToList } from "~/platform/replies.server";
import { CheckboxGroupField } from "~/ui/forms/fields";
import type { Route } from "./+types/finishes";

export async function loader(args: Route.LoaderArgs): Promise<{ total: number; finishes: PackedFinishes }> {
  const db = panel(args).app.db.read;
  const total = await countAdminProducts(db, await selectedProducts(args, args.params.id));
  return { total: found(total || null), finishes: packFinishes(await listFinishes(db)) };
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
  loaderData: { total, finishes: packed },
  actionData,
}: Route.ComponentProps): ReactNode {
  const library = useFinishOptions(packed);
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
      <FinishesField finishes={library} label={t("admin:finishes.offer.single")} />
    </OfferDialog>
  );
}
