import { MINUTE } from "~/lib/dates";
import type { App } from "./app.server";
import type { LiveEvent } from "./changes.server";

const HEARTBEAT_MS = 25_000;
// sse.js keeps the whole response in memory, so a stream is ended now and then and the browser reconnects.
const LIFETIME_MS = 15 * MINUTE;

/** Streams live events, starting with the current revision, for as long as `isAllowed` holds. */
export function eventStream(app: App, signal: AbortSignal, isAllowed: () => Promise<boolean>): Response {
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
        const allowed = await isAllowed().catch(() => false);
        if (!allowed) end();
        else if (stop) controller.enqueue(encoder.encode(`${text}\n\n`));
      };
      const onEvent = (event: LiveEvent): void => void send(`data: ${JSON.stringify(event)}`);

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
      onEvent({ revision: await app.changes.revision(), topics: [] });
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
