import { useEffect, useRef, useState } from "react";
import { useFetchers, useLocation, useNavigation, useRevalidator } from "react-router";
import { followLive } from "./live-stream";
import { hasUnsavedEdits } from "~/ui/panel/unsaved-edits";

/**
 * Reloads the page's data when content has changed since `loadedRevision`, and says whether the stream is
 * connected (undefined until it is known). Comparing revisions also catches up after a gap, and spares a
 * second reload after one's own write.
 */
export function useLiveUpdates(url: string, loadedRevision: number): boolean | undefined {
  const [live, setLive] = useState<{ connected: boolean; revision: number }>();
  useEffect(() => followLive(url, setLive), [url]);

  const { revalidate, state } = useRevalidator();
  const navigation = useNavigation();
  const fetchers = useFetchers();
  const isIdle = state === "idle" && navigation.state === "idle" && fetchers.length === 0;
  const revision = live?.revision ?? 0;
  const requested = useRef(0);
  const { key: page } = useLocation();

  useEffect(() => {
    if (!isIdle || revision <= Math.max(loadedRevision, requested.current)) return;
    // A reload that failed would replace the form with the error screen, so it waits for the next page.
    if (hasUnsavedEdits()) return;
    requested.current = revision;
    void revalidate();
  }, [isIdle, revision, loadedRevision, revalidate, page]);

  return live?.connected;
}
