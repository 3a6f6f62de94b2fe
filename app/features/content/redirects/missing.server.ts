import { insertRows } from "@database/bulk";
import type { Writer } from "@database/connection";
import { parseOldAddress, type OldAddress } from "./address.server";

const MAX_ASKED_FOR = 500;
const MAX_KEY_LENGTH = 300;
/** What scanners try, files that are no pages, and our own private links. */
const NOISE =
  /\/\.|[<>{}\\'"$;]|\b(wp-(admin|content|includes|json|login|config|cron)|wordpress|xmlrpc|cgi-bin|php(myadmin|info|unit))\b|\/(admin(er|istrator)?|login|vendor|actuator|config|backup|shell|api|owa|autodiscover|debug|console)([/.]|$)|\.(?!(html?|php|aspx?|pdf)$)\w{1,8}$|^(\/en)?\/(quotes?|unsubscribe|newsletter|uploads|assets)\//;
/** Those that name a page where the path does not. */
const PAGE_PARAMETER = /^(p|page_id|cat|product|product_cat|product_id|path|route|id|urun|sayfa)=/;

/** A visitor's address as it is worth listing, or null. A scanner's `.php` is told from an old link by its referrer. */
export function missingAddressOf(url: string, hasReferrer: boolean): OldAddress | null {
  const [path = "", query = ""] = url.split(/\?(.*)/s);
  const isScript = path === "/" || /\.(php|aspx?)$/i.test(path);
  const named = isScript ? query.split("&").filter((pair) => PAGE_PARAMETER.test(pair)) : [];
  const old = parseOldAddress(`${path.replace(/^\/+/, "/")}?${named.join("&")}`);
  if (!old || old.key === "/" || old.key.length > MAX_KEY_LENGTH || NOISE.test(old.pathKey)) return null;
  return path !== "/" && isScript && !hasReferrer ? null : old;
}

/** Past the limit, the least asked for and then the oldest give way. */
export async function countMissing(tx: Writer, at: number, asked: [OldAddress, number][]): Promise<void> {
  if (asked.length === 0) return;
  insertRows(
    tx,
    "missingAddresses",
    asked.map(([{ key, address }, hits]) => ({ key, address, isListed: 0 as const, hits, lastAt: at })),
    () => "on conflict do update set hits = hits + excluded.hits, lastAt = excluded.lastAt",
  );
  const unlisted = tx.selectFrom("missingAddresses").select("id").where("isListed", "=", 0);
  const surplus = unlisted.orderBy("hits", "desc").orderBy("lastAt", "desc").limit(-1).offset(MAX_ASKED_FOR);
  await tx.deleteFrom("missingAddresses").where("id", "in", surplus).execute();
}
