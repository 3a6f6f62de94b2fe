import { BUSY_RETRY_MS } from "~/lib/live";
import { t } from "~/locales/translate";

/** Opens a stream, or returns 429 if `holder` is at the limit. Calling `onEnd` frees the slot. */
export type StreamLimit = (holder: string, open: (onEnd: () => void) => Response) => Response;

/** Each limit has its own counters, so that visitors cannot use up the panel's streams. */
export function defineStreamLimit({ each, inAll }: { each: number; inAll: number }): StreamLimit {
  const held = new Map<string, number>();
  let total = 0;
  const count = (holder: string, change: number): void => {
    const own = (held.get(holder) ?? 0) + change;
    total += change;
    if (own > 0) held.set(holder, own);
    else held.delete(holder);
  };

  return (holder, open) => {
    if (total >= inAll || (held.get(holder) ?? 0) >= each) {
      const headers = { "Retry-After": String(BUSY_RETRY_MS / 1000), "Cache-Control": "no-store" };
      return new Response(t("errors.tooManyStreams"), { status: 429, headers });
    }
    count(holder, 1);
    return open(() => count(holder, -1));
  };
}
