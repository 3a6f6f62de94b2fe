import { useEffect, useRef } from "react";
import { openChime, type Chime } from "./chime";
import type { Notifications } from "./notification";

/** Sounds for notifications that arrive after `revision`, as it was when the panel opened. */
export function useChime({ latest }: Notifications, revision: number): void {
  const chime = useRef<Chime>(null);
  useEffect(() => {
    const opened = openChime();
    chime.current = opened;
    return () => opened.close();
  }, []);

  const newestUnseen = latest.find(({ isSeen }) => !isSeen)?.id ?? 0;
  const heard = useRef(Math.max(revision, newestUnseen));
  useEffect(() => {
    if (newestUnseen <= heard.current) return;
    heard.current = newestUnseen;
    chime.current?.ring(newestUnseen);
  }, [newestUnseen]);
}
