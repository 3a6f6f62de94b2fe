import { useEffect } from "react";
import { useLocation } from "react-router";
import { href } from "~/lib/href";
import { postQuietly } from "~/ui/live/post-quietly";
import { useIsVisible } from "~/ui/live/use-is-visible";
import { REPORT_EVERY_MS, screenOfPath } from "./presence";

/** Reports the current screen to the server while the tab is visible. */
export function usePresence(isConnected: boolean): void {
  const screen = screenOfPath(useLocation().pathname);
  const isVisible = useIsVisible();
  useEffect(() => {
    if (!screen || !isVisible || !isConnected) return undefined;
    const report = (): void => void postQuietly(href("/admin/presence"), { screen });
    report();
    const timer = setInterval(report, REPORT_EVERY_MS);
    return () => clearInterval(timer);
  }, [screen, isVisible, isConnected]);
}
