import { insertRow, updateRow } from "@database/rows";
import { flag } from "@database/tables";
import { videoIdOf } from "~/lib/video";
import type { App } from "~/platform/app.server";
import type { Activity, Actor, Change } from "~/platform/changes.server";
import { requireRecord, requireVersion } from "~/platform/refusal";
import { findAdminVideoBanner } from "./queries.server";
import type { VideoBannerDraft } from "./video-banner";

export function createVideoBanner(app: App, actor: Actor, draft: VideoBannerDraft): Promise<Activity> {
  return app.changes.commit(actor, async (change) => ({
    action: "videos.created",
    subjectId: await writeVideoBanner(change, draft),
    label: draft.title,
  }));
}

export function updateVideoBanner(
  app: App,
  actor: Actor,
  id: number,
  version: number,
  draft: VideoBannerDraft,
): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    requireVersion(version, await findAdminVideoBanner(change.tx, id));
    await writeVideoBanner(change, draft, id);
    return { action: "videos.updated", subjectId: id, label: draft.title };
  });
}

export function setVideoBannerActive(app: App, actor: Actor, id: number, active: boolean): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    const banner = requireRecord(await findAdminVideoBanner(change.tx, id));
    await writeVideoBanner(change, { ...banner, active }, id);
    return { action: active ? "videos.activated" : "videos.deactivated", subjectId: id, label: banner.title };
  });
}

/** The video file is deleted later by the sweeper. */
export function deleteVideoBanner(app: App, actor: Actor, id: number): Promise<Activity> {
  return app.changes.commit(actor, async ({ tx }) => {
    const { title } = requireRecord(
      await tx.deleteFrom("videoBanners").where("id", "=", id).returning("title").executeTakeFirst(),
    );
    return { action: "videos.deleted", subjectId: id, label: title };
  });
}

export async function writeVideoBanner(
  { tx, isSample }: Change,
  draft: VideoBannerDraft,
  id?: number,
): Promise<number> {
  const { title, position, sortOrder } = draft;
  const row = {
    title,
    position,
    sortOrder,
    videoId: videoIdOf(draft.video),
    active: flag(draft.active),
    isSample,
  };
  if (!id) return insertRow(tx, "videoBanners", row);
  await updateRow(tx, "videoBanners", id, row);
  return id;
}
