import { insertRow, updateRow } from "@database/rows";
import type { App } from "~/platform/app.server";
import type { Change, Activity, Actor } from "~/platform/changes.server";
import { nextPlace, writeOrder } from "~/platform/ordering.server";
import { requireRecord, requireVersion } from "~/platform/refusal";
import type { ItemDraft, ItemKind, AboutItem } from "./about";
import { findItem } from "./queries.server";

export function createItem(app: App, actor: Actor, kind: ItemKind, draft: ItemDraft): Promise<Activity> {
  return app.changes.commit(actor, async (change) => ({
    action: "about.itemCreated",
    subjectId: await addItem(change, kind, draft),
    label: draft.title,
  }));
}

export function updateItem(
  app: App,
  actor: Actor,
  { kind, id, version }: Pick<AboutItem, "kind" | "id" | "version">,
  draft: ItemDraft,
): Promise<Activity> {
  return app.changes.commit(actor, async ({ tx, isSample }) => {
    requireVersion(version, await findItem(tx, kind, id));
    await updateRow(tx, "aboutItems", id, { ...draft, isSample });
    return { action: "about.itemUpdated", subjectId: id, label: draft.title };
  });
}

export function deleteItem(app: App, actor: Actor, kind: ItemKind, id: number): Promise<Activity> {
  return app.changes.commit(actor, async ({ tx }) => {
    const { title } = requireRecord(await findItem(tx, kind, id));
    await tx.deleteFrom("aboutItems").where("id", "=", id).execute();
    return { action: "about.itemDeleted", subjectId: id, label: title };
  });
}

export function reorderItems(app: App, actor: Actor, order: number[]): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    await writeOrder(change, "aboutItems", order);
    return { action: "about.reordered", label: "" };
  });
}

export async function addItem(change: Change, kind: ItemKind, draft: ItemDraft): Promise<number> {
  return insertRow(change.tx, "aboutItems", {
    ...draft,
    kind,
    sortOrder: await nextPlace(change.tx, "aboutItems"),
    isSample: change.isSample,
  });
}
