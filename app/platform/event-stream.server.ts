import pLimit from "p-limit";
import { MINUTE } from "~/lib/dates";
import { HEARTBEAT_MS, type Stamped } from "~/lib/live";
import type { App } from "./app.server";
import { cachedUntilAnyChange } from "./cache.server";
import type { LiveEvent } from "./changes.server";
import { logError } from "./log.server";
import { untilShown } from "./shown-site.server";

// sse.js keeps the whole response in memory, so a stream is ended now and then and the browser reconnects.
const LIFETIME_MS = 15 * MINUTE;

interface Audience {
  /** The topics to send. Defaults to all. */
  topics?: string[];
  /** Leaves topics out, while the ids stay those of all changes. */
  mayHear?: (topic: string) => boolean;
  /** State that is specific to this listener, sent as `status` events. */
  status?: {
    /** Called before each send and after every database write. Null ends the stream. */
    read: () => Promise<Stamped<unknown> | null>;
    /** Subscribes to changes that are not database writes. Returns the unsubscribe function. */
    watch: (onChange: () => void) => () => void;
  };
  /** Called once, however the stream ends. */
  onEnd?: () => void;
}

/**
 * Streams live events, starting with the current revision. An event's id is its revision, and its data the
 * topics. A `status` event follows whenever the listener's status differs from the last one sent.
 */
export function eventStream(
  app: App,
  signal: AbortSignal,
  { topics, mayHear, status, onEnd }: Audience,
): Response {
  const encoder = new TextEncoder();
  let stop: (() => void) | undefined;

  const body = new ReadableStream<Uint8Array>({
    start(controller) {
      let unsent: Set<string> | null = new Set();
      let announced = 0;
      let isPingDue = false;
      let lastStatus = "";

      const end = (): void => {
        if (!stop) return;
        stop();
        controller.close();
      };
      const send = async (): Promise<void> => {
        // Read before `status.read` checks access, so that nothing committed after that check is sent.
        const revision = Math.max(await app.changes.revision(), announced);
        const changed = unsent;
        unsent = null;
        await untilShown(app);
        const current = await status?.read();
        if (current === null) return end();

        let text = "";
        if (changed) {
          const id = topics ? await sharedRevisionOf(app, topics) : revision;
          text += `id: ${id}\ndata: ${JSON.stringify([...changed])}\n\n`;
        }
        if (current && JSON.stringify(current.value) !== lastStatus) {
          lastStatus = JSON.stringify(current.value);
          text += `event: status\ndata: ${JSON.stringify(current)}\n\n`;
        }
        if (isPingDue) text += "event: ping\ndata:\n\n";
        isPingDue = false;
        if (stop && text) controller.enqueue(encoder.encode(text));
      };
      const wake = coalesce(async () => {
        try {
          if (stop) await send();
        } catch (error) {
          if (stop) logError(error);
          end();
        }
      });
      const onEvent = (event: LiveEvent): void => {
        const told = event.topics.filter((topic) => topics?.includes(topic) ?? mayHear?.(topic) ?? true);
        if (told.length === 0) return;
        announced = event.revision;
        unsent = new Set([...(unsent ?? []), ...told]);
        wake();
      };

      const unsubscribe = app.changes.subscribe({ onEvent, onWrite: status && wake, onEnd: end });
      const unwatch = status?.watch(wake);
      const heartbeat = setInterval(() => {
        isPingDue = true;
        wake();
      }, HEARTBEAT_MS);
      const lifetime = setTimeout(end, LIFETIME_MS);
      stop = () => {
        stop = undefined;
        unsubscribe();
        unwatch?.();
        signal.removeEventListener("abort", end);
        clearInterval(heartbeat);
        clearTimeout(lifetime);
        onEnd?.();
      };
      if (signal.aborted) return end();
      signal.addEventListener("abort", end);
      wake();
    },
    cancel: () => stop?.(),
  });

  return new Response(body, {
    headers: {
      "Content-Type": "text/event-stream",
      "Cache-Control": "no-store, no-transform",
      "X-Accel-Buffering": "no",
    },
  });
}

/** Never runs `work` concurrently. Calls during a run are merged into one more run. */
function coalesce(work: () => Promise<void>): () => void {
  const limit = pLimit(1);
  return () => {
    if (limit.pendingCount === 0) void limit(work);
  };
}

const revisionReaders = new WeakMap<string[], (app: App) => Promise<number>>();

/** One query for all the streams that follow these topics. */
function sharedRevisionOf(app: App, topics: string[]): Promise<number> {
  const read = revisionReaders.get(topics) ?? cachedUntilAnyChange((own) => revisionOf(own, topics));
  revisionReaders.set(topics, read);
  return read(app);
}

/** The id of the newest change in these topics, so that changes in other topics do not leak through the id. */
async function revisionOf(app: App, topics: string[]): Promise<number> {
  const { id } = await app.db.read
    .selectFrom("activity")
    .select(({ fn }) => fn.max<number | null>("id").as("id"))
    // "/" follows "." in ASCII, so this range is a prefix match that uses the index.
    .where((eb) => eb.or(topics.map((topic) => eb.between("action", `${topic}.`, `${topic}/`))))
    .executeTakeFirstOrThrow();
  return id ?? 0;
}
