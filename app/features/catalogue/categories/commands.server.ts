import { moveCategoryProducts } from "~/features/catalogue/products/writes.server";
import { recordCampaigns } from "~/features/pricing/prices/campaign-history.server";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { Refusal, requireRecord, requireVersion } from "~/platform/refusal";
import type { CategoryDraft, MoveTarget } from "./category";
import { findAdminCategory } from "./queries.server";
import { writeCategory } from "./writes.server";

export function createCategory(app: App, actor: Actor, draft: CategoryDraft): Promise<Activity> {
  return app.changes.commit(actor, async (change) => ({
    action: "categories.created",
    subjectId: await writeCategory(change, draft),
    label: draft.name,
  }));
}

export function updateCategory(
  app: App,
  actor: Actor,
  id: number,
  version: number,
  draft: CategoryDraft,
): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    await writeCategory(change, draft, requireVersion(version, await findAdminCategory(change.tx, id)));
    return { action: "categories.updated", subjectId: id, label: draft.name };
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
    const { name, productCount } = requireRecord(await findAdminCategory(tx, id));
    const target = typeof moveTo === "number" && moveTo !== id ? await findAdminCategory(tx, moveTo) : null;
    if (productCount > 0 && !target && moveTo !== "none") {
      throw new Refusal(t("admin:categories.chooseTarget"), { field: "move_to" });
    }

    await moveCategoryProducts(change, id, target?.id ?? null);
    await tx.deleteFrom("categories").where("id", "=", id).execute();
    await recordCampaigns(change);
    return { action: "categories.deleted", subjectId: id, label: name };
  });
}
