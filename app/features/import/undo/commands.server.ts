import { setImmediate as nextTurn } from "node:timers/promises";
import { areMany, FEW_PRODUCTS } from "~/features/catalogue/products/bulk-command.server";
import { DAY } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import type { Actor } from "~/platform/changes.server";
import { runTask } from "~/platform/tasks/run.server";
import type { Task } from "~/platform/tasks/task.server";
import { UNDO_DAYS } from "./batch";
import type { UndoPreview } from "./preview.server";
import { undoPreviewTask, undoTask, type Undone } from "./tasks.server";

export function previewUndo(app: App, id: number): Promise<UndoPreview> {
  return runFrom(app, id, undoPreviewTask, id);
}

export function undoBatch(app: App, actor: Actor, id: number, laterIds: number[] = []): Promise<Undone> {
  return runFrom(app, id, undoTask, { actor, id, laterIds });
}

/** Runs a task that may read this batch and any later one. */
async function runFrom<Input, Output>(
  app: App,
  id: number,
  task: Task<Input, Output>,
  input: Input,
): Promise<Output> {
  const items = app.db.read
    .selectFrom("batchItems")
    .select("subjectId")
    .where("batchId", ">=", id)
    .limit(FEW_PRODUCTS + 1);
  const ids = (await items.execute()).map(({ subjectId }) => subjectId);
  return (await areMany(app.db.read, ids))
    ? runTask(app, task, input)
    : task.run(app, input, () => undefined);
}

/** Deletes one batch at a time, so that requests are served in between. An undone batch is kept to show its leftovers. */
export async function pruneBatches(app: App): Promise<void> {
  const expired = await app.db.read
    .selectFrom("batches")
    .select("id")
    .where((eb) => eb(eb.fn.coalesce("undoneAt", "at"), "<", app.now() - UNDO_DAYS * DAY))
    .execute();
  for (const { id } of expired) {
    await app.db.write((tx) => tx.deleteFrom("batches").where("id", "=", id).execute());
    await nextTurn();
  }
}
