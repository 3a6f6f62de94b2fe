import type { ReactNode } from "react";
import type { CategoryChoices } from "~/features/catalogue/category-picker/choices";
import { getCategoryChoices } from "~/features/catalogue/category-picker/queries.server";
import { CampaignFields } from "~/features/pricing/campaigns/campaign-fields";
import { createCampaign } from "~/features/pricing/campaigns/commands.server";
import { campaignForm } from "~/features/pricing/campaigns/schema.server";
import { campaignWarning, savedToast } from "~/features/pricing/prices/warnings.server";
import { panel } from "~/features/users/guard.server";
import { dayOf } from "~/lib/dates";
import type { FormValues } from "~/lib/forms";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { redirectToUnfilteredList } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/new";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ defaults: FormValues; categories: CategoryChoices }> {
  const { app } = panel(args);
  return {
    // Not "all": a hurried save must not discount the whole catalogue.
    defaults: { is_active: "on", first_day: dayOf(app.now()), target: "categories" },
    categories: await getCategoryChoices(app),
  };
}

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  return submitForm(args, campaignForm(), {
    failure: t("admin:campaigns.createFailed"),
    async save(draft) {
      const { subjectId } = await createCampaign(app, actor, draft);
      const toast = savedToast(t("admin:campaigns.created"), await campaignWarning(app, subjectId));
      return redirectToUnfilteredList(args, "/admin/campaigns", toast);
    },
  });
}

export const clientAction = keepDraft;

export default function NewCampaign({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog title={t("admin:campaigns.newTitle")}>
      <DialogForm defaults={loaderData.defaults} reply={actionData} hasFiles>
        <CampaignFields categories={loaderData.categories} />
      </DialogForm>
    </RouteDialog>
  );
}
