import { useSyncExternalStore } from "react";

const KEY = "vitrin_muted";

// Fallback for browsers that block localStorage. It lasts until the page is reloaded.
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
  // Browsers fire `storage` only in other tabs.
  window.dispatchEvent(new Event("storage"));
}

function subscribe(onChange: () => void): () => void {
  window.addEventListener("storage", onChange);
  return () => window.removeEventListener("storage", onChange);
}

export function useMuted(): boolean {
  return useSyncExternalStore(subscribe, isMuted, () => false);
}
