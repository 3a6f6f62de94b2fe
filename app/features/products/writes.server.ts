import type { Writer } from "@database/connection";
import { nextVersion } from "@database/expressions";
import { flag } from "@database/tables";
import { recordPrice } from "~/features/pricing/history.server";
import { sortPriceOf } from "~/features/pricing/sort-prices.server";
import { indexProducts } from "~/features/search/indexing.server";
import { slugify } from "~/lib/slug";
import { foldCase, foldText, sortKey } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { Change } from "~/platform/changes.server";
import { Refusal } from "~/platform/refusal";
import { claimSlug } from "~/platform/slugs.server";
import type { ProductDraft, StoredProduct } from "./product";

/** Writes a product with all that is derived from it: keys, slug, price history and search words. */
export async function writeProduct(
  change: Change,
  draft: ProductDraft,
  existing?: StoredProduct,
): Promise<number> {
  const { tx, at, isSample } = change;
  const { tags: _tags, finishIds: _finishes, photos: _photos, ...columns } = draft;
  const code = draft.code || existing?.draft.code || (await generateCode(tx));
  await assertCodeFree(tx, code, existing?.id);

  const keepsSlug = existing && slugify(existing.draft.name) === slugify(draft.name);
  const row = {
    ...columns,
    code,
    codeKey: foldCase(code),
    sortKey: sortKey(draft.name),
    slug: keepsSlug ? existing.slug : await claimSlug(tx, "products", draft.name, existing),
    effectivePriceKurus: await sortPriceOf(change, { ...draft, id: existing?.id ?? null }),
    priceHidden: flag(draft.priceHidden),
    active: flag(draft.active),
    stackable: flag(draft.stackable),
    outdoor: flag(draft.outdoor),
    features: draft.features.join("\n"),
    isSample,
    updatedAt: at,
  };
  const write = existing
    ? tx
        .updateTable("products")
        .set({ ...row, version: nextVersion })
        .where("id", "=", existing.id)
        .returning("id")
    : tx
        .insertInto("products")
        .values({ ...row, createdAt: at })
        .returning("id");
  const { id } = await write.executeTakeFirstOrThrow();

  await writeLists(tx, id, draft);
  await recordPrice(change, id, draft);
  await indexProducts(tx, [id]);
  return id;
}

async function writeLists(
  tx: Writer,
  productId: number,
  { tags, photos, finishIds }: ProductDraft,
): Promise<void> {
  for (const table of ["productTags", "productPhotos", "productFinishes"] as const) {
    await tx.deleteFrom(table).where("productId", "=", productId).execute();
  }
  if (tags.length > 0) {
    const rows = tags.map((name, position) => ({ productId, position, name, nameKey: foldText(name) }));
    await tx.insertInto("productTags").values(rows).execute();
  }
  if (photos.length > 0) {
    await tx
      .insertInto("productPhotos")
      .values(photos.map((photo, position) => ({ productId, position, ...photo })))
      .execute();
  }
  // A product that is pictured in a finish is offered in it.
  const offered = new Set([...finishIds, ...photos.flatMap((photo) => photo.finishId ?? [])]);
  if (offered.size > 0) {
    await tx
      .insertInto("productFinishes")
      .values([...offered].map((finishId) => ({ productId, finishId })))
      .execute();
  }
}

async function assertCodeFree(tx: Writer, code: string, ownId: number | undefined): Promise<void> {
  const holder = await holderOfCode(tx, code);
  if (holder && holder.id !== ownId) {
    throw new Refusal(t("admin:products.codeTaken", { name: holder.name }), { field: "code" });
  }
}

/** Numbered like the ids, so that a deleted product's code is not given out again. */
async function generateCode(tx: Writer): Promise<string> {
  const counter = await tx
    .withTables<{ sqlite_sequence: { name: string; seq: number } }>()
    .selectFrom("sqlite_sequence")
    .select("seq")
    .where("name", "=", "products")
    .executeTakeFirst();
  for (let number = (counter?.seq ?? 0) + 1; ; number++) {
    const code = `URN-${String(number).padStart(4, "0")}`;
    if (!(await holderOfCode(tx, code))) return code;
  }
}

function holderOfCode(tx: Writer, code: string): Promise<{ id: number; name: string } | undefined> {
  return tx
    .selectFrom("products")
    .select(["id", "name"])
    .where("codeKey", "=", foldCase(code))
    .executeTakeFirst();
}
