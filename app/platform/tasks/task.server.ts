import type { Language } from "~/lib/language";
import type { App } from "~/platform/app.server";

/** Heavy work that runs in a child process. Its input, output and progress must be JSON-serialisable. */
export interface Task<Input, Output, Progress = never> {
  name: string;
  run: (app: App, input: Input, report: (progress: Progress) => void) => Promise<Output>;
}

export interface TaskRequest {
  name: string;
  input: unknown;
  config: App["config"];
  language: Language;
}

export type TaskOutcome =
  | { type: "done"; output: unknown }
  | { type: "refused"; message: string; field?: string; title?: string; status: number }
  | { type: "conflict" }
  | { type: "failed"; message: string; code?: unknown; stack?: string };

export type TaskMessage =
  | TaskOutcome
  | { type: "progress"; progress: unknown }
  | { type: "writing" }
  | { type: "mayCommit"; isPublic: boolean }
  | { type: "committed" };

const tasks = new Map<string, Task<never, unknown, unknown>>();

/** Call it at the top level of a feature's `tasks.server.ts`. The name starts with that feature's folder and a dot. */
export function defineTask<Input, Output, Progress = never>(
  name: string,
  run: Task<Input, Output, Progress>["run"],
): Task<Input, Output, Progress> {
  tasks.set(name, { name, run });
  return { name, run };
}

/** A loader for each `tasks.server.ts`, by its path. */
export type Definitions = Record<string, () => Promise<unknown>>;

/** Loads no other feature's tasks, which would take as long as many a task does. */
export async function loadTask(
  name: string,
  definitions: Definitions,
): Promise<Task<never, unknown, unknown>> {
  const [folder] = name.split(".");
  for (const [file, load] of Object.entries(definitions))
    if (file.endsWith(`/${folder}/tasks.server.ts`)) await load();
  const task = tasks.get(name);
  if (!task) throw new Error(`No feature's tasks.server.ts defines the task "${name}".`);
  return task;
}
