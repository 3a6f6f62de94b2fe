import { fork, type ChildProcess } from "node:child_process";
import pLimit, { type LimitFunction } from "p-limit";
import { currentLanguage } from "~/lib/language";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { EditConflict, Refusal } from "~/platform/refusal";
import { holdSite, untilShown } from "~/platform/shown-site.server";
import type { Task, TaskMessage, TaskOutcome, TaskRequest } from "./task.server";
import { visitorsFirst } from "./visitors-first.server";

interface Processes {
  script: string;
  running: Set<ChildProcess>;
  /** Those that hold the write lock and have committed no change, each with the networks that restarted its task. */
  interruptible: Map<ChildProcess, string[]>;
  limit: LimitFunction;
  isStopped: boolean;
}

// Two, so that a long import does not block other tasks while memory stays bounded.
const MAX_PROCESSES = 2;
/** After this many, a network's forms wait for the task, so that one program cannot starve it. */
const RESTARTS_PER_NETWORK = 10;
/** Counted from a task's first restart. */
export const GIVE_UP_MS = 60_000;

const processesOf = new WeakMap<App, Processes>();

/** From now on this app's tasks each run as `script task`. Stopping kills them, which rolls back their writes. */
export function isolateTasks(app: App, script: string): { stop(): void } {
  const processes: Processes = {
    script,
    running: new Set(),
    interruptible: new Map(),
    limit: pLimit(MAX_PROCESSES),
    isStopped: false,
  };
  processesOf.set(app, processes);
  app.db.write = visitorsFirst(app.db.write.bind(app.db), (network) => interruptWritingTask(app, network));
  return {
    stop() {
      processes.isStopped = true;
      for (const child of processes.running) child.kill("SIGKILL");
    },
  };
}

/**
 * Runs a task in a process of its own, so that it stalls no page and its memory is given back. Without
 * `isolateTasks`, as in development and on the command line, it runs here. Never call it inside a transaction.
 */
export async function runTask<Input, Output, Progress>(
  app: App,
  task: Task<Input, Output, Progress>,
  input: Input,
  onProgress: (progress: Progress) => void = () => undefined,
): Promise<Output> {
  const processes = processesOf.get(app);
  if (!processes) return throughJson(await task.run(app, throughJson(input), onProgress));

  const request = {
    name: task.name,
    input,
    config: app.config,
    language: currentLanguage(),
  };
  const outcome = await processes.limit(async () => {
    const report = (progress: unknown): void => onProgress(progress as Progress);
    const restartedBy: string[] = [];
    let deadline: number | undefined;
    for (;;) {
      const ending = await inProcess(app, processes, request, restartedBy, report);
      if (ending !== "interrupted") return ending;
      deadline ??= app.now() + GIVE_UP_MS;
      if (app.now() >= deadline) throw new Refusal(t("admin:siteBusy"), { status: 503 });
    }
  });
  if (outcome.type === "done") return outcome.output as Output;
  if (outcome.type === "refused") throw new Refusal(outcome.message, outcome);
  if (outcome.type === "conflict") throw new EditConflict();
  // Keep `code`, which identifies a full disk.
  throw Object.assign(new Error(outcome.message), { code: outcome.code, stack: outcome.stack });
}

/** Frees the write lock if a task holds it. The task loses its transaction, and starts again. */
export function interruptWritingTask(app: App, network: string): void {
  for (const [child, restartedBy] of processesOf.get(app)?.interruptible ?? []) {
    if (child.killed || restartedBy.filter((each) => each === network).length >= RESTARTS_PER_NETWORK)
      continue;
    restartedBy.push(network);
    child.kill("SIGKILL");
  }
}

/** Settles only after the process has exited and released its memory and locks. */
function inProcess(
  app: App,
  { script, running, interruptible, isStopped }: Processes,
  request: TaskRequest,
  restartedBy: string[],
  onProgress: (progress: unknown) => void,
): Promise<TaskOutcome | "interrupted"> {
  return new Promise((resolve, reject) => {
    if (isStopped) throw new Error(`The server stopped before the task "${request.name}" began.`);
    const child = fork(script, ["task"], { execArgv: [], stdio: ["ignore", "inherit", "inherit", "ipc"] });
    running.add(child);
    let outcome: TaskOutcome | undefined;
    let hasCommitted = false;
    let onCommitted = (): void => undefined;
    child.on("message", (message: TaskMessage) => {
      if (message.type === "progress") onProgress(message.progress);
      else if (message.type === "writing") {
        if (!hasCommitted) interruptible.set(child, restartedBy);
      } else if (message.type === "committed") {
        onCommitted();
        // The process may be gone by then, which "close" reports.
        void untilShown(app).then(() => child.send("shown", () => undefined));
      } else if (message.type !== "mayCommit") outcome = message;
      else if (!child.killed) {
        hasCommitted = true;
        interruptible.delete(child);
        if (message.isPublic) holdSite(app, new Promise<void>((committed) => (onCommitted = committed)));
        child.send("commit");
      }
    });
    child.on("error", reject);
    child.on("close", (status, signal) => {
      running.delete(child);
      onCommitted();
      const wasInterrupted = interruptible.delete(child) && child.killed;
      if (outcome) resolve(outcome);
      else if (wasInterrupted) resolve("interrupted");
      else reject(new Error(`The task "${request.name}" ended with ${signal ?? status} before it answered.`));
    });
    child.send(request);
  });
}

/** So that a task behaves the same in development as in its own process. */
function throughJson<Value>(value: Value): Value {
  return (JSON.parse(JSON.stringify({ value })) as { value: Value }).value;
}
