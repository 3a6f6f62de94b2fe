import type { ReactNode } from "react";
import type { CategoryChoices } from "~/features/catalogue/category-picker/choices";
import { getCategoryChoices } from "~/features/catalogue/category-picker/queries.server";
import { CampaignFields } from "~/features/pricing/campaigns/campaign-fields";
import { updateCampaign } from "~/features/pricing/campaigns/commands.server";
import { findAdminCampaign, listChosenProducts } from "~/features/pricing/campaigns/queries.server";
import { campaignForm } from "~/features/pricing/campaigns/schema.server";
import { PriceWarning } from "~/features/pricing/prices/price-warning";
import { campaignWarning, savedToast } from "~/features/pricing/prices/warnings.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedForm } from "~/platform/forms/define-form.server";
import { submitForm, type FormOutcome, type StoredForm } from "~/platform/forms/submit.server";
import { redirectToList, found, idParam } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/edit";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ stored: StoredForm; categories: CategoryChoices; priceWarning: string | null }> {
  const { app } = panel(args);
  const db = app.db.read;
  const campaign = found(await findAdminCampaign(db, idParam(args.params)));
  return {
    stored: await storedForm(db, campaignForm(), {
      ...campaign,
      chosen: await listChosenProducts(db, campaign.id),
    }),
    categories: await getCategoryChoices(app),
    priceWarning: await campaignWarning(app, campaign.id),
  };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  return submitForm(args, campaignForm(), {
    failure: t("admin:campaigns.updateFailed"),
    reload: async () => (await loader(args)).stored,
    async save(draft, version) {
      await updateCampaign(app, actor, id, version, draft);
      const toast = savedToast(t("admin:campaigns.updated"), await campaignWarning(app, id));
      return redirectToList(args, "/admin/campaigns", toast);
    },
  });
}

export const clientAction = keepDraft;

export default function EditCampaign({ loaderData, actionData, params }: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog key={params.id} title={t("admin:campaigns.editTitle")}>
      <DialogForm stored={loaderData.stored} reply={actionData} hasFiles>
        <PriceWarning text={loaderData.priceWarning} />
        <CampaignFields categories={loaderData.categories} />
      </DialogForm>
    </RouteDialog>
  );
}
