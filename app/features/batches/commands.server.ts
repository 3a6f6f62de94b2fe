import { setImmediate as nextTurn } from "node:timers/promises";
import { DAY } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { stillThere } from "~/platform/refusal";
import { runTask } from "~/platform/tasks/run.server";
import { UNDO_DAYS } from "./batch";
import { findBatch } from "./queries.server";
import { undoTask } from "./tasks.server";

// Up to here the work is over sooner than a process would start.
const MAX_INLINE_PRODUCTS = 200;

export async function undoBatch(app: App, actor: Actor, id: number): Promise<Activity> {
  const { created, updated } = stillThere(await findBatch(app.db.read, id));
  return created + updated > MAX_INLINE_PRODUCTS
    ? runTask(app, undoTask, { actor, id })
    : undoTask.run(app, { actor, id }, () => undefined);
}

/** One at a time, so that pages are served in between. An undone one stays for its list of what was left. */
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
