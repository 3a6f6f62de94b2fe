import type { IncomingMessage } from "node:http";
import type { Theme } from "~/lib/theme";
import { withoutTracking } from "~/lib/tracking";
import { parseCookies, type Cookies } from "~/platform/cookies.server";

/** All that a shared page may depend on, besides the content and the clock. */
export interface SharedView {
  /** The path and query, without tracking parameters. */
  address: string;
  theme: Theme;
  key: string;
  /** Those of a visitor with a basket or favourites, which are written into the shared page as it is sent. */
  cookies?: Cookies;
}

/** Null for a write, and for a visitor with a toast to see. */
export function sharedViewOf({ method, url = "", headers }: IncomingMessage): SharedView | null {
  if ((method !== "GET" && method !== "HEAD") || !url.startsWith("/")) return null;
  const queryAt = url.indexOf("?");
  const path = queryAt < 0 ? url : url.slice(0, queryAt);

  const cookies = headers.cookie ? parseCookies(headers.cookie) : undefined;
  if (cookies?.toast) return null;
  const theme = cookies?.theme ?? "system";
  const isKnown = cookies && (cookies.favoriteIds.length > 0 || cookies.basketToken);
  const kept = queryAt < 0 ? [] : withoutTracking(url.slice(queryAt + 1));
  const address = kept.length > 0 ? `${path}?${kept.join("&")}` : path;
  // Everything that `pinOrigin` may take the origin from. No header can hold a line break.
  const origin = [headers.host, headers["x-forwarded-host"], headers["x-forwarded-proto"]].join("\n");
  return { address, theme, key: `${origin}\n${theme}\n${address}`, cookies: isKnown ? cookies : undefined };
}

/** The same view without the parameters that its route does not read. */
export function narrowed(view: SharedView, reads: (name: string) => boolean): SharedView {
  const [path = "", ...query] = view.address.split("?");
  const kept = query
    .join("?")
    .split("&")
    .filter((pair) => [...new URLSearchParams(pair).keys()].some(reads));
  const address = kept.length > 0 ? `${path}?${kept.join("&")}` : path;
  return { ...view, address, key: view.key.slice(0, -view.address.length) + address };
}
