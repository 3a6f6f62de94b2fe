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
  | { type: "mayCommit" };

const tasks = new Map<string, Task<never, unknown, unknown>>();

/** Call it at the top level of a feature's `tasks.server.ts`; those are the files that a task's process loads. */
export function defineTask<Input, Output, Progress = never>(
  name: string,
  run: Task<Input, Output, Progress>["run"],
): Task<Input, Output, Progress> {
  tasks.set(name, { name, run });
  return { name, run };
}

export function taskNamed(name: string): Task<never, unknown, unknown> {
  const task = tasks.get(name);
  if (!task) throw new Error(`No feature's tasks.server.ts defines the task "${name}".`);
  return task;
}
