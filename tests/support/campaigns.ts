import type { CampaignDraft } from "~/features/pricing/campaigns/campaign";
import { createCampaign, updateCampaign } from "~/features/pricing/campaigns/commands.server";
import { periodOf } from "~/features/pricing/campaigns/period";
import { findAdminCampaign } from "~/features/pricing/campaigns/queries.server";
import type { App } from "~/platform/app.server";
import { actor } from "./app";

/** Half off everything, running on the day that the test clock starts at. */
export function campaignDraft(changes: Partial<CampaignDraft> = {}): CampaignDraft {
  return {
    title: "Kış İndirimi",
    slug: "",
    description: "",
    conditions: [],
    imageId: null,
    percent: 50,
    ...periodOf("2027-01-01", "2027-01-31"),
    target: "all",
    categoryIds: [],
    productCodes: [],
    active: true,
    featured: false,
    ...changes,
  };
}

export async function addCampaign(app: App, changes: Partial<CampaignDraft> = {}) {
  return (await createCampaign(app, actor, campaignDraft(changes))).subjectId;
}

export async function replaceCampaign(app: App, id: number, changes: Partial<CampaignDraft>) {
  const { version } = (await findAdminCampaign(app.db.read, id))!;
  await updateCampaign(app, actor, id, version, campaignDraft(changes));
}
