import chimeUrl from "./chime.wav?url";
import { isMuted } from "./use-muted";

interface Bid {
  id: number;
  /** The lowest one plays. */
  ticket: number;
}

export interface Chime {
  /** Every tab calls this for a new notification, and one of them plays. */
  ring(id: number): void;
  close(): void;
}

const VOLUME = 0.3;
const BIDDING_MS = 200;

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

export function openChime(): Chime {
  const tabs = new BroadcastChannel("chime");
  const listeners = new AbortController();
  const { signal } = listeners;
  let best: Bid = { id: 0, ticket: 0 };

  const consider = (bid: Bid): void => {
    if (bid.id > best.id || (bid.id === best.id && bid.ticket < best.ticket)) best = bid;
  };
  tabs.addEventListener("message", ({ data }: MessageEvent<Bid>) => consider(data));
  // Safari lets an element play later only if it was loaded during a click.
  document.addEventListener("click", () => loadAudio().load(), { signal, once: true, capture: true });

  return {
    ring(id) {
      if (isMuted()) return;
      // A tab that has been used is sure to be allowed a sound, so it goes before any that has not.
      const handicap = navigator.userActivation?.hasBeenActive ? 1 : 2;
      const bid = { id, ticket: handicap * Date.now() + Math.random() };
      consider(bid);
      tabs.postMessage(bid);
      setTimeout(() => best === bid && playChime(), BIDDING_MS);
    },
    close() {
      listeners.abort();
      tabs.close();
    },
  };
}
