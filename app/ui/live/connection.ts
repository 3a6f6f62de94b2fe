import { SSE, type SSEvent } from "sse.js";
import { BUSY_RETRY_MS, type Stamped } from "~/lib/live";

/** `refused` is a redirect to the sign-in page. */
export type Link = "connected" | "lost" | "refused";

export interface LiveState<Status> {
  link?: Link;
  revision?: number;
  status?: Stamped<Status>;
}

const RECONNECT_MS = 2000;
const RESUME_MS = 50;
// sse.js has the same states. Its types put them on the stream, where they are undefined.
const OPEN = 1;
const CLOSED = 2;

/** One stream that reconnects by itself. Gives back a function that closes it. */
export function connect<Status>(url: string, onNews: (news: LiveState<Status>) => void): () => void {
  const stream = new SSE(url, { autoReconnect: true });
  let isWanted = true;
  let hasDelivered = false;
  let retryMs = RECONNECT_MS;

  const close = (): void => {
    isWanted = false;
    stream.close();
  };
  const deliver = (news: LiveState<Status>): void => {
    hasDelivered = true;
    onNews({ ...news, link: "connected" });
  };

  stream.addEventListener("message", (event: SSEvent) => deliver({ revision: Number(event.id) }));
  stream.addEventListener("status", (event: SSEvent) => {
    deliver({ status: JSON.parse(String(event.data)) as Stamped<Status> });
  });
  stream.addEventListener("ping", () => deliver({}));
  stream.addEventListener("error", ({ responseCode }: SSEvent) => {
    // Spread out, so that those who were turned away together do not come back together.
    retryMs = responseCode === 429 ? BUSY_RETRY_MS * (1 + Math.random()) : RECONNECT_MS;
  });
  stream.addEventListener("readystatechange", () => {
    if (!isWanted) return;
    if (
      stream.readyState === OPEN &&
      new URL(stream.xhr?.responseURL || url, location.href).pathname !== url
    ) {
      close();
      onNews({ link: "refused" });
    } else if (stream.readyState === CLOSED) {
      // The server ends streams on purpose, so only a failure to get the next one counts as a loss.
      stream.reconnectDelay = hasDelivered ? RESUME_MS : retryMs;
      if (!hasDelivered) onNews({ link: "lost" });
      hasDelivered = false;
    }
  });
  return close;
}
