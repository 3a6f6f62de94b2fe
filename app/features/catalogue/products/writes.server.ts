import { setImmediate as nextTurn } from "node:timers/promises";
import type { Insertable } from "kysely";
import { chunksOf, insertRows } from "@database/bulk";
import type { Writer } from "@database/connection";
import { anyOf, nextVersion } from "@database/expressions";
import type { Flag } from "@database/tables";
import type { ProductsTable } from "@database/tables/catalogue";
import { filled } from "~/lib/records";
import { slugify } from "~/lib/slug";
import { foldCase, sortKey } from "~/lib/turkish-text";
import type { Change } from "~/platform/changes.server";
import { Refusal } from "~/platform/refusal";
import { claimSlugs } from "~/platform/slugs.server";
import { releaseCodes, settleCodes } from "./codes.server";
import { keysWith } from "./fields";
import { recordEdits } from "./former-values.server";
import type { GrossPrice } from "./gross-prices.server";
import { changedIn, writeLists } from "./list-writes.server";
import { sortedIds, withSortedSets } from "./lists";
import type { ProductDraft, StoredProduct } from "./product";
import { assertRate, readRates } from "./rates.server";
import { toRow } from "./row.server";
import { renewSearchStamp } from "./search-stamp.server";
import { indexProducts } from "./search-words.server";
import { PRODUCTS_AT_ONCE } from "./stored.server";
import { BLANK_VARIANT } from "./variant";
import { variantProblems } from "./variant-rules.server";
import { settledDraft, withCostPassedOn } from "./variant-summary";
import { writeVariants, type StoredVariant } from "./variants.server";

export interface ProductWrite {
  draft: ProductDraft;
  /** As read in this transaction. */
  existing?: StoredProduct;
  /** For a write that is no edit of the product, such as an undo: the slug and the sample mark that the product is to have. */
  kept?: { slug: string; isSample: Flag };
  /** Without it the write is an edit in the panel, which an older sheet must not take back. */
  source?: "sheet" | "undo";
  grossPrices?: GrossPrice[];
}

interface Identified extends ProductWrite {
  id: number;
  name: string;
  code: string;
  slug: string;
  /** The same objects as the draft's. */
  variants: StoredVariant[];
}

const SEARCHED = [
  ...keysWith("filter"),
  "name",
  "code",
  "material",
  "tags",
  "nameEn",
  "materialEn",
  "tagsEn",
  "photos",
  "finishIds",
  "categoryId",
  "otherCategoryIds",
  "collectionId",
  "specifications",
] as const;

export async function writeProduct(
  change: Change,
  draft: ProductDraft,
  existing?: StoredProduct,
): Promise<number> {
  const [id = 0] = await writeProducts(change, [{ draft, existing }]);
  return id;
}

/** Writes products with all that is derived from them: keys, slugs and search words. Gives their ids. */
export async function writeProducts(change: Change, writes: ProductWrite[]): Promise<number[]> {
  const { tx } = change;
  const foreign = new Set(writes.flatMap(({ draft }) => (draft.currency === "TRY" ? [] : draft.currency)));
  for (const currency of foreign) assertRate(await readRates(tx), currency);
  const products = await identify(tx, writes);
  await releaseChangedCodes(tx, products);
  for (const [index, chunk] of [...chunksOf(products, PRODUCTS_AT_ONCE)].entries()) {
    if (index > 0) await nextTurn();
    writeRows(change, chunk);
    await writeLists(tx, chunk);
    await writeVariants(
      tx,
      changedIn(chunk, ["variants"]).filter(({ variants, existing }) => existing || variants.length > 0),
    );
    await writeHistory(tx, chunk);
    await indexProducts(tx, idsOf(reworded(chunk)));
  }
  return idsOf(products);
}

/** Gives those that were still there. */
export async function removeProducts(tx: Writer, ids: number[]): Promise<{ id: number; name: string }[]> {
  const removed = await tx
    .deleteFrom("products")
    .where("id", "in", anyOf(ids))
    .returning(["id", "name"])
    .execute();
  await renewSearchStamp(tx, idsOf(removed));
  return removed;
}

/** Empties a category that is about to be deleted. This is no edit of the products, so sample ones stay samples. */
export async function moveCategoryProducts(
  { tx, at }: Change,
  from: number,
  to: number | null,
): Promise<void> {
  const moved = await tx
    .updateTable("products")
    .set({ categoryId: to, updatedAt: at, version: nextVersion })
    .where("categoryId", "=", from)
    .returning("id")
    .execute();
  await tx
    .deleteFrom("productCategories")
    .where("categoryId", "=", to)
    .where("productId", "in", anyOf(idsOf(moved)))
    .execute();
  await indexProducts(tx, idsOf(moved));
}

/** Takes the products out of a collection that is about to be deleted. Sample ones stay samples. */
export async function emptyCollection({ tx }: Change, id: number): Promise<void> {
  const left = await tx
    .updateTable("products")
    .set({ collectionId: null })
    .where("collectionId", "=", id)
    .returning("id")
    .execute();
  await touchProducts(tx, idsOf(left));
}

/** After products have lost a finish or the like: open editors get a conflict, and search forgets its name. */
export async function touchProducts(tx: Writer, ids: number[]): Promise<void> {
  await tx.updateTable("products").set({ version: nextVersion }).where("id", "in", anyOf(ids)).execute();
  await indexProducts(tx, ids);
}

export async function backdateProducts(tx: Writer, ids: number[], createdAt: number): Promise<void> {
  await tx
    .updateTable("products")
    .set({ createdAt, version: nextVersion })
    .where("id", "in", anyOf(ids))
    .execute();
}

async function identify(tx: Writer, writes: ProductWrite[]): Promise<Identified[]> {
  let lastId = await lastIdOf(tx, "products");
  let lastVariantId = await lastIdOf(tx, "variants");
  const products = writes.map(({ draft: given, existing, kept, source, grossPrices }): Identified => {
    const [problem] = variantProblems(given);
    if (problem) throw new Refusal(problem.message);
    const draft = settledDraft(withCostPassedOn(withSortedSets(given), existing?.draft.priceKurus));
    const variants = draft.variants.map((variant) => {
      const stored = existing?.draft.variants.find(({ id }) => id === variant.id);
      // An unknown id is a new variant's, as in a copy.
      const id = stored?.id ?? ++lastVariantId;
      return Object.assign(filled(BLANK_VARIANT, variant), {
        id,
        code: variant.code || stored?.code || "",
        finishIds: sortedIds(variant.finishIds),
      });
    });
    // A blank code keeps the stored one, unless that goes to a variant.
    const storedCode = existing?.draft.code ?? "";
    const isKept = !draft.code && !variants.some(({ code }) => foldCase(code) === foldCase(storedCode));
    return {
      draft: variants.length > 0 ? { ...draft, variants } : draft,
      variants,
      existing,
      kept,
      source,
      grossPrices,
      id: existing?.id ?? ++lastId,
      name: draft.name,
      code: isKept ? storedCode : draft.code,
      slug: existing?.slug ?? "",
    };
  });
  await settleCodes(tx, products);

  const renamed = products.filter(({ name, existing, kept }) => {
    if (!existing) return true;
    if (kept) return kept.slug !== existing.slug;
    return existing.draft.name !== name && slugify(existing.draft.name) !== slugify(name);
  });
  const claims = renamed.map(({ name, existing, kept }) => ({
    text: kept?.slug ?? name,
    owner: existing,
  }));
  const slugs = await claimSlugs(tx, "products", claims);
  renamed.forEach((product, index) => (product.slug = slugs[index] ?? ""));
  return products;
}

async function lastIdOf(tx: Writer, table: "products" | "variants"): Promise<number> {
  const counter = await tx
    .withTables<{ sqlite_sequence: { name: string; seq: number } }>()
    .selectFrom("sqlite_sequence")
    .select("seq")
    .where("name", "=", table)
    .executeTakeFirst();
  return counter?.seq ?? 0;
}

async function releaseChangedCodes(tx: Writer, products: Identified[]): Promise<void> {
  const recoded = products.filter(({ code, existing }) => existing && existing.draft.code !== code);
  await releaseCodes(tx, "products", idsOf(recoded));
  const variantIds = products.flatMap(({ variants, existing }) =>
    (existing?.draft.variants ?? []).flatMap(({ id, code }) =>
      variants.some((variant) => variant.id === id && variant.code === code) ? [] : (id ?? []),
    ),
  );
  await releaseCodes(tx, "variants", variantIds);
}

function writeRows(change: Change, products: Identified[]): void {
  const rows = products.map(
    ({ id, code, slug, draft, existing, kept }): Required<Omit<Insertable<ProductsTable>, "version">> =>
      Object.assign(toRow(draft), {
        id,
        code,
        codeKey: foldCase(code),
        sortKey: sortKey(draft.name),
        slug,
        isSample: kept?.isSample ?? change.isSample,
        createdAt: existing?.createdAt ?? change.at,
        updatedAt: change.at,
      }),
  );
  insertRows(change.tx, "products", rows, (columns) => {
    const updates = columns.filter((name) => name !== "id").map((name) => `${name} = excluded.${name}`);
    return `on conflict (id) do update set ${updates.join()}, version = version + 1`;
  });
}

async function writeHistory(tx: Writer, products: Identified[]): Promise<void> {
  const edits = products.flatMap(({ id, draft, existing, source }) =>
    existing && source !== "undo"
      ? [{ id, before: existing.draft, after: draft, isFromSheet: source === "sheet" }]
      : [],
  );
  await recordEdits(tx, edits);
  const stated = products.flatMap(({ id: productId, grossPrices = [] }) =>
    grossPrices.map((price) => ({ productId, ...price })),
  );
  insertRows(tx, "grossPrices", stated, () => "on conflict do update set grossKurus = excluded.grossKurus");
}

/** Those whose search words may differ from the stored ones. A variant's price or stock is not among them. */
function reworded(products: Identified[]): Identified[] {
  const changed = new Set(changedIn(products, SEARCHED));
  const textOf = ({ variants }: ProductDraft): string =>
    variants.flatMap(({ active, code, options }) => (active ? [code, ...options] : [])).join("\n");
  return products.filter(
    (product) =>
      changed.has(product) || (product.existing && textOf(product.draft) !== textOf(product.existing.draft)),
  );
}

function idsOf(products: { id: number }[]): number[] {
  return products.map(({ id }) => id);
}
