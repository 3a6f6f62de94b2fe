import { SSE, type SSEvent } from "sse.js";

export interface LiveState {
  connected: boolean;
  revision: number;
}

type Message = { claimedAt: number } | { released: true } | { state: LiveState };

const RECONNECT_MS = 2000;

/**
 * Follows an event stream and gives back a function that stops. A browser allows six connections to a host,
 * so tabs share one stream: the tab shown last holds it and passes on what it hears. Web Locks would be
 * simpler, but they are missing on plain http.
 */
export function followLive(url: string, onState: (state: LiveState) => void): () => void {
  const tabs = new BroadcastChannel(url);
  const tell = (message: Message): void => tabs.postMessage(message);
  let source: SSE | undefined;
  let claimedAt = 0;

  const publish = (state: LiveState): void => {
    onState(state);
    tell({ state });
  };
  const letGo = (): void => {
    const held = source;
    source = undefined;
    held?.close();
  };
  const hold = (): void => {
    if (source || document.hidden) return;
    claimedAt = Date.now() + Math.random();
    tell({ claimedAt });
    const stream = new SSE(url, { autoReconnect: true, reconnectDelay: RECONNECT_MS });
    source = stream;
    stream.addEventListener("message", (event: SSEvent) => {
      publish({ connected: true, revision: Number(event.id) });
    });
    stream.addEventListener("readystatechange", () => {
      if (source === stream && stream.readyState === stream.CLOSED)
        publish({ connected: false, revision: 0 });
    });
  };
  const release = (): void => {
    if (!source) return;
    letGo();
    tell({ released: true });
  };

  const listeners = new AbortController();
  const { signal } = listeners;
  tabs.addEventListener("message", ({ data }: MessageEvent<Message>) => {
    if ("state" in data) onState(data.state);
    else if ("released" in data) hold();
    else if (data.claimedAt > claimedAt) letGo();
  });
  document.addEventListener("visibilitychange", () => (document.hidden ? release() : hold()), { signal });
  window.addEventListener("pagehide", release, { signal });
  window.addEventListener("pageshow", hold, { signal });
  hold();

  return () => {
    listeners.abort();
    release();
    tabs.close();
  };
}
