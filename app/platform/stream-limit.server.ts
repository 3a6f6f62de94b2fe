import { BUSY_RETRY_MS } from "~/lib/live";
import { t } from "~/locales/translate";

/** Opens a stream if `holder` has room for one, and gives a 429 if not. Its place is free again once `onEnd` is called. */
export type StreamLimit = (holder: string, open: (onEnd: () => void) => Response) => Response;

/** Each limit counts by itself, so one audience can never use up another's streams. */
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
