import { useDeferredValue, useSyncExternalStore } from "react";

const subscribe = (): (() => void) => () => undefined;

/** False on the server and without JavaScript. */
export function useHydrated(): boolean {
  const isHydrated = useSyncExternalStore(
    subscribe,
    () => true,
    () => false,
  );
  // Otherwise everything that asks would render again at once, in one long task.
  return useDeferredValue(isHydrated);
}
