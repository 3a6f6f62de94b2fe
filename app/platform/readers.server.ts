import type { IncomingHttpHeaders } from "node:http";

const ROBOT =
  /bot([/;)-]| \d|$)|crawler|spider|preview|facebookexternalhit|^WhatsApp|^TelegramBot|^Twitterbot|^Viber|^Microsoft Office|GoogleImageProxy|Google-(PageRenderer|Safety)|^GoogleMessages/i;

/** False for HEAD requests, prefetches, and the user agents of crawlers and link previews. */
export function isReader({ method, headers }: Request): boolean {
  return method === "GET" && hasReadersHeaders(Object.fromEntries(headers));
}

/** The same for headers as Node.js gives them. */
export function hasReadersHeaders(headers: IncomingHttpHeaders): boolean {
  const isAhead = (headers["sec-purpose"] ?? headers.purpose ?? headers["x-purpose"]) !== undefined;
  return !isAhead && !ROBOT.test(headers["user-agent"] ?? "");
}
