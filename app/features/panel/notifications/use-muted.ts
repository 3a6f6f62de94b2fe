import { useSyncExternalStore } from "react";

const KEY = "vitrin_muted";

// For a browser that blocks storage: the choice then lasts as long as the page.
let unstored = false;

export function isMuted(): boolean {
  try {
    return localStorage.getItem(KEY) !== null;
  } catch {
    return unstored;
  }
}

export function setMuted(muted: boolean): void {
  try {
    if (muted) localStorage.setItem(KEY, "1");
    else localStorage.removeItem(KEY);
  } catch {
    unstored = muted;
  }
  // The browser tells only the other tabs.
  window.dispatchEvent(new Event("storage"));
}

function subscribe(onChange: () => void): () => void {
  window.addEventListener("storage", onChange);
  return () => window.removeEventListener("storage", onChange);
}

export function useMuted(): boolean {
  return useSyncExternalStore(subscribe, isMuted, () => false);
}
