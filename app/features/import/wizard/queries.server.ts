import { findBatch, isWhollyUndone } from "~/features/import/undo/queries.server";
import type { App } from "~/platform/app.server";
import type { ActivityAction } from "~/platform/changes.server";
import type { ListName, Progress, Review, Step } from "./review";
import { findRun } from "./runs.server";
import {
  findReport,
  findUpload,
  listUploads,
  readEntries,
  type EntryPage,
  type Result,
  type Upload,
} from "./store.server";

export type ImportState = Upload &
  (
    | { state: "running"; step: Step; progress: Progress }
    | { state: "unread" }
    | { state: "review"; review: Review; page: EntryPage | null }
    | { state: "done"; result: Result; page: EntryPage | null; differs: boolean; isUndone: boolean }
  );

export interface OpenImport extends Upload {
  isRunning: boolean;
}

export async function findImport(
  app: App,
  id: string,
  wanted: { list: ListName | null; page: number },
): Promise<ImportState | null> {
  // Checked before and after the read, because `trouble` is set in advance while a run is in progress.
  const earlierRun = findRun(app, id);
  const upload = await findUpload(app, id);
  if (!upload) return null;
  const run = earlierRun ?? findRun(app, id);
  if (run) return { ...upload, state: "running", step: run.step, progress: run.progress };

  const review = await findReport(app, id, "preview");
  if (!review) return { ...upload, state: "unread" };
  const result = await findResult(app, id);
  if (!result)
    return {
      ...upload,
      state: "review",
      review,
      page: await readEntries(app, id, "preview", review, wanted),
    };
  const page = await readEntries(app, id, "result", result, wanted);
  const batch = await findBatch(app.db.read, result.batchId);
  const isUndone = batch ? await isWhollyUndone(app.db.read, batch) : false;
  return { ...upload, state: "done", result, page, differs: result.digest !== review.digest, isUndone };
}

export async function findResult(app: App, id: string): Promise<Result | null> {
  const result = await findReport(app, id, "result");
  if (!result) return null;
  const action: ActivityAction = "products.imported";
  const committed = await app.db.read
    .selectFrom("activity")
    .select("id")
    .where("action", "=", action)
    .where("subjectId", "=", result.batchId)
    .where("at", "=", result.at)
    .executeTakeFirst();
  return committed ? result : null;
}

export async function listOpenImports(app: App): Promise<OpenImport[]> {
  const open: OpenImport[] = [];
  for (const upload of await listUploads(app))
    if (!(await findResult(app, upload.id)))
      open.push({ ...upload, isRunning: findRun(app, upload.id) !== undefined });
  return open;
}
