import { chunksOf } from "@database/bulk";
import type { Writer } from "@database/connection";
import { anyOf, nextVersion } from "@database/expressions";
import { PRODUCTS_AT_ONCE, readStoredProducts } from "~/features/products/stored.server";
import { writeProducts, type ProductWrite } from "~/features/products/writes.server";
import { filled } from "~/lib/records";
import type { Change } from "~/platform/changes.server";
import type { BatchItem, LeftBecause } from "./batch";
import {
  productFingerprint,
  readChoices,
  type Choices,
  type PreviousFinish,
  type PreviousProduct,
} from "./contents.server";

/** The ids that are left alone, by reason. */
type Left = Record<LeftBecause, number[]>;

/** Takes back what still stands of a batch, and marks the rest with the reason. */
export async function revertItems(change: Change, batchId: number): Promise<void> {
  const { tx } = change;
  const choices = await readChoices(tx);
  // Products go first, since they are what keeps a category or a finish in use.
  for (const subject of ["products", "categories", "finishes"] as const) {
    const items = await tx
      .selectFrom("batchItems")
      .selectAll()
      .where("batchId", "=", batchId)
      .where("subject", "=", subject)
      .execute();
    const left: Left = { edited: [], deleted: [], inUse: [], categoryGone: [] };
    if (subject === "products") {
      for (const chunk of chunksOf(items, PRODUCTS_AT_ONCE))
        await revertProducts(change, chunk, choices, left);
    } else {
      await revertChoices(tx, subject, items, choices, left);
    }
    for (const [leftBecause, ids] of Object.entries(left) as [LeftBecause, number[]][]) {
      await tx
        .updateTable("batchItems")
        .set({ leftBecause })
        .where("batchId", "=", batchId)
        .where("subject", "=", subject)
        .where("subjectId", "in", anyOf(ids))
        .execute();
    }
  }
}

async function revertProducts(
  change: Change,
  items: BatchItem[],
  choices: Choices,
  left: Left,
): Promise<void> {
  const { tx } = change;
  const ids = items.map(({ subjectId }) => subjectId);
  const stored = new Map((await readStoredProducts(tx, ids)).map((product) => [product.id, product]));
  const used = await usedIds(tx, "products");
  const removed: number[] = [];
  const writes: ProductWrite[] = [];

  for (const { subjectId: id, previous, fingerprint } of items) {
    const existing = stored.get(id);
    if (!existing) left.deleted.push(id);
    else if (productFingerprint(existing.draft) !== fingerprint) left.edited.push(id);
    else if (previous === null) (used.has(id) ? left.inUse : removed).push(id);
    else {
      const { changed, ...kept } = JSON.parse(previous) as PreviousProduct;
      const draft = filled(existing.draft, changed);
      // A finish that was deleted since would have left this product too.
      draft.finishIds = draft.finishIds.filter((finishId) => choices.finishes.has(finishId));
      draft.photos = draft.photos.map(({ fileId, finishId }) => ({
        fileId,
        finishId: finishId !== null && choices.finishes.has(finishId) ? finishId : null,
      }));
      if (draft.categoryId !== null && !choices.categories.has(draft.categoryId)) left.categoryGone.push(id);
      else writes.push({ draft, existing, kept });
    }
  }
  await tx.deleteFrom("products").where("id", "in", anyOf(removed)).execute();
  await writeProducts(change, writes);
}

async function revertChoices(
  tx: Writer,
  subject: keyof Choices,
  items: BatchItem[],
  choices: Choices,
  left: Left,
): Promise<void> {
  const used = await usedIds(tx, subject);
  const removed: number[] = [];
  for (const { subjectId: id, previous, fingerprint } of items) {
    const current = choices[subject].get(id);
    if (!current) left.deleted.push(id);
    else if (current.fingerprint !== fingerprint) left.edited.push(id);
    else if (previous === null) (used.has(id) ? left.inUse : removed).push(id);
    else {
      const restored = { ...(JSON.parse(previous) as PreviousFinish), version: nextVersion };
      await tx.updateTable("finishes").set(restored).where("id", "=", id).execute();
    }
  }
  await tx.deleteFrom(subject).where("id", "in", anyOf(removed)).execute();
}

async function usedIds(tx: Writer, subject: BatchItem["subject"]): Promise<Set<number | null>> {
  const queries = {
    products: tx
      .selectFrom("featuredProducts")
      .select("productId as id")
      .union(tx.selectFrom("campaignProducts").select("productId as id"))
      .union(
        tx
          .selectFrom("quoteLines")
          .select("productId as id")
          .where("productId", "is not", null)
          .$narrowType<{ id: number }>(),
      ),
    categories: tx
      .selectFrom("products")
      .select("categoryId as id")
      .union(tx.selectFrom("campaignCategories").select("categoryId as id")),
    finishes: tx.selectFrom("productFinishes").select("finishId as id").distinct(),
  };
  return new Set((await queries[subject].execute()).map(({ id }) => id));
}
