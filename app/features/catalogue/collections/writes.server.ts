import { hasRows } from "@database/expressions";
import { insertRow, updateRow } from "@database/rows";
import { listIds } from "~/features/catalogue/products/queries.server";
import { indexProducts } from "~/features/catalogue/products/search-words.server";
import { foldText, sortKey } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { Change } from "~/platform/changes.server";
import { Refusal } from "~/platform/refusal";
import { claimSlug } from "~/platform/slugs.server";
import type { Collection, CollectionDraft } from "./collection";
import { productsInCollection } from "./queries.server";

export async function writeCollection(
  { tx, at, isSample }: Change,
  { name, description, imageId }: CollectionDraft,
  existing?: Collection,
): Promise<number> {
  const nameKey = foldText(name);
  const others = tx.selectFrom("collections").where("id", "is not", existing?.id ?? null);
  if (await hasRows(others.where("nameKey", "=", nameKey)))
    throw new Refusal(t("admin:collections.nameTaken"), { field: "name" });

  const isRenamed = name !== existing?.name;
  const slug = isRenamed ? await claimSlug(tx, "collections", name, existing) : existing.slug;
  const row = { name, nameKey, sortKey: sortKey(name), slug, description, imageId, isSample, updatedAt: at };
  if (!existing) return insertRow(tx, "collections", row);

  await updateRow(tx, "collections", existing.id, row);
  if (isRenamed) await indexProducts(tx, await listIds(productsInCollection(tx, existing.id)));
  return existing.id;
}
