import { hasRows } from "@database/expressions";
import { insertRow, updateRow } from "@database/rows";
import { flag } from "@database/tables";
import { allProducts, listIds } from "~/features/catalogue/products/queries.server";
import { indexProducts } from "~/features/catalogue/products/search-words.server";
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
  // The import finds categories by name, so names must be unique.
  const nameKey = foldText(draft.name);
  const others = tx.selectFrom("categories").where("id", "is not", existing?.id ?? null);
  if (await hasRows(others.where("nameKey", "=", nameKey)))
    throw new Refusal(t("admin:categories.nameTaken"), { field: "name" });

  const row = {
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
  if (!existing) return insertRow(tx, "categories", row);

  await updateRow(tx, "categories", existing.id, row);
  if (existing.name !== draft.name)
    await indexProducts(tx, await listIds(allProducts(tx).where("categoryId", "=", existing.id)));
  return existing.id;
}

/** Adds an active category at the end of the list. */
export async function addCategory(
  change: Change,
  details: Pick<CategoryDraft, "name"> & Partial<CategoryDraft>,
): Promise<number> {
  const sortOrder = await nextPlace(change.tx, "categories");
  const blank = { slug: "", description: "", imageId: null, metaTitle: "", metaDescription: "" };
  return writeCategory(change, { ...blank, active: true, sortOrder, ...details });
}
