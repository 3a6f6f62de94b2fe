import { prepareLists } from "~/features/catalogue/search/lists.server";
import { campaignWarning, savedToast } from "~/features/pricing/prices/warnings.server";
import type { Toast } from "~/lib/toast";
import type { App } from "~/platform/app.server";

export async function savedCampaignToast(app: App, saved: string, id: number): Promise<Toast> {
  // Visitors wait for what the save has outdated, so that is rebuilt before the campaign's prices are checked.
  await prepareLists(app);
  return savedToast(saved, await campaignWarning(app, id));
}
