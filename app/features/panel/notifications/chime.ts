import { useEffect, useRef } from "react";
import chimeUrl from "./chime.wav?url";
import type { Notifications } from "./notification";
import { isMuted } from "./use-muted";

interface Claim {
  id: number;
  /** The tab with the lowest rank plays the sound. */
  rank: number;
}

interface Chime {
  /** Every tab calls this for a new notification, and one of them plays. */
  ring(id: number): void;
  close(): void;
}

const VOLUME = 0.3;
const ELECTION_MS = 200;

let audio: HTMLAudioElement | undefined;

function loadAudio(): HTMLAudioElement {
  audio ??= new Audio(chimeUrl);
  audio.volume = VOLUME;
  return audio;
}

export function playChime(): void {
  // A browser may refuse until the page has been clicked; the badge still shows.
  loadAudio()
    .play()
    .catch(() => undefined);
}

function openChime(): Chime {
  const tabs = new BroadcastChannel("chime");
  const listeners = new AbortController();
  const { signal } = listeners;
  let best: Claim = { id: 0, rank: 0 };

  const consider = (claim: Claim): void => {
    if (claim.id > best.id || (claim.id === best.id && claim.rank < best.rank)) best = claim;
  };
  tabs.addEventListener("message", ({ data }: MessageEvent<Claim>) => consider(data));
  // Safari lets an element play later only if it was loaded during a click.
  document.addEventListener("click", () => loadAudio().load(), { signal, once: true, capture: true });

  return {
    ring(id) {
      if (isMuted()) return;
      // Prefer a tab that the user has interacted with, because browsers allow it to play sound.
      const weight = navigator.userActivation?.hasBeenActive ? 1 : 2;
      const claim = { id, rank: weight * Date.now() + Math.random() };
      consider(claim);
      tabs.postMessage(claim);
      setTimeout(() => best === claim && playChime(), ELECTION_MS);
    },
    close() {
      listeners.abort();
      tabs.close();
    },
  };
}

/** Plays a sound for notifications that arrive after the panel was opened. */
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
