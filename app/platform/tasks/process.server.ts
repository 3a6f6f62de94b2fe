import { once } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";
import { inLanguage } from "~/locales/texts.server";
import { closeApp, openApp } from "~/platform/app.server";
import { EditConflict, Refusal } from "~/platform/refusal";
import { keepHeapSmall } from "./memory.server";
import { taskNamed, type TaskMessage, type TaskOutcome, type TaskRequest } from "./task.server";

/** The entry point of a task's child process: handles one request from the server and replies once. */
export async function answerTaskRequest(): Promise<void> {
  if (!process.connected) throw new Refusal("Only the server starts a task.");
  keepHeapSmall();
  process.on("disconnect", die);
  const [request] = (await once(process, "message")) as [TaskRequest];
  await send(await inLanguage(request.language, () => perform(request)).catch(describeFailure));
  // Without a listener the channel no longer keeps the process alive.
  process.off("disconnect", die);
}

async function perform({ name, input, config, serverPid }: TaskRequest): Promise<TaskOutcome> {
  const task = taskNamed(name);
  const app = openApp(config);
  const write = app.db.write.bind(app.db);
  // A busy process misses the `disconnect` event, so check that the server is alive before every commit.
  app.db.write = (work) =>
    write(async (tx) => {
      const result = await work(tx);
      await nextTurn();
      if (process.ppid !== serverPid) die();
      return result;
    });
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

function send(message: TaskMessage): Promise<void> {
  return new Promise((resolve) =>
    process.send?.(message, (error: Error | null) => (error ? die() : resolve())),
  );
}

/** At once, without waiting for a photo that is being converted. SQLite drops the open transaction. */
function die(): void {
  process.kill(process.pid, "SIGKILL");
}
