import { recordCampaigns } from "~/features/pricing/prices/campaign-history.server";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { requireRecord, requireVersion } from "~/platform/refusal";
import type { CampaignDraft } from "./campaign";
import { findAdminCampaign } from "./queries.server";
import { writeCampaign } from "./writes.server";

export function createCampaign(app: App, actor: Actor, draft: CampaignDraft): Promise<Required<Activity>> {
  return app.changes.commit(actor, async (change) => ({
    action: "campaigns.created",
    subjectId: await writeCampaign(change, draft),
    label: draft.title,
  }));
}

export function updateCampaign(
  app: App,
  actor: Actor,
  id: number,
  version: number,
  draft: CampaignDraft,
): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    await writeCampaign(change, draft, requireVersion(version, await findAdminCampaign(change.tx, id)));
    return { action: "campaigns.updated", subjectId: id, label: draft.title };
  });
}

export function deleteCampaign(app: App, actor: Actor, id: number): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    const { title } = requireRecord(
      await change.tx.deleteFrom("campaigns").where("id", "=", id).returning("title").executeTakeFirst(),
    );
    await recordCampaigns(change);
    return { action: "campaigns.deleted", subjectId: id, label: title };
  });
}
