import { nextVersion } from "@database/expressions";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { requireRecord, requireVersion } from "~/platform/refusal";
import { findStoredPost } from "./admin-queries.server";
import type { PostDraft } from "./post";
import { writePost } from "./writes.server";

export function createPost(app: App, actor: Actor, draft: PostDraft): Promise<Activity> {
  return app.changes.commit(actor, async (change) => ({
    action: "posts.created",
    subjectId: await writePost(change, draft),
    label: draft.title,
  }));
}

export function updatePost(
  app: App,
  actor: Actor,
  id: number,
  version: number,
  draft: PostDraft,
): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    await writePost(change, draft, requireVersion(version, await findStoredPost(change.tx, id)));
    return { action: "posts.updated", subjectId: id, label: draft.title };
  });
}

export function deletePost(app: App, actor: Actor, id: number): Promise<Activity> {
  return app.changes.commit(actor, async ({ tx }) => {
    const deleted = await tx.deleteFrom("posts").where("id", "=", id).returning("title").executeTakeFirst();
    return { action: "posts.deleted", subjectId: id, label: requireRecord(deleted).title };
  });
}

/** The server's job. A post whose time came while the server was down is published when it starts. */
export async function publishDuePosts(app: App): Promise<void> {
  const due = await app.db.read
    .selectFrom("posts")
    .select("id")
    .where("scheduledAt", "<=", app.now())
    .execute();
  for (const { id } of due)
    await app.changes.commit({ source: "schedule" }, async ({ tx, at }) => {
      const post = await tx
        .updateTable("posts")
        .set((eb) => ({
          published: 1,
          publishedAt: eb.fn.coalesce("publishedAt", "scheduledAt"),
          scheduledAt: null,
          updatedAt: at,
          version: nextVersion,
        }))
        .where("id", "=", id)
        .where("scheduledAt", "<=", at)
        .returning("title")
        .executeTakeFirst();
      return post ? { action: "posts.published" as const, subjectId: id, label: post.title } : null;
    });
}
