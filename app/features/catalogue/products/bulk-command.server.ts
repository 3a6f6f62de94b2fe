import type { Reader } from "@database/connection";
import type { Actor, Command } from "~/platform/changes.server";
import { runTask } from "~/platform/tasks/run.server";
import { defineTask } from "~/platform/tasks/task.server";
import { hasManyVariants } from "./variants.server";

/** Up to this many are written sooner than a task's process starts. */
export const FEW_PRODUCTS = 200;

/** Whether rewriting these products would stall pages. */
export async function areMany(db: Reader, productIds: number[]): Promise<boolean> {
  return productIds.length > FEW_PRODUCTS || (await hasManyVariants(db, productIds));
}

/**
 * A command that may rewrite the whole catalogue, for a `tasks.server.ts`. It runs as a task if the products that
 * `reach` expects it to touch are many, so its input and its result must survive JSON.
 */
export function bulkCommand<Input extends unknown[], Result>(
  name: string,
  command: Command<Input, Result>,
  reach: (db: Reader, input: NoInfer<Input>) => number[] | Promise<number[]>,
): Command<Input, Result> {
  const task = defineTask(name, (app, { actor, input }: { actor: Actor; input: Input }) =>
    command(app, actor, ...input),
  );
  return async (app, actor, ...input) =>
    (await areMany(app.db.read, await reach(app.db.read, input)))
      ? runTask(app, task, { actor, input })
      : command(app, actor, ...input);
}
