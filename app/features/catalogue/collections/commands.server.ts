import { emptyCollection } from "~/features/catalogue/products/writes.server";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { requireRecord, requireVersion } from "~/platform/refusal";
import type { CollectionDraft } from "./collection";
import { findCollection } from "./queries.server";
import { writeCollection } from "./writes.server";

export function createCollection(
  app: App,
  actor: Actor,
  draft: CollectionDraft,
): Promise<Required<Activity>> {
  return app.changes.commit(actor, async (change) => ({
    action: "collections.created",
    subjectId: await writeCollection(change, draft),
    label: draft.name,
  }));
}

export function updateCollection(
  app: App,
  actor: Actor,
  id: number,
  version: number,
  draft: CollectionDraft,
): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    await writeCollection(change, draft, requireVersion(version, await findCollection(change.tx, id)));
    return { action: "collections.updated", subjectId: id, label: draft.name };
  });
}

/** Its products stay, without a collection. */
export function deleteCollection(app: App, actor: Actor, id: number): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    const { name } = requireRecord(await findCollection(change.tx, id));
    await emptyCollection(change, id);
    await change.tx.deleteFrom("collections").where("id", "=", id).execute();
    return { action: "collections.deleted", subjectId: id, label: name };
  });
}
