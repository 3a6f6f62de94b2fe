import { useEffect, useState, type ReactNode } from "react";
import { useLocation, useNavigation } from "react-router";
import { t } from "~/locales/translate";

const SLOW_MS = 300;

export function NavigationProgress(): ReactNode {
  const isBusy = useNavigation().state !== "idle";
  return (
    <div aria-live="polite" className="fixed inset-x-0 top-0 z-60">
      {isBusy && (
        <div className="h-0.5 origin-left animate-progress bg-accent">
          <span className="sr-only">{t("loading")}</span>
        </div>
      )}
    </div>
  );
}

/** True once this page has been reloading with another query for long enough that a skeleton would not flicker. */
export function useSlowReload(): boolean {
  const { pathname } = useLocation();
  const next = useNavigation().location;
  const pendingKey = next?.pathname === pathname ? next.key : null;
  const [slowKey, setSlowKey] = useState<string>();
  useEffect(() => {
    if (pendingKey === null) return undefined;
    const timer = setTimeout(() => setSlowKey(pendingKey), SLOW_MS);
    return () => clearTimeout(timer);
  }, [pendingKey]);
  return pendingKey === slowKey;
}
