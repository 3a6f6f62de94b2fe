import { sql, type SelectQueryBuilder } from "kysely";
import type { Reader } from "@database/connection";
import { countOf } from "@database/expressions";
import type { Tables } from "@database/tables";
import { offsetOf, PAGE_SIZE, pagingFor, type Paging } from "~/lib/paging";
import type { Batch, BatchKind, ListedBatch, ListedItem } from "./batch";
import { leftoversOf } from "./contents.server";
import { listItems } from "./listing.server";

const RECENT = 10;

const hasItems = sql<boolean>`exists (select 1 from batchItems where batchId = batches.id)`;

export interface BatchPage {
  batch: Batch;
  /** What the batch wrote or, after an undo, what that left. */
  items: ListedItem[];
  paging: Paging;
}

export async function listBatches(db: Reader, kind: BatchKind): Promise<ListedBatch[]> {
  const rows = await newestFirst(db)
    .select(hasItems.as("stands"))
    .where("kind", "=", kind)
    .limit(RECENT)
    .execute();
  return rows.map(({ stands, ...batch }) => ({
    ...batch,
    isPartlyUndone: batch.undoneAt !== null && Boolean(stands),
  }));
}

export function listUndoableAfter(db: Reader, id: number): Promise<Batch[]> {
  return newestFirst(db).where("id", ">", id).where(hasItems).execute();
}

export function findBatch(db: Reader, id: number): Promise<Batch | undefined> {
  return db.selectFrom("batches").selectAll().where("id", "=", id).executeTakeFirst();
}

export async function findBatchPage(db: Reader, id: number, page: number): Promise<BatchPage | null> {
  const batch = await findBatch(db, id);
  if (!batch) return null;
  const shown = itemsOf(db, id);
  const paging = pagingFor(page, await countOf(shown));
  const rows = await shown
    .selectAll()
    .orderBy("subject")
    .orderBy("subjectId")
    .limit(PAGE_SIZE)
    .offset(offsetOf(paging))
    .execute();
  const items = await listItems(
    db,
    rows.map((item) => ({ item, left: leftoversOf(item) })),
  );
  return { batch, items, paging };
}

export async function isWhollyUndone(db: Reader, { id, undoneAt }: Batch): Promise<boolean> {
  return undoneAt !== null && (await countOf(itemsOf(db, id))) === 0;
}

function itemsOf(db: Reader, id: number): SelectQueryBuilder<Tables, "batchItems", object> {
  return db.selectFrom("batchItems").where("batchId", "=", id);
}

function newestFirst(db: Reader): SelectQueryBuilder<Tables, "batches", Batch> {
  return db.selectFrom("batches").selectAll().orderBy("id", "desc");
}
