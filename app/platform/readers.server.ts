const ROBOT =
  /bot([/;)-]| \d|$)|crawler|spider|preview|facebookexternalhit|^WhatsApp|^TelegramBot|^Twitterbot|^Viber|^Microsoft Office|GoogleImageProxy|Google-(PageRenderer|Safety)|^GoogleMessages/i;

/** False for HEAD requests, prefetches, and the user agents of crawlers and link previews. */
export function isReader({ method, headers }: Request): boolean {
  const isAhead = ["Sec-Purpose", "Purpose", "X-Purpose"].some((name) => headers.has(name));
  return method === "GET" && !isAhead && !ROBOT.test(headers.get("User-Agent") ?? "");
}
