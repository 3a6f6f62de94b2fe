import { insertRow, updateRow } from "@database/rows";
import type { App } from "~/platform/app.server";
import type { Change, Activity, Actor } from "~/platform/changes.server";
import { moveRow } from "~/platform/ordering.server";
import { requireRecord, requireVersion } from "~/platform/refusal";
import type { InstagramPostDraft } from "./instagram";
import { findInstagramPost } from "./queries.server";

export function createInstagramPost(app: App, actor: Actor, draft: InstagramPostDraft): Promise<Activity> {
  return app.changes.commit(actor, async (change) => ({
    action: "instagram.postCreated",
    subjectId: await addInstagramPost(change, draft),
    label: draft.caption,
  }));
}

export function updateInstagramPost(
  app: App,
  actor: Actor,
  id: number,
  version: number,
  draft: InstagramPostDraft,
): Promise<Activity> {
  return app.changes.commit(actor, async ({ tx, isSample }) => {
    requireVersion(version, await findInstagramPost(tx, id));
    await updateRow(tx, "instagramPosts", id, { ...draft, isSample });
    return { action: "instagram.postUpdated", subjectId: id, label: draft.caption };
  });
}

export function moveInstagramPost(app: App, actor: Actor, id: number, step: -1 | 1): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    const { caption } = requireRecord(await findInstagramPost(change.tx, id));
    await moveRow(change, "instagramPosts", id, step);
    return { action: "instagram.postMoved", subjectId: id, label: caption };
  });
}

export function deleteInstagramPost(app: App, actor: Actor, id: number): Promise<Activity> {
  return app.changes.commit(actor, async ({ tx }) => {
    const { caption } = requireRecord(await findInstagramPost(tx, id));
    await tx.deleteFrom("instagramPosts").where("id", "=", id).execute();
    return { action: "instagram.postDeleted", subjectId: id, label: caption };
  });
}

/** Adds the post at the start of the list, as Instagram does. */
export async function addInstagramPost({ tx, isSample }: Change, draft: InstagramPostDraft): Promise<number> {
  const { first } = await tx
    .selectFrom("instagramPosts")
    .select(({ fn }) => fn.min<number | null>("sortOrder").as("first"))
    .executeTakeFirstOrThrow();
  return insertRow(tx, "instagramPosts", { ...draft, sortOrder: (first ?? 0) - 1, isSample });
}
