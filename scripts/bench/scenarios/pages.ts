import { stored, visit } from "../../../tests/support/traffic";
import { filteredList, pageAmong, pick, PLAIN_FILTERS, SEARCHES, sortOf } from "../addresses";
import { catalogueSite } from "../catalogue";
import {
  atMost,
  cpuPerRequest,
  HAS_CPU_TIMES,
  measureYardstick,
  NO_CPU_TIMES,
  residentMegabytes,
  uncached,
  warmUp,
  type Requests,
} from "../cost";
import { noted, within, type Bench, type Figure } from "../scenario";

const SMALL = 2000;
const LARGE = 20_000;
const VISITORS = 100;
const WARM_UP_PAGES = 3000;
const RENDERED_LIMIT = parseInt(process.versions.node) >= 24 ? 60 : 100;

/** Server CPU per public page, as a multiple of a bare HTTP server's, and how it grows with the catalogue. */
export default async function pages(bench: Bench): Promise<Figure[]> {
  if (!HAS_CPU_TIMES) return [NO_CPU_TIMES];
  const small = await measureSite(bench, SMALL);
  const large = await measureSite(bench, LARGE);
  const { yardstick } = large;
  const cost = (what: string, limit: number, microseconds: number): Figure =>
    atMost(what, limit, microseconds / yardstick, `${(microseconds / 1000).toFixed(2)} ms`);
  return [
    noted("Yardstick, µs of CPU a request", Math.round(yardstick)),
    cost("A cached page", 1.5, large.cached),
    atMost("  Counted as a visit, against not", 1.1, large.counted / large.cached),
    cost("  For visitors with a basket and favourites", 5, large.personal),
    ...[...large.rendered].flatMap(([what, microseconds]) => [
      cost(`${what}, rendered at ${LARGE} products`, RENDERED_LIMIT, microseconds),
      atMost(`  Against ${SMALL} products`, 1.5, microseconds / (small.rendered.get(what) ?? NaN)),
    ]),
    atMost("Memory after that load, MB", 200, large.megabytes),
    within("Start to first response", 2000, large.startMs),
  ];
}

async function measureSite(
  bench: Bench,
  products: number,
): Promise<{
  startMs: number;
  cached: number;
  counted: number;
  personal: number;
  rendered: Map<string, number>;
  megabytes: number;
  yardstick: number;
}> {
  const dataDir = await catalogueSite(bench.folder, products);
  const kinds = renderedKinds(products, stored(dataDir, "select slug from products"));
  const startedAt = performance.now();
  const server = await bench.serve(dataDir);
  await visit(server.url);
  const startMs = performance.now() - startedAt;

  const mixed = Object.values(kinds);
  // The JIT needs a few thousand pages to warm up, which would otherwise skew the first measurement.
  await warmUp(server, { path: (nth) => pick(mixed, nth)(nth), headers: uncached }, WARM_UP_PAGES);
  const rendered = new Map<string, number>();
  // Taken between the pages, because a shared machine's speed drifts.
  const yardsticks: number[] = [];
  for (const [what, path] of Object.entries(kinds)) {
    rendered.set(what, await cpuPerRequest(server, { path, headers: uncached }));
    if (products === LARGE) yardsticks.push(await measureYardstick(bench));
  }
  const path = (nth: number): string => pick(["/products", "/", "/categories"], nth);
  const cookies = await visitorsCookies(server.url);
  const browser = (name: string) => (): Record<string, string> => ({
    "User-Agent": `${name}/5.0 (Linux; Android 14) Chrome/140.0 Mobile Safari/537.36`,
    "Accept-Language": "tr",
    Accept: "text/html",
  });
  const cached = await cpuPerRequest(server, { path, headers: browser("Monitor") });
  const counted = await cpuPerRequest(server, { path, headers: browser("Mozilla") });
  const personal = await cpuPerRequest(server, { path, headers: (nth) => ({ Cookie: pick(cookies, nth) }) });
  const megabytes = residentMegabytes(server.pid);
  await server.stop();
  return {
    startMs,
    cached,
    counted,
    personal,
    rendered,
    megabytes,
    yardstick: yardsticks.reduce((sum, each) => sum + each, 0) / yardsticks.length,
  };
}

async function visitorsCookies(url: string): Promise<string[]> {
  const cookies: string[] = [];
  for (let nth = 1; nth <= VISITORS; nth++) {
    const { headers } = await fetch(`${url}/quote/add`, {
      method: "POST",
      body: new URLSearchParams({ product: String(100 + nth) }),
      redirect: "manual",
    });
    const basket = /vitrin_basket=[^;]+/.exec(headers.get("Set-Cookie") ?? "");
    if (!basket) throw new Error("No basket was made.");
    cookies.push(`${basket[0]}; vitrin_favorites=${nth}.${nth + 7}.${nth * 19}`);
  }
  return cookies;
}

/** Addresses that range over the whole catalogue, so that nothing gains from seeing one twice. */
function renderedKinds(products: number, slugs: string[]): Record<string, Requests["path"]> {
  const page = (nth: number, share: number): number => pageAmong(products * share, nth);
  return {
    "A list": (nth) => `/products?sort=${sortOf(nth)}&page=${page(nth, 1)}`,
    "A filtered list": (nth) => filteredList(PLAIN_FILTERS, products, nth),
    "A search": (nth) =>
      `/products?search=${encodeURIComponent(pick(SEARCHES, nth))}&sort=${nth % 3 ? "relevance" : sortOf(nth)}&page=${page(nth, 0.013)}`,
    "A product": (nth) => `/product/${pick(slugs, nth * 7919)}`,
  };
}
