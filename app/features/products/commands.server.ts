import type { Writer } from "@database/connection";
import { listCategoryOptions } from "~/features/categories/queries.server";
import { listFinishes } from "~/features/finishes/queries.server";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { Refusal, stillThere, unchangedSince } from "~/platform/refusal";
import { MAX_NAME_LENGTH, type ProductDraft, type StoredProduct } from "./product";
import { findStoredProduct } from "./stored.server";
import { writeProduct } from "./writes.server";

export function createProduct(app: App, actor: Actor, draft: ProductDraft): Promise<Required<Activity>> {
  return app.changes.commit(actor, async (change) => {
    await assertChoicesExist(change.tx, draft);
    return { action: "products.created", subjectId: await writeProduct(change, draft), label: draft.name };
  });
}

export function updateProduct(
  app: App,
  actor: Actor,
  id: number,
  version: number,
  draft: ProductDraft,
): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    const existing = unchangedSince(version, await findStoredProduct(change.tx, id));
    await assertChoicesExist(change.tx, draft, existing);
    // A finish that was unticked leaves its photos too, or they would bring it back.
    const dropped = new Set<number | null>(
      existing.draft.finishIds.filter((finishId) => !draft.finishIds.includes(finishId)),
    );
    const photos = draft.photos.map((photo) =>
      dropped.has(photo.finishId) ? { ...photo, finishId: null } : photo,
    );
    await writeProduct(change, { ...draft, photos }, existing);
    return { action: "products.updated", subjectId: id, label: draft.name };
  });
}

/** The copy is inactive, so that visitors never see two of one product. It shares the original's photos. */
export function duplicateProduct(app: App, actor: Actor, id: number): Promise<Required<Activity>> {
  return app.changes.commit(actor, async (change) => {
    const { draft } = stillThere(await findStoredProduct(change.tx, id));
    const suffix = ` ${t("admin:products.copySuffix")}`;
    const name = draft.name.slice(0, MAX_NAME_LENGTH - suffix.length).trim() + suffix;
    const copy = { ...draft, name, code: "", active: false, metaTitle: "", metaDescription: "" };
    return { action: "products.duplicated", subjectId: await writeProduct(change, copy), label: name };
  });
}

export function deleteProduct(app: App, actor: Actor, id: number): Promise<Activity> {
  return app.changes.commit(actor, async ({ tx }) => {
    const { name } = stillThere(
      await tx.deleteFrom("products").where("id", "=", id).returning("name").executeTakeFirst(),
    );
    return { action: "products.deleted", subjectId: id, label: name };
  });
}

/** Only an active category can be chosen, but a product may stay in one that was deactivated. */
async function assertChoicesExist(tx: Writer, draft: ProductDraft, existing?: StoredProduct): Promise<void> {
  const category = (await listCategoryOptions(tx)).find(({ id }) => id === draft.categoryId);
  if (!category || (!category.active && category.id !== existing?.draft.categoryId)) {
    throw new Refusal(t("admin:products.categoryGone"), { field: "category_id" });
  }
  const known = new Set((await listFinishes(tx)).map(({ id }) => id));
  const chosen = [...draft.finishIds, ...draft.photos.flatMap((photo) => photo.finishId ?? [])];
  if (!chosen.every((id) => known.has(id)))
    throw new Refusal(t("admin:products.finishGone"), { field: "finishes" });
}
