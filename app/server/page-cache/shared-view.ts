import type { IncomingMessage } from "node:http";
import type { Theme } from "~/lib/theme";
import { withoutTracking } from "~/lib/tracking";
import { parseCookies } from "~/platform/cookies.server";

/** All that a shared page may depend on, besides the content and the clock. */
export interface SharedView {
  /** The path and query, without tracking parameters. */
  address: string;
  theme: Theme;
  key: string;
}

/** Null for a write, and for a visitor whose cookies change what pages show. */
export function sharedViewOf({ method, url = "", headers }: IncomingMessage): SharedView | null {
  if ((method !== "GET" && method !== "HEAD") || !url.startsWith("/")) return null;
  const queryAt = url.indexOf("?");
  const path = queryAt < 0 ? url : url.slice(0, queryAt);

  let theme: Theme = "system";
  if (headers.cookie) {
    const cookies = parseCookies(headers.cookie);
    if (cookies.favoriteIds.length > 0 || cookies.basketToken || cookies.toast) return null;
    theme = cookies.theme;
  }
  const kept = queryAt < 0 ? [] : withoutTracking(url.slice(queryAt + 1));
  const address = kept.length > 0 ? `${path}?${kept.join("&")}` : path;
  // Everything that `pinOrigin` may take the origin from. No header can hold a line break.
  const origin = [headers.host, headers["x-forwarded-host"], headers["x-forwarded-proto"]].join("\n");
  return { address, theme, key: `${origin}\n${theme}\n${address}` };
}
