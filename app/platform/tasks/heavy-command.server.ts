import type { Reader } from "@database/connection";
import type { Actor, Command } from "~/platform/changes.server";
import { runTask } from "./run.server";
import { defineTask } from "./task.server";

/**
 * For a `tasks.server.ts`: a command that runs as a task when it would hold up pages or visitors' forms. Its input
 * and its result must survive JSON.
 */
export function heavyCommand<Input extends unknown[], Result>(
  name: string,
  command: Command<Input, Result>,
  isHeavy: (db: Reader, input: NoInfer<Input>) => boolean | Promise<boolean>,
): Command<Input, Result> {
  const task = defineTask(name, (app, { actor, input }: { actor: Actor; input: Input }) =>
    command(app, actor, ...input),
  );
  return async (app, actor, ...input) =>
    (await isHeavy(app.db.read, input))
      ? runTask(app, task, { actor, input })
      : command(app, actor, ...input);
}
