import { AsyncLocalStorage } from "node:async_hooks";
import { pino } from "pino";

export interface LoggedRequest {
  requestId: string;
  /** The route pattern. Never the URL, which may hold tokens and user input. */
  route?: string;
  /** Set for a visitor's form, whose writes go before a task's. Never logged. */
  formNetwork?: string;
  /** A timer that a request started inherits its context, and must not log under its id afterwards. */
  isOver: boolean;
}

export const currentRequest = new AsyncLocalStorage<LoggedRequest>();

const PRIVATE_TEXT = /[\w.+-]{1,64}@[\w-]+\.[\w.-]+|[\w-]{32,}|(?<=\S\?)[\w-]+=[^\s"']*/g;

/** One JSON object a line: warnings and errors on standard error, the rest on standard output. */
export const log = pino(
  {
    base: null,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    serializers: { err: describeError },
    mixin() {
      const request = currentRequest.getStore();
      return request && !request.isOver ? { requestId: request.requestId, route: request.route } : {};
    },
  },
  {
    write(line) {
      try {
        (line.startsWith('{"level":"info"') ? process.stdout : process.stderr).write(line);
      } catch {
        // There is nowhere left to report this.
      }
    },
  },
);

export function logError(error: unknown): void {
  log.error({ err: error }, "Unexpected error");
}

/** Logs uncaught errors, and keeps the server running when the log itself fails (a full disk, a closed pipe). */
export function logUncaughtErrors(): void {
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);
  process.on("unhandledRejection", (error) => log.error({ err: error }, "Unhandled rejection"));
  process.on("uncaughtException", (error) => {
    log.fatal({ err: error }, "Uncaught exception");
    process.exit(1);
  });
}

/** Only known properties, because libraries attach their input to errors. A message may quote it too. */
function describeError(error: unknown, depth = 0): object {
  if (!(error instanceof Error)) return { message: String(error).replace(PRIVATE_TEXT, "[hidden]") };
  return {
    type: error.name,
    code: "code" in error ? error.code : undefined,
    message: error.message.replace(PRIVATE_TEXT, "[hidden]"),
    stack: error.stack?.replace(error.message, "").match(/(?<=^ +at ).*/gm),
    cause: error.cause && depth < 3 ? describeError(error.cause, depth + 1) : undefined,
  };
}
