import { useEffect, useRef, useState } from "react";
import { useFetchers, useLocation, useNavigation, useRevalidator } from "react-router";
import { hasUnsavedEdits } from "~/ui/forms/has-unsaved-edits";
import type { LiveState } from "./connection";
import { followLive, type LiveOptions } from "./live-stream";
import { useIsVisible } from "./use-is-visible";

interface Delays {
  /** Before the stream is opened. */
  afterMs?: number;
  /** The longest random wait between hearing of a change and reloading. */
  spreadMs?: number;
}

/**
 * Reloads the page's data when content has changed since `loadedRevision`, and gives what the stream has said.
 * Comparing revisions also catches up after a gap, and spares a second reload after one's own write.
 */
export function useLiveUpdates<Status>(
  url: string,
  loadedRevision: number,
  { inBackground, afterMs = 0, spreadMs = 0 }: LiveOptions & Delays,
): LiveState<Status> {
  const [live, setLive] = useState<LiveState<Status>>({});
  useEffect(() => {
    let stop: (() => void) | undefined;
    const timer = setTimeout(() => {
      stop = followLive<Status>(url, { inBackground }, (news) => setLive((known) => ({ ...known, ...news })));
    }, afterMs);
    return () => {
      clearTimeout(timer);
      stop?.();
    };
  }, [url, inBackground, afterMs]);

  const { revalidate, state } = useRevalidator();
  const navigation = useNavigation();
  const fetchers = useFetchers();
  const isIdle = state === "idle" && navigation.state === "idle" && fetchers.length === 0;
  const isVisible = useIsVisible();
  const { key: page } = useLocation();
  const { link, revision = 0 } = live;
  const isWatched = link === "connected" && isVisible;
  const requested = useRef(0);

  useEffect(() => {
    if (!isIdle || !isWatched || revision <= Math.max(loadedRevision, requested.current)) return;
    const timer = setTimeout(() => {
      // A reload that is refused would replace the form with the error screen, so it waits for the next page.
      if (hasUnsavedEdits()) return;
      requested.current = revision;
      void revalidate();
    }, Math.random() * spreadMs);
    return () => clearTimeout(timer);
  }, [isIdle, isWatched, revision, loadedRevision, revalidate, page, spreadMs]);

  return live;
}
