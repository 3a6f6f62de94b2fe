import type { ReactNode } from "react";
import { Link, redirect, useLocation } from "react-router";
import { getCategoryChoices } from "~/features/catalogue/category-picker/queries.server";
import { CONFIRMATION_FIELD } from "~/features/catalogue/product-admin/price-question";
import { selectedProducts } from "~/features/catalogue/product-admin/selection.server";
import { batchPath, type ListedBatch } from "~/features/import/undo/batch";
import { BatchList } from "~/features/import/undo/batch-list";
import { listBatches } from "~/features/import/undo/queries.server";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { planRepricing } from "~/features/pricing/bulk-change/plan.server";
import { previewOf, type Preview } from "~/features/pricing/bulk-change/preview.server";
import { RepricingForm, type RepricingFormData } from "~/features/pricing/bulk-change/repricing-form";
import { RepricingPreview } from "~/features/pricing/bulk-change/repricing-preview";
import { parseRepricing } from "~/features/pricing/bulk-change/schema.server";
import { runRepricing } from "~/features/pricing/bulk-change/tasks.server";
import { getMarket } from "~/features/pricing/prices/market.server";
import { panel } from "~/features/users/guard.server";
import { currenciesWith } from "~/lib/exchange";
import { href } from "~/lib/href";
import { changeQuery } from "~/lib/links";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import type { RouteArgs } from "~/platform/context.server";
import { explainFailure } from "~/platform/failures.server";
import { readFields, textField } from "~/platform/forms/body.server";
import { saveOnce } from "~/platform/forms/repeats.server";
import { Refusal } from "~/platform/refusal";
import { failure, redirectBack, success, redirectToUnfilteredList } from "~/platform/replies.server";
import type { Route } from "./+types/overview";

type Screen = { preview: Preview } | { form: RepricingFormData; batches: ListedBatch[] };

/** When a whole list was selected, `list` holds its query. */
function selectionOf(args: RouteArgs): Promise<number[]> {
  const query = args.url.searchParams;
  return selectedProducts(args, query.get("ids") ?? "", new URLSearchParams(query.get("list") ?? ""));
}

export async function loader(args: Route.LoaderArgs): Promise<Screen> {
  const { app } = panel(args);
  const { pathname, search, searchParams: query } = args.url;
  const ids = await selectionOf(args);
  const { values, submission } = parseRepricing(query, ids);
  const wantsPreview = query.has("preview") || query.has("seen");
  if (wantsPreview && submission.status === "success") {
    const plan = await planRepricing(app.db.read, submission.value);
    if (!query.has("seen"))
      throw redirect(pathname + changeQuery(search, { preview: null, seen: plan.fingerprint }));
    return { preview: await previewOf(app, plan, query) };
  }
  return {
    form: {
      values,
      result: wantsPreview ? submission.reply() : undefined,
      selected: ids.length,
      categories: await getCategoryChoices(app),
      currencies: currenciesWith((await getMarket(app)).rates),
    },
    batches: await listBatches(app.db.read, "prices"),
  };
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const { pathname, search, searchParams: query } = args.url;
  const fields = await readFields(args.request);
  const formKey = textField(fields, "form_key");
  const confirmed = textField(fields, CONFIRMATION_FIELD);
  const { submission } = parseRepricing(query, await selectionOf(args));
  try {
    if (submission.status !== "success") throw new Refusal(t("admin:prices.failed"));
    return await saveOnce(JSON.stringify([formKey, search]), async () => {
      const seen = query.get("seen") ?? "";
      const { batchId, total } = await runRepricing(app, actor, submission.value, seen, confirmed);
      const toast = success(t("admin:prices.applied", { total: formatNumber(total) }));
      return redirectToUnfilteredList(args, batchPath(batchId), toast);
    });
  } catch (error) {
    const { message, title } = explainFailure(error, t("admin:prices.failed"));
    return redirectBack(args, pathname + search, { toast: failure(message, title) });
  }
}

export default function Prices({ loaderData }: Route.ComponentProps): ReactNode {
  const { search } = useLocation();
  return (
    <>
      <ScreenHeader title={t("admin:prices.title")} text={t("admin:prices.text")} />
      {"preview" in loaderData ? (
        <RepricingPreview preview={loaderData.preview} />
      ) : (
        <div className="max-w-3xl">
          <RepricingForm key={search} {...loaderData.form} />
          <BatchList batches={loaderData.batches} />
          {loaderData.form.currencies.length === 1 && (
            <p className="mt-6 text-sm">
              <Link to={href("/admin/rates")} className="link text-muted">
                {t("admin:rates.invitation")}
              </Link>
            </p>
          )}
        </div>
      )}
    </>
  );
}
