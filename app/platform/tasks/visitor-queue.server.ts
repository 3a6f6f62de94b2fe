import pLimit from "p-limit";
import type { App } from "~/platform/app.server";
import { Refusal } from "~/platform/refusal";
import { runTask } from "./run.server";
import type { Task } from "./task.server";

const MAX_WAITING = 10;

const oneAtATime = pLimit(1);

/** Anyone can ask for these, so they queue here rather than in front of quotes and imports. */
export async function runForVisitor<Input, Output>(
  app: App,
  task: Task<Input, Output>,
  input: Input,
  busyMessage: string,
): Promise<Output> {
  if (oneAtATime.pendingCount >= MAX_WAITING) throw new Refusal(busyMessage);
  return oneAtATime(() => runTask(app, task, input));
}
