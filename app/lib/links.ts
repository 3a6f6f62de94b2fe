import { currentLanguage, DEFAULT_LANGUAGE, pathIn } from "./language";

export function whatsAppLink(internationalPhone: string, message?: string): string {
  const chat = `https://wa.me/${internationalPhone.replace(/\D/g, "")}`;
  return message ? `${chat}?text=${encodeURIComponent(message)}` : chat;
}

/** The path and query of an address on this origin; null for anything that would leave the site. */
export function localPath(address: string | null | undefined, origin: string): string | null {
  const url = address ? parseUrl(address, origin) : null;
  if (!url || url.origin !== origin || url.pathname.startsWith("//")) return null;
  return url.pathname + url.search;
}

/** A query string with some parameters replaced; null removes one. Empty when nothing is left. */
export function changeQuery(query: URLSearchParams | string, changes: Record<string, string | null>): string {
  const next = new URLSearchParams(query);
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) next.delete(name);
    else next.set(name, value);
  }
  const text = next.toString();
  return text && `?${text}`;
}

/** What an admin may link to: a web, mail or phone address, or a path on this site. */
export function isAllowedLink(address: string): boolean {
  if (/\s/.test(address)) return false;
  return isWebAddress(address) || /^(mailto|tel):./i.test(address) || /^\/(?![/\\])/.test(address);
}

export function isWebAddress(address: string): boolean {
  // The host's length is capped because punycode-encoding a very long one takes seconds.
  return /^https?:\/\/[^/\\?#\s]{1,1000}([/\\?#]\S*)?$/i.test(address) && parseUrl(address) !== null;
}

/** A web address on another origin. Without `origin`, any web address. */
export function leavesSite(address: string, origin?: string): boolean {
  return isWebAddress(address) && new URL(address).origin !== origin;
}

/** People leave `https://` off an address that starts with a host name. */
export function withScheme(text: string): string {
  return /^[\p{L}\d-]+(\.[\p{L}\d-]+)*\.\p{L}{2,}([/?#]|$)/u.test(text) ? `https://${text}` : text;
}

/** `URL.parse`, which the oldest browsers lack. */
function parseUrl(address: string, base?: string): URL | null {
  try {
    return new URL(address, base);
  } catch {
    return null;
  }
}

/** A link that the owner typed to one of the site's pages stays in the visitor's language. */
export function inVisitorsLanguage(link: string): string {
  const isPage = /^\/(?!\/|admin\b|uploads\/|documents\/)/.test(link);
  return isPage && currentLanguage() !== DEFAULT_LANGUAGE ? pathIn(currentLanguage(), link) : link;
}
