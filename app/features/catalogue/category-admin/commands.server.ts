import { insertRows } from "@database/bulk";
import { findAdminCategory } from "~/features/catalogue/categories/queries.server";
import { writeCategoryOrder } from "~/features/catalogue/categories/writes.server";
import { readCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import { moveItem } from "~/lib/ordering";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { Refusal, requireRecord } from "~/platform/refusal";
import { readProductOrder, type ProductOrder } from "./places.server";
import type { Move } from "./schema.server";

/** Among its siblings. */
export function placeCategory(app: App, actor: Actor, move: Move): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    const tree = await readCategoryTree(change.tx);
    const { parentId, name } = requireRecord(tree.find(move.id));
    const ids = tree.childrenOf(parentId).map(({ id }) => id);
    await writeCategoryOrder(change, moved(ids, move));
    return { action: "categories.moved", subjectId: move.id, label: name };
  });
}

/** Placed products come first, so all those before the new place become placed too. */
export function placeProduct(app: App, actor: Actor, categoryId: number, move: Move): Promise<Activity> {
  return changePlaces(app, actor, categoryId, ({ ids, placedCount }) => {
    const from = ids.indexOf(move.id);
    if (from < 0) throw new Refusal(t("admin:categories.order.productGone"));
    return moved(ids, move).slice(
      0,
      Math.max(move.place, from < placedCount ? placedCount : placedCount + 1),
    );
  });
}

export function releaseProduct(
  app: App,
  actor: Actor,
  categoryId: number,
  productId: number,
): Promise<Activity> {
  return changePlaces(app, actor, categoryId, ({ ids, placedCount }) =>
    ids.slice(0, placedCount).filter((id) => id !== productId),
  );
}

export function resetProductOrder(app: App, actor: Actor, categoryId: number): Promise<Activity> {
  return changePlaces(app, actor, categoryId, () => []);
}

function changePlaces(
  app: App,
  actor: Actor,
  categoryId: number,
  placedOf: (order: ProductOrder) => number[],
): Promise<Activity> {
  return app.changes.commit(actor, async ({ tx }) => {
    const { name } = requireRecord(await findAdminCategory(tx, categoryId));
    const placed = placedOf(await readProductOrder(tx, categoryId));
    await tx.deleteFrom("categoryPlaces").where("categoryId", "=", categoryId).execute();
    insertRows(
      tx,
      "categoryPlaces",
      placed.map((productId, position) => ({ categoryId, productId, position })),
    );
    return { action: "categories.productsOrdered", subjectId: categoryId, label: name };
  });
}

function moved(ids: number[], { id, place }: Move): number[] {
  return moveItem(ids, ids.indexOf(id), Math.min(place, ids.length) - 1);
}
