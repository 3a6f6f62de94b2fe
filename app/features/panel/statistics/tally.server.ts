import type { IncomingHttpHeaders } from "node:http";
import type { App } from "~/platform/app.server";

/** Between two saves. Views past it still count for the day, under no page. */
const MAX_KEYS = 2000;

/** What has been seen since the last save. It holds nothing about any one visitor. */
export class Tally {
  /** By path, with its query only where that may be a search. */
  readonly pages = new Map<string, number>();
  /** By host, or blank for those who came directly. */
  readonly sources = new Map<string, number>();
  /** By address, with a space in front for one that no link led to. */
  readonly missing = new Map<string, number>();

  /** Called for every answer to a reader, cached ones too, so it leaves all that it can to the save. */
  note(
    url: string,
    status: number,
    { referer, host, "accept-language": language }: IncomingHttpHeaders,
  ): void {
    const queryAt = url.indexOf("?");
    const path = queryAt < 0 ? url : url.slice(0, queryAt);
    const isData = path.endsWith(".data");
    // Scanners seldom name a language, and browsers always do.
    if ((status === 404 || (status === 200 && url.startsWith("/?"))) && !isData && language)
      add(this.missing, referer ? url : ` ${url}`);
    if ((status !== 200 && status !== 304) || NO_PAGE.test(path)) return;
    // The router loads a page's data again after each form. That is no new view, nor is a choice on a product's page.
    const mayRepeat = isData || (queryAt >= 0 && PRODUCT_PAGE.test(path));
    if (referer ? mayRepeat && isReload(url, referer) : isData) return;
    const address = url.includes("search=", queryAt) ? url : path;
    add(this.pages, this.pages.size < MAX_KEYS || this.pages.has(address) ? address : "/", true);
    if (isData) return;
    const from = referer?.split("/", 3)[2] ?? "";
    if (from !== host) add(this.sources, (queryAt >= 0 && /[?&]utm_source=([\w.-]+)/.exec(url)?.[1]) || from);
  }
}

const NO_PAGE =
  /\.(?!data$)\w+$|\/(events|healthz|theme|search-suggestions|pdf|xlsx|proforma|files\/\d+)(\.data)?$/;

const PRODUCT_PAGE = /^(\/en)?\/product\//;

export function pagePathOf(path: string): string {
  return path.replace(/(\/_root|(?<=\/)_)?\.data$/, "") || "/";
}

function isReload(url: string, referer: string): boolean {
  const [asked, shown] = [URL.parse(url, "http://site"), URL.parse(referer)];
  asked?.searchParams.delete("_routes");
  if (pagePathOf(asked?.pathname ?? "") !== shown?.pathname) return false;
  return PRODUCT_PAGE.test(shown.pathname) || String(asked?.searchParams) === String(shown.searchParams);
}

function add(counts: Map<string, number>, key: string, isBounded = false): void {
  const known = counts.get(key);
  if (known || isBounded || counts.size < MAX_KEYS) counts.set(key, (known ?? 0) + 1);
}

const tallies = new WeakMap<App, Tally>();

export function tallyOf(app: App): Tally {
  let tally = tallies.get(app);
  if (!tally) tallies.set(app, (tally = new Tally()));
  return tally;
}

export function takeTally(app: App): Tally | undefined {
  const tally = tallies.get(app);
  tallies.delete(app);
  return tally;
}
