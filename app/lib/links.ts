export function whatsAppLink(internationalPhone: string, message?: string): string {
  const chat = `https://wa.me/${internationalPhone.replace(/\D/g, "")}`;
  return message ? `${chat}?text=${encodeURIComponent(message)}` : chat;
}

/** The path and query of an address on this origin; null for anything that would leave the site. */
export function localPath(address: string | null | undefined, origin: string): string | null {
  if (!address || !URL.canParse(address, origin)) return null;
  const url = new URL(address, origin);
  if (url.origin !== origin || url.pathname.startsWith("//")) return null;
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
