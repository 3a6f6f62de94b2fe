import { HEARTBEAT_MS } from "~/lib/live";
import { connect, type LiveState } from "./connection";

export interface LiveOptions {
  /** Keeps the stream while every tab is hidden. */
  inBackground?: boolean;
}

type Message<Status> = { claimedAt: number } | { released: true } | { news: LiveState<Status> };

const SILENCE_MS = 2.5 * HEARTBEAT_MS;

/**
 * Follows an event stream and gives back a function that stops. A browser allows six connections to a host,
 * so tabs share one stream: the tab shown last holds it and passes on what it hears. Web Locks would be
 * simpler, but they are missing on plain http.
 */
export function followLive<Status>(
  url: string,
  { inBackground = false }: LiveOptions,
  onNews: (news: LiveState<Status>) => void,
): () => void {
  const tabs = new BroadcastChannel(url);
  const tell = (message: Message<Status>): void => tabs.postMessage(message);
  let disconnect: (() => void) | undefined;
  let claimedAt = 0;
  let isRefused = false;
  let watchdog: number | undefined;

  // Silence means that the connection died unnoticed, as in a laptop's sleep, or that the holding tab crashed.
  const watchForSilence = (): void => {
    clearTimeout(watchdog);
    watchdog = window.setTimeout(() => {
      if (!isRefused) hear({ link: "lost" });
      startOver();
    }, SILENCE_MS);
  };
  const hear = (news: LiveState<Status>): void => {
    isRefused = news.link === "refused";
    if (isRefused) letGo();
    watchForSilence();
    onNews(news);
  };
  const letGo = (): void => {
    disconnect?.();
    disconnect = undefined;
  };
  const hold = (): void => {
    if (disconnect || (document.hidden && !inBackground)) return;
    claimedAt = Date.now() + Math.random();
    tell({ claimedAt });
    watchForSilence();
    disconnect = connect<Status>(url, (news) => {
      hear(news);
      tell({ news });
    });
  };
  const startOver = (): void => {
    letGo();
    hold();
  };
  const release = (): void => {
    if (!disconnect) return;
    letGo();
    tell({ released: true });
  };
  const onVisibilityChange = (): void => {
    if (!document.hidden) hold();
    else if (!inBackground) release();
  };

  const listeners = new AbortController();
  const { signal } = listeners;
  tabs.addEventListener("message", ({ data }: MessageEvent<Message<Status>>) => {
    if ("news" in data) hear(data.news);
    else if ("released" in data) hold();
    else if (data.claimedAt > claimedAt) letGo();
  });
  document.addEventListener("visibilitychange", onVisibilityChange, { signal });
  document.addEventListener("freeze", release, { signal });
  document.addEventListener("resume", hold, { signal });
  window.addEventListener("pagehide", release, { signal });
  window.addEventListener("pageshow", hold, { signal });
  for (const change of ["online", "offline"])
    window.addEventListener(change, () => disconnect && startOver(), { signal });
  hold();

  return () => {
    listeners.abort();
    clearTimeout(watchdog);
    release();
    tabs.close();
  };
}
