import { touchProducts } from "~/features/catalogue/products/writes.server";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { requireRecord, requireVersion } from "~/platform/refusal";
import type { FinishDraft } from "./finish";
import { findAdminFinish } from "./queries.server";
import { productIdsWithFinish, writeFinish } from "./writes.server";

export function createFinish(app: App, actor: Actor, draft: FinishDraft): Promise<Activity> {
  return app.changes.commit(actor, async (change) => ({
    action: "finishes.created",
    subjectId: await writeFinish(change, draft),
    label: draft.name,
  }));
}

export function updateFinish(
  app: App,
  actor: Actor,
  id: number,
  version: number,
  draft: FinishDraft,
): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    await writeFinish(change, draft, requireVersion(version, await findAdminFinish(change.tx, id)));
    return { action: "finishes.updated", subjectId: id, label: draft.name };
  });
}

/** Products lose the finish and keep its photos. */
export function deleteFinish(app: App, actor: Actor, id: number): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    const { tx } = change;
    const { name } = requireRecord(await findAdminFinish(tx, id));
    const productIds = await productIdsWithFinish(change, id);
    await tx.deleteFrom("finishes").where("id", "=", id).execute();
    await touchProducts(tx, productIds);
    return { action: "finishes.deleted", subjectId: id, label: name };
  });
}
