import { findStoredProduct, readStoredProducts } from "~/features/catalogue/products/stored.server";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor, Change } from "~/platform/changes.server";
import { Refusal, requireRecord } from "~/platform/refusal";
import { MAX_FEATURED } from "./featured";
import { listFeaturedIds } from "./queries.server";

export function featureProduct(app: App, actor: Actor, productId: number): Promise<Activity | null> {
  return app.changes.commit(actor, async (change) => {
    const { draft: product } = requireRecord(await findStoredProduct(change.tx, productId));
    const ids = await listFeaturedIds(change.tx);
    if (ids.includes(productId)) return null;
    if (!product.active) throw new Refusal(t("admin:featured.inactive"));
    if (ids.length >= MAX_FEATURED) {
      throw new Refusal(t("admin:featured.limit", { max: MAX_FEATURED }), {
        title: t("admin:limitExceeded"),
      });
    }
    await writeFeatured(change, [...ids, productId]);
    return { action: "featured.added", subjectId: productId, label: product.name };
  });
}

export function unfeatureProducts(app: App, actor: Actor, productIds: number[]): Promise<Activity | null> {
  return app.changes.commit(actor, async (change) => {
    const ids = await listFeaturedIds(change.tx);
    const removed = await readStoredProducts(
      change.tx,
      ids.filter((id) => productIds.includes(id)),
    );
    if (removed.length === 0) return null;
    await writeFeatured(
      change,
      ids.filter((id) => !productIds.includes(id)),
    );
    return { action: "featured.removed", label: removed.map(({ draft }) => draft.name).join(", ") };
  });
}

/** A stale page may post an old list, so `order` never adds or removes a product. */
export function reorderFeatured(app: App, actor: Actor, order: number[]): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    const ids = await listFeaturedIds(change.tx);
    await writeFeatured(change, [...new Set([...order.filter((id) => ids.includes(id)), ...ids])]);
    return { action: "featured.reordered", label: "" };
  });
}

export async function writeFeatured({ tx }: Change, productIds: number[]): Promise<void> {
  await tx.deleteFrom("featuredProducts").execute();
  if (productIds.length === 0) return;
  const rows = productIds.map((productId, index) => ({ productId, sortOrder: index + 1 }));
  await tx.insertInto("featuredProducts").values(rows).execute();
}
