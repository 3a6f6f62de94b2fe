import type { Config } from "~/platform/config.server";

/** The push services of Chrome and Android's browsers, Firefox, Safari and Edge. */
const KNOWN_ORIGIN =
  /^https:\/\/(fcm\.googleapis\.com|([a-z\d-]+\.)+(push\.services\.mozilla|push\.apple|notify\.windows)\.com)$/;

/** A browser names the address that the server will post to, so it must not be just any. */
export function isAllowedEndpoint({ pushOrigins }: Config, endpoint: string): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { origin, href } = new URL(endpoint);
  // Rules out credentials, and a blob: address, whose origin is that of the address inside it.
  if (!href.startsWith(`${origin}/`)) return false;
  return KNOWN_ORIGIN.test(origin) || pushOrigins.includes(origin);
}
