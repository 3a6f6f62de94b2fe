import { recordCampaigns } from "~/features/pricing/prices/campaign-history.server";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { Refusal, requireRecord, requireVersion } from "~/platform/refusal";
import type { CategoryEdit, MoveTarget } from "./category";
import { findAdminCategory } from "./queries.server";
import { removeCategory } from "./removal.server";
import { writeCategory } from "./writes.server";

export function createCategory(app: App, actor: Actor, edit: CategoryEdit): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    const subjectId = await writeCategory(change, { ...edit, parentId: edit.parentId ?? null });
    await recordCampaigns(change);
    return { action: "categories.created", subjectId, label: edit.name };
  });
}

export function updateCategory(
  app: App,
  actor: Actor,
  id: number,
  version: number,
  edit: CategoryEdit,
): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    const existing = requireVersion(version, await findAdminCategory(change.tx, id));
    const { parentId = existing.parentId } = edit;
    await writeCategory(change, { ...edit, parentId }, existing);
    return { action: "categories.updated", subjectId: id, label: edit.name };
  });
}

export function setCategoryActive(app: App, actor: Actor, id: number, active: boolean): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    const category = requireRecord(await findAdminCategory(change.tx, id));
    await writeCategory(change, { ...category, active }, category);
    return {
      action: active ? "categories.activated" : "categories.deactivated",
      subjectId: id,
      label: category.name,
    };
  });
}

export function deleteCategory(app: App, actor: Actor, id: number, moveTo: MoveTarget): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    const { tx } = change;
    const category = requireRecord(await findAdminCategory(tx, id));
    const target = typeof moveTo === "number" && moveTo !== id ? await findAdminCategory(tx, moveTo) : null;
    if (category.productCount > 0 && !target && moveTo !== "none") {
      throw new Refusal(t("admin:categories.chooseTarget"), { field: "move_to" });
    }

    await removeCategory(change, category, target?.id ?? null);
    return { action: "categories.deleted", subjectId: id, label: category.name };
  });
}
