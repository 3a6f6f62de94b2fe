import { unescape } from "node:querystring";
import { withoutTracking } from "~/lib/tracking";
import { cleanLine, foldText } from "~/lib/turkish-text";

export const MAX_ADDRESS_LENGTH = 1000;

/** An address of the old site, without its host and its tracking parameters. */
export interface OldAddress {
  /** Readable: percent-encoding is undone. */
  address: string;
  /** The same for all its spellings. */
  key: string;
  /** That of its path alone. */
  pathKey: string;
}

/** Takes a whole address, one without its scheme, or a path. Null for anything else. */
export function parseOldAddress(text: string): OldAddress | null {
  const typed = text.trim().replace(/#.*/, "");
  const local = typed.replace(
    /^((https?:)?\/\/[^/?]+|([\p{L}\d-]+\.)+(?!(html?|php|aspx?)\b)\p{L}{2,}(:\d+)?(?=[/?]|$))/iu,
    "",
  );
  if (typed.length > MAX_ADDRESS_LENGTH || !/[/?.]/.test(typed) || /^[^/?]*[:\s]/.test(local)) return null;
  const [rawPath = "", ...rest] = local.split("?");
  const path = decoded(`/${rawPath}`).replace(/\/{2,}/g, "/");
  const pairs = withoutTracking(rest.join("?")).map(decoded);
  const pathKey = foldText(path).replace(/(.)\/$/, "$1");
  const joined = (base: string, query: string[]): string =>
    query.length > 0 ? `${base}?${query.join("&")}` : base;
  return { address: joined(path, pairs), key: joined(pathKey, pairs.map(foldText).sort()), pathKey };
}

function decoded(text: string): string {
  return cleanLine(unescape(text));
}
