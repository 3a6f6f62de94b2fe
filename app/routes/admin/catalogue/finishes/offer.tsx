import type { ReactNode } from "react";
import { Link } from "react-router";
import { CategoriesField } from "~/features/catalogue/category-picker/category-fields";
import type { CategoryChoices } from "~/features/catalogue/category-picker/choices";
import { getCategoryChoices } from "~/features/catalogue/category-picker/queries.server";
import { OfferDialog } from "~/features/catalogue/finish-offers/offer-dialog";
import {
  countListedProducts,
  productIdsInCategories,
} from "~/features/catalogue/finish-offers/queries.server";
import { categoryChoiceForm } from "~/features/catalogue/finish-offers/schema.server";
import { runOffer } from "~/features/catalogue/finish-offers/tasks.server";
import type { Finish } from "~/features/catalogue/finishes/finish";
import { FinishSummary } from "~/features/catalogue/finishes/finish-summary";
import { isPlainLibrary } from "~/features/catalogue/finishes/library";
import { listFinishes } from "~/features/catalogue/finishes/queries.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { found, idsParam, redirectToList } from "~/platform/replies.server";
import type { Route } from "./+types/offer";

export async function loader(args: Route.LoaderArgs): Promise<{
  finishes: Pick<Finish, "id" | "group" | "name">[];
  categories: CategoryChoices;
  counts: Record<number, number>;
  isPlain: boolean;
}> {
  const { app } = panel(args);
  const library = await listFinishes(app.db.read);
  const ids = idsParam(args.params);
  const finishes = library
    .filter(({ id }) => ids.includes(id))
    .map(({ id, group, name }) => ({ id, group, name }));
  found(finishes[0]);
  return {
    finishes,
    categories: await getCategoryChoices(app),
    counts: await countListedProducts(app),
    isPlain: isPlainLibrary(library),
  };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  return submitForm(args, categoryChoiceForm(), {
    failure: t("admin:failed"),
    async save({ mode, categories }) {
      const ids = await productIdsInCategories(app.db.read, categories);
      const toast = await runOffer(app, actor, ids, { mode, finishIds: idsParam(args.params), groups: [] });
      return redirectToList(args, "/admin/finishes", toast);
    },
  });
}

export default function OfferFinishes({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <OfferDialog reply={actionData} subject={<FinishSummary finishes={loaderData.finishes} />}>
      <CategoriesField
        name="categories"
        label={t("admin:finishes.offer.categories")}
        categories={loaderData.categories}
        only={({ id }) => id in loaderData.counts}
        note={({ id }) => formatNumber(loaderData.counts[id] ?? 0)}
        covers
        hint={
          Object.keys(loaderData.counts).length === 0
            ? t("noProducts")
            : !loaderData.isPlain && (
                <>
                  {t("admin:finishes.offer.categoriesHint")}{" "}
                  <Link to={href("/admin/products")} className="link">
                    {t("admin:finishes.offer.toProducts")}
                  </Link>
                </>
              )
        }
      />
    </OfferDialog>
  );
}
