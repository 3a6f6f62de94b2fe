import { hasRows } from "@database/expressions";
import { insertRow, updateRow } from "@database/rows";
import { flag } from "@database/tables";
import { productsListedIn, readCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import { MAX_DEPTH, type CategoryTree } from "~/features/catalogue/category-tree/tree";
import { listIds } from "~/features/catalogue/products/queries.server";
import { indexProducts } from "~/features/catalogue/products/search-words.server";
import { recordCampaigns } from "~/features/pricing/prices/campaign-history.server";
import { foldText, sortKey } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { Change } from "~/platform/changes.server";
import { nextPlace } from "~/platform/ordering.server";
import { Refusal } from "~/platform/refusal";
import { claimSlug } from "~/platform/slugs.server";
import type { AdminCategory, CategoryDraft } from "./category";

export async function writeCategory(
  change: Change,
  draft: CategoryDraft,
  existing?: AdminCategory,
): Promise<number> {
  const { tx, at, isSample } = change;
  const tree = await readCategoryTree(tx);
  assertFits(tree, draft.parentId, existing?.id);
  // The import finds categories by their paths, so siblings' names must differ.
  const nameKey = foldText(draft.name);
  const others = tx
    .selectFrom("categories")
    .where("id", "is not", existing?.id ?? null)
    .where("parentId", "is", draft.parentId);
  if (await hasRows(others.where("nameKey", "=", nameKey)))
    throw new Refusal(t("admin:categories.nameTaken"), { field: "name" });

  const row = {
    parentId: draft.parentId,
    name: draft.name,
    nameKey,
    sortKey: sortKey(draft.name),
    slug: await claimSlug(tx, "categories", draft.slug || draft.name, existing),
    description: draft.description,
    descriptionKey: foldText(draft.description),
    active: flag(draft.active),
    sortOrder: draft.sortOrder,
    imageId: draft.imageId,
    metaTitle: draft.metaTitle,
    metaDescription: draft.metaDescription,
    isSample,
    updatedAt: at,
  };
  if (!existing) {
    const id = await insertRow(tx, "categories", row);
    // A campaign on the parent covers it.
    if (draft.parentId !== null) await recordCampaigns(change);
    return id;
  }

  await updateRow(tx, "categories", existing.id, row);
  const isMoved = existing.parentId !== draft.parentId;
  if (isMoved || existing.name !== draft.name)
    await indexProducts(tx, await listIds(productsListedIn(tx, tree.familyOf(existing.id))));
  if (isMoved) await recordCampaigns(change);
  return existing.id;
}

function assertFits(tree: CategoryTree, parentId: number | null, id?: number): void {
  if (parentId === null) return;
  const field = "parent_id";
  if (!tree.find(parentId)) throw new Refusal(t("admin:categories.parentGone"), { field });
  const family = id ? tree.familyOf(id) : [];
  if (family.includes(parentId)) throw new Refusal(t("admin:categories.underItself"), { field });
  const depthOf = (member: number | null): number => tree.pathOf(member).length;
  const levelsBelow = Math.max(0, ...family.map((member) => depthOf(member) - depthOf(id ?? null)));
  if (depthOf(parentId) + 1 + levelsBelow > MAX_DEPTH)
    throw new Refusal(t("admin:categories.tooDeep", { max: MAX_DEPTH }), { field });
}

/** Adds an active category at the end of the list. */
export async function addCategory(
  change: Change,
  details: Pick<CategoryDraft, "name"> & Partial<CategoryDraft>,
): Promise<number> {
  const sortOrder = await nextPlace(change.tx, "categories");
  const blank = {
    parentId: null,
    slug: "",
    description: "",
    imageId: null,
    metaTitle: "",
    metaDescription: "",
  };
  return writeCategory(change, { ...blank, active: true, sortOrder, ...details });
}
