import { parseCookie, stringifySetCookie } from "cookie";
import { z } from "zod";
import { oneOf } from "~/lib/collections";
import { parseIds } from "~/lib/ids";
import { THEMES, type Theme } from "~/lib/theme";
import type { Toast } from "~/lib/toast";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** How long a basket, and the cookie that opens it, outlasts its last change. */
export const BASKET_DAYS = 90;
/** The same for a named list. */
export const LIST_DAYS = 365;
/** How long a remembered session, and its cookie, outlasts its last use. */
export const REMEMBERED_DAYS = 30;
// More than a browser may hold, and well within a cookie's 4 KB.
const MAX_LIST_KEYS = 40;

const COOKIES = {
  theme: { name: "vitrin_theme", maxAge: YEAR_SECONDS },
  favorites: { name: "vitrin_favorites", maxAge: YEAR_SECONDS },
  basket: { name: "vitrin_basket", maxAge: BASKET_DAYS * 24 * 60 * 60 },
  lists: { name: "vitrin_lists", maxAge: LIST_DAYS * 24 * 60 * 60 },
  toast: { name: "vitrin_toast", maxAge: 60 },
  session: { name: "vitrin_session", maxAge: undefined },
  rememberedSession: { name: "vitrin_session", maxAge: REMEMBERED_DAYS * 24 * 60 * 60 },
  device: { name: "vitrin_device", maxAge: YEAR_SECONDS },
};

/** As many ids as fit in one cookie with room to spare. */
export const MAX_FAVORITES = 200;

export interface Cookies {
  theme: Theme;
  favoriteIds: number[];
  basketToken: string | null;
  /** A basket token for each of the visitor's lists. */
  listKeys: string[];
  toast: Toast | null;
  sessionToken: string | null;
  /** One for each account that has signed in with this browser. */
  deviceTokens: string[];
}

const toastShape = z.object({
  id: z.string(),
  tone: z.enum(["success", "warning", "error"]),
  title: z.string(),
  text: z.string(),
});

export function readCookies(request: Request): Cookies {
  return parseCookies(request.headers.get("Cookie") ?? "");
}

/** The only place where cookies are read. A broken one counts as absent. */
export function parseCookies(header: string): Cookies {
  const jar = parseCookie(header);
  return {
    theme: oneOf(THEMES, jar[COOKIES.theme.name]) ?? "system",
    favoriteIds: parseIds(jar[COOKIES.favorites.name]?.split(".") ?? []).slice(0, MAX_FAVORITES),
    basketToken: jar[COOKIES.basket.name] || null,
    listKeys: jar[COOKIES.lists.name]?.split(".", MAX_LIST_KEYS) ?? [],
    toast: parseToast(jar[COOKIES.toast.name]),
    sessionToken: jar[COOKIES.session.name] || null,
    deviceTokens: jar[COOKIES.device.name]?.split(".") ?? [],
  };
}

/** The `Cookie` header of a visitor who has chosen a theme and nothing else. */
export function themeCookie(theme: Theme): string {
  return `${COOKIES.theme.name}=${theme}`;
}

/** A default value deletes its cookie, so that a visitor with no preferences has no cookies. */
export function cookieHeaders(url: URL, changes: Partial<Cookies> & { isRemembered?: boolean }): Headers {
  const { theme, favoriteIds, basketToken, listKeys, toast, sessionToken, deviceTokens } = changes;
  const headers = new Headers();
  const set = (cookie: { name: string; maxAge?: number }, value: string | null): void => {
    const attributes = {
      path: "/",
      httpOnly: true,
      sameSite: "lax",
      secure: url.protocol === "https:",
    } as const;
    const maxAge = value ? cookie.maxAge : 0;
    headers.append(
      "Set-Cookie",
      stringifySetCookie({ name: cookie.name, value: value ?? "", maxAge, ...attributes }),
    );
  };
  if (theme !== undefined) set(COOKIES.theme, theme === "system" ? null : theme);
  if (favoriteIds !== undefined) set(COOKIES.favorites, favoriteIds.join("."));
  if (basketToken !== undefined) set(COOKIES.basket, basketToken);
  if (listKeys !== undefined) set(COOKIES.lists, listKeys.join("."));
  if (toast !== undefined) set(COOKIES.toast, toast && JSON.stringify(toast));
  if (sessionToken !== undefined)
    set(changes.isRemembered ? COOKIES.rememberedSession : COOKIES.session, sessionToken);
  if (deviceTokens !== undefined) set(COOKIES.device, deviceTokens.join("."));
  return headers;
}

function parseToast(text: string | undefined): Toast | null {
  if (!text) return null;
  try {
    return toastShape.parse(JSON.parse(text));
  } catch {
    return null;
  }
}
