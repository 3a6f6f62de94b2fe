import { once } from "node:events";
import { inLanguage } from "~/locales/texts.server";
import { closeApp, openApp } from "~/platform/app.server";
import { isPrivateAction } from "~/platform/private-actions.server";
import { EditConflict, Refusal } from "~/platform/refusal";
import { keepHeapSmall } from "./memory.server";
import {
  loadTask,
  type Definitions,
  type TaskMessage,
  type TaskOutcome,
  type TaskRequest,
} from "./task.server";

/** The entry point of a task's child process: handles one request from the server and replies once. */
export async function answerTaskRequest(definitions: Definitions): Promise<void> {
  if (!process.connected) throw new Refusal("Only the server starts a task.");
  keepHeapSmall();
  process.on("disconnect", die);
  const [request] = (await once(process, "message")) as [TaskRequest];
  await send(await inLanguage(request.language, () => perform(request, definitions)).catch(describeFailure));
  // Without a listener the channel no longer keeps the process alive.
  process.off("disconnect", die);
}

async function perform({ name, input, config }: TaskRequest, definitions: Definitions): Promise<TaskOutcome> {
  const task = await loadTask(name, definitions);
  const app = openApp(config);
  const commit = app.changes.commit.bind(app.changes);
  app.changes.commit = async (actor, work) => {
    const result = await commit(actor, async (change) => {
      // Between these two messages the server may kill the process and start it again. Nor is anything committed once
      // the server is gone, which a busy process would not notice otherwise.
      await send({ type: "writing" });
      const done = await work(change);
      await ask({ type: "mayCommit", isPublic: done !== null && !isPrivateAction(done.action) });
      return done;
    });
    // The log cannot be emptied while visitors read from before the commit, and would be left to the server.
    await ask({ type: "committed" });
    return result;
  };
  try {
    const output = await task.run(
      app,
      input as never,
      (progress) => void send({ type: "progress", progress }),
    );
    return { type: "done", output };
  } finally {
    await closeApp(app);
  }
}

function describeFailure(error: unknown): TaskOutcome {
  if (error instanceof Refusal) {
    const { message, field, title, status } = error;
    return { type: "refused", message, field, title, status };
  }
  if (error instanceof EditConflict) return { type: "conflict" };
  if (!(error instanceof Error)) return { type: "failed", message: String(error) };
  const code = "code" in error ? error.code : undefined;
  return { type: "failed", message: error.message, code, stack: error.stack };
}

async function ask(message: TaskMessage): Promise<void> {
  await Promise.all([once(process, "message"), send(message)]);
}

function send(message: TaskMessage): Promise<void> {
  return new Promise((resolve) =>
    process.send?.(message, (error: Error | null) => (error ? die() : resolve())),
  );
}

/** At once, without waiting for a photo that is being converted. SQLite drops the open transaction. */
function die(): void {
  process.kill(process.pid, "SIGKILL");
}
