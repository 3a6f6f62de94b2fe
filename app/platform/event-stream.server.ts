import { MINUTE } from "~/lib/dates";
import type { App } from "./app.server";
import type { LiveEvent } from "./changes.server";

const HEARTBEAT_MS = 25_000;
// sse.js keeps the whole response in memory, so a stream is ended now and then and the browser reconnects.
const LIFETIME_MS = 15 * MINUTE;

interface Audience {
  /** Only these are told of; without it, all. */
  topics?: string[];
  /** Asked before each event; the stream ends once it is false. */
  isAllowed?: () => Promise<boolean>;
}

/** Streams live events, starting with the current revision. An event's id is its revision, and its data the topics. */
export function eventStream(app: App, signal: AbortSignal, { topics, isAllowed }: Audience): Response {
  const encoder = new TextEncoder();
  let stop: (() => void) | undefined;

  const body = new ReadableStream<Uint8Array>({
    async start(controller) {
      const end = (): void => {
        if (!stop) return;
        stop();
        controller.close();
      };
      const send = async (text: string): Promise<void> => {
        const allowed = !isAllowed || (await isAllowed().catch(() => false));
        if (!allowed) end();
        else if (stop) controller.enqueue(encoder.encode(`${text}\n\n`));
      };
      const tell = (event: LiveEvent): void =>
        void send(`id: ${event.revision}\ndata: ${JSON.stringify(event.topics)}`);
      const onEvent = (event: LiveEvent): void => {
        const told = event.topics.filter((topic) => topics?.includes(topic) ?? true);
        if (told.length > 0) tell({ ...event, topics: told });
      };

      const unsubscribe = app.changes.subscribe({ onEvent, onEnd: end });
      const heartbeat = setInterval(() => void send(":"), HEARTBEAT_MS);
      const lifetime = setTimeout(end, LIFETIME_MS);
      stop = () => {
        stop = undefined;
        unsubscribe();
        clearInterval(heartbeat);
        clearTimeout(lifetime);
      };
      if (signal.aborted) return end();
      signal.addEventListener("abort", end);
      tell({ revision: await app.changes.revision(), topics: [] });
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
