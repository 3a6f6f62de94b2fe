import { sql } from "kysely";
import type { Writer } from "@database/connection";
import { anyOf, nextVersion } from "@database/expressions";
import { removeProducts, writeProducts } from "~/features/catalogue/products/writes.server";
import { recordCampaigns } from "~/features/pricing/prices/campaign-history.server";
import { t } from "~/locales/translate";
import type { Change } from "~/platform/changes.server";
import { Refusal } from "~/platform/refusal";
import { CHOICE_SUBJECTS, type Batch, type Part, type Subject } from "./batch";
import { makesProgress, Rehearsal, type Step } from "./rehearsal.server";
import { undoTranslations } from "./translations.server";

/** How many records of a batch were not, or not wholly, put back. */
export interface Remainder {
  batchId: number;
  total: number;
}

/** Undoes `later` (newest first) and then `batch`. Returns the batches that were not fully undone, oldest first. */
export async function undoBatches(change: Change, batch: Batch, later: Batch[]): Promise<Remainder[]> {
  const rehearsal = await Rehearsal.begin(change.tx);
  const remainders: Remainder[] = [];
  for (const { id: batchId } of [...later, batch]) {
    const steps = await rehearsal.undo(batchId);
    if (makesProgress(steps)) await recordSteps(change, batchId, steps);
    else if (batchId === batch.id) throw new Refusal(t("admin:batches.nothingToUndo"));
    const total = steps.filter(({ left }) => left.length > 0).length;
    if (total > 0) remainders.unshift({ batchId, total });
  }
  await writeOutcome(change, rehearsal);
  return remainders;
}

/** Each product is written once, so the prices between two batches never apply again. */
async function writeOutcome(change: Change, { products, recoloured, removed }: Rehearsal): Promise<void> {
  const { tx } = change;
  const writes = [...products.values()]
    .filter(({ draft, existing }) => draft !== existing.draft)
    .map(({ draft, existing, slug, isSample }) => ({
      draft,
      existing,
      kept: { slug, isSample },
      source: "undo" as const,
    }));

  await removeProducts(tx, removed.products);
  await writeProducts(change, writes);
  for (const [id, previous] of recoloured) {
    await tx
      .updateTable("finishes")
      .set({ ...previous, version: nextVersion })
      .where("id", "=", id)
      .execute();
  }
  for (const subject of CHOICE_SUBJECTS)
    await tx.deleteFrom(subject).where("id", "in", anyOf(removed[subject])).execute();
  await recordCampaigns(change);
}

async function recordSteps({ tx, at }: Change, batchId: number, steps: Step[]): Promise<void> {
  for (const subject of ["products", ...CHOICE_SUBJECTS] as const)
    await keepLeftovers(
      tx,
      batchId,
      subject,
      steps.filter(({ item }) => item.subject === subject),
    );
  await undoTranslations(tx, batchId);
  await tx.updateTable("batches").set({ undoneAt: at }).where("id", "=", batchId).execute();
  if (!steps.some(({ left }) => left.some(needsFiles)))
    await tx.deleteFrom("batchFiles").where("batchId", "=", batchId).execute();
}

function needsFiles({ field, variant }: Part): boolean {
  return field === "photos" || field === "documents" || variant?.field === "photoId";
}

/** Drops the items that are wholly undone, and gives the others their reasons. */
async function keepLeftovers(tx: Writer, batchId: number, subject: Subject, steps: Step[]): Promise<void> {
  const idsByReasons = new Map<string, number[]>();
  for (const { item, left } of steps) {
    const reasons = JSON.stringify(left);
    if (!idsByReasons.has(reasons)) idsByReasons.set(reasons, []);
    idsByReasons.get(reasons)?.push(item.subjectId);
  }
  for (const [leftBecause, ids] of idsByReasons) {
    const isListed = sql<boolean>`batchId = ${batchId} and subject = ${subject} and subjectId in ${anyOf(ids)}`;
    if (leftBecause === "[]") await tx.deleteFrom("batchItems").where(isListed).execute();
    else await tx.updateTable("batchItems").set({ leftBecause }).where(isListed).execute();
  }
}
