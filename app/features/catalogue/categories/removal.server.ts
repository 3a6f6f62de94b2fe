import { insertRows } from "@database/bulk";
import { anyOf, nextVersion } from "@database/expressions";
import { productsUnder, readCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import type { CategoryNode, CategoryTree } from "~/features/catalogue/category-tree/tree";
import { listIds } from "~/features/catalogue/products/queries.server";
import { indexProducts } from "~/features/catalogue/products/search-words.server";
import { moveCategoryProducts, touchProducts } from "~/features/catalogue/products/writes.server";
import { recordCampaigns } from "~/features/pricing/prices/campaign-history.server";
import { excerpt, foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { Change } from "~/platform/changes.server";
import { Refusal } from "~/platform/refusal";
import { writeCategoryOrder } from "./writes.server";

/** Why a category cannot be deleted: its children would meet their namesakes one level up. */
export function removalObstacle(tree: CategoryTree, { id, parentId }: CategoryNode): string | null {
  const siblings = tree.childrenOf(parentId).filter((sibling) => sibling.id !== id);
  const taken = new Set(siblings.map(({ name }) => foldText(name)));
  const names = tree.childrenOf(id).flatMap(({ name }) => (taken.has(foldText(name)) ? name : []));
  return names.length > 0 ? t("admin:categories.clash", { names: excerpt(names.join(", "), 300) }) : null;
}

/** Its own products go to `targetId`, and its children take its place. */
export async function removeCategory(
  change: Change,
  category: CategoryNode,
  targetId: number | null,
): Promise<void> {
  const { tx } = change;
  const { id } = category;
  const tree = await readCategoryTree(tx);
  const obstacle = removalObstacle(tree, category);
  if (obstacle) throw new Refusal(obstacle);

  const alsoListed = await tx
    .deleteFrom("productCategories")
    .where("categoryId", "=", id)
    .returning("productId")
    .execute();
  await moveCategoryProducts(change, id, targetId);
  await touchProducts(
    tx,
    alsoListed.map(({ productId }) => productId),
  );
  if (tree.childrenOf(id).length > 0) await raiseChildren(change, tree, category);
  await tx.deleteFrom("categories").where("id", "=", id).execute();
  await recordCampaigns(change);
}

/** Visitors notice no more than they must: hidden children stay hidden, and discounted ones stay discounted. */
async function raiseChildren(
  change: Change,
  tree: CategoryTree,
  { id, parentId, active }: CategoryNode,
): Promise<void> {
  const { tx } = change;
  const childIds = tree.childrenOf(id).map((child) => child.id);
  // Frees the name, which a child may have too. No name has a line break.
  await tx.updateTable("categories").set({ nameKey: "\n" }).where("id", "=", id).execute();
  await tx
    .updateTable("categories")
    .set({ parentId, version: nextVersion, active: active ? undefined : 0 })
    .where("parentId", "=", id)
    .execute();
  await writeCategoryOrder(
    change,
    tree.childrenOf(parentId).flatMap((sibling) => (sibling.id === id ? childIds : sibling.id)),
  );
  await indexProducts(tx, await listIds(productsUnder(tx, childIds)));

  const targeting = await tx
    .selectFrom("campaignCategories")
    .selectAll()
    .where("categoryId", "=", id)
    .execute();
  const campaignIds = targeting.map(({ campaignId }) => campaignId);
  const targets = campaignIds.flatMap((campaignId) =>
    childIds.map((categoryId) => ({ campaignId, categoryId })),
  );
  insertRows(tx, "campaignCategories", targets, () => "on conflict do nothing");
  await tx
    .updateTable("campaigns")
    .set({ version: nextVersion })
    .where("id", "in", anyOf(campaignIds))
    .execute();
}
