import { useEffect, useState } from "react";

/**
 * Starts as the server's time, so that hydration renders what the server did, and then moves on each second.
 * The device's clock only measures how long the page has been open; it may well show another time.
 */
export function useServerClock(serverNow: number): number {
  const [tick, setTick] = useState({ from: serverNow, elapsed: 0 });
  useEffect(() => {
    const openedAt = Date.now();
    const timer = setInterval(() => {
      setTick({ from: serverNow, elapsed: Math.round((Date.now() - openedAt) / 1000) * 1000 });
    }, 1000);
    return () => clearInterval(timer);
  }, [serverNow]);
  return serverNow + (tick.from === serverNow ? tick.elapsed : 0);
}
