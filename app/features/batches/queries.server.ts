import type { Reader } from "@database/connection";
import { countOf } from "@database/expressions";
import { offsetOf, PAGE_SIZE, pagingFor, type Paging } from "~/lib/paging";
import type { Batch, BatchItem, BatchKind } from "./batch";

const RECENT = 10;

export interface BatchPage {
  batch: Batch;
  /** What the batch wrote or, once it is undone, what was left alone. */
  items: (Pick<BatchItem, "subject" | "subjectId" | "name" | "leftBecause"> & {
    isNew: boolean;
    exists: boolean;
  })[];
  paging: Paging;
}

export function listBatches(db: Reader, kind: BatchKind): Promise<Batch[]> {
  return db
    .selectFrom("batches")
    .selectAll()
    .where("kind", "=", kind)
    .orderBy("id", "desc")
    .limit(RECENT)
    .execute();
}

export function findBatch(db: Reader, id: number): Promise<Batch | undefined> {
  return db.selectFrom("batches").selectAll().where("id", "=", id).executeTakeFirst();
}

export async function findBatchPage(db: Reader, id: number, page: number): Promise<BatchPage | null> {
  const batch = await findBatch(db, id);
  if (!batch) return null;
  const shown = db
    .selectFrom("batchItems")
    .where("batchId", "=", id)
    .$if(batch.undoneAt !== null, (query) => query.where("leftBecause", "is not", null));
  const paging = pagingFor(page, await countOf(shown));
  const rows = await shown
    .select(["subject", "subjectId", "name", "leftBecause", "previous"])
    .orderBy("subject")
    .orderBy("subjectId")
    .limit(PAGE_SIZE)
    .offset(offsetOf(paging))
    .execute();
  const items = rows.map(async ({ previous, ...item }) => ({
    ...item,
    isNew: previous === null,
    exists: (await countOf(db.selectFrom(item.subject).where("id", "=", item.subjectId))) > 0,
  }));
  return { batch, items: await Promise.all(items), paging };
}
