import { sql } from "kysely";
import type { Writer } from "@database/connection";
import { hasRows } from "@database/expressions";
import { insertRow, updateRow } from "@database/rows";
import { flag } from "@database/tables";
import { productsUnder, readCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import { MAX_DEPTH } from "~/features/catalogue/category-tree/tree";
import { listIds } from "~/features/catalogue/products/queries.server";
import { indexProducts } from "~/features/catalogue/products/search-words.server";
import { recordCampaigns } from "~/features/pricing/prices/campaign-history.server";
import { slugify } from "~/lib/slug";
import { foldText, sortKey } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { Change } from "~/platform/changes.server";
import { Refusal } from "~/platform/refusal";
import { claimSlug, isSlugFree } from "~/platform/slugs.server";
import type { AdminCategory, CategoryDraft } from "./category";
import { nextCategoryPlace } from "./queries.server";

interface Ancestor {
  id: number;
  slug: string;
}

/** After adding categories call `recordCampaigns`, once for them all: a campaign on a parent covers them. */
export async function writeCategory(
  change: Change,
  draft: CategoryDraft,
  existing?: AdminCategory,
): Promise<number> {
  const { tx, at, isSample } = change;
  const ancestors = await ancestorsFrom(tx, draft.parentId);
  await assertFits(tx, ancestors, existing?.id);
  // The import finds categories by their paths, so siblings' names must differ.
  const nameKey = foldText(draft.name);
  const others = tx
    .selectFrom("categories")
    .where("id", "is not", existing?.id ?? null)
    .where("parentId", "is", draft.parentId);
  if (await hasRows(others.where("nameKey", "=", nameKey)))
    throw new Refusal(t(draft.parentId ? "admin:categories.siblingName" : "admin:categories.nameTaken"), {
      field: "name",
    });

  const row = {
    parentId: draft.parentId,
    name: draft.name,
    nameKey,
    sortKey: sortKey(draft.name),
    slug: await claimSlug(tx, "categories", await addressOf(tx, draft, ancestors[0], existing), existing),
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
  const isMoved = existing.parentId !== draft.parentId;
  if (isMoved || existing.name !== draft.name)
    await indexProducts(tx, await listIds(productsUnder(tx, [existing.id])));
  if (isMoved) await recordCampaigns(change);
  return existing.id;
}

/** The parent first. It reads only those rows, because an import may add a thousand categories. */
async function ancestorsFrom(tx: Writer, parentId: number | null): Promise<Ancestor[]> {
  if (parentId === null) return [];
  const parent = await tx
    .selectFrom("categories")
    .select(["id", "slug", "parentId"])
    .where("id", "=", parentId)
    .executeTakeFirst();
  if (!parent) throw new Refusal(t("admin:categories.parentGone"), { field: "parent_id" });
  return [parent, ...(await ancestorsFrom(tx, parent.parentId))];
}

async function assertFits(tx: Writer, ancestors: Ancestor[], id?: number): Promise<void> {
  if (ancestors.length === 0) return;
  const field = "parent_id";
  if (ancestors.some((ancestor) => ancestor.id === id))
    throw new Refusal(t("admin:categories.underItself"), { field });
  const levels = id ? (await readCategoryTree(tx)).levelsOf(id) : 1;
  if (ancestors.length + levels > MAX_DEPTH)
    throw new Refusal(t("admin:categories.tooDeep", { max: MAX_DEPTH }), { field });
}

/** The text that the slug is made from. A namesake's starts with its parent's, rather than ending in a number. */
async function addressOf(
  tx: Writer,
  { name, slug, parentId }: CategoryDraft,
  parent?: Ancestor,
  existing?: AdminCategory,
): Promise<string> {
  if (!slug && existing?.name === name && existing.parentId !== parentId) return existing.slug;
  const text = slug || name;
  // The form fills in the slug as the name is typed.
  const isFromName = slugify(text) === slugify(name);
  if (!parent || !isFromName || (await isSlugFree(tx, "categories", text, existing?.id))) return text;
  return `${parent.slug} ${name}`;
}

/** Numbers siblings from 1. This is no edit, so sample ones stay samples, but an open form must learn its new number. */
export async function writeCategoryOrder({ tx }: Change, ids: number[]): Promise<void> {
  await sql`
    update categories set sortOrder = place.key + 1, version = version + 1
    from json_each(${JSON.stringify(ids)}) as place
    where categories.id = place.value and sortOrder != place.key + 1`.execute(tx);
}

/** Adds an active category after its siblings. */
export async function addCategory(
  change: Change,
  details: Pick<CategoryDraft, "name"> & Partial<CategoryDraft>,
): Promise<number> {
  const sortOrder = await nextCategoryPlace(change.tx, details.parentId ?? null);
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
