import { setTimeout as sleep } from "node:timers/promises";
import { visit } from "../../tests/support/traffic";
import { uncached } from "./cost";
import { all, within, type Figure } from "./scenario";

const PAGES = [
  "/",
  "/products",
  "/products?sort=price-low",
  "/products?search=masa",
  "/categories",
  "/contact",
];

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function warmUp(url: string): Promise<void> {
  for (const page of PAGES) await visit(url + page);
}

/**
 * One visitor reads pages and fills a basket until `work` ends. None comes from the cache. With `forms` they add only
 * that many products, two seconds apart; otherwise they add one before every page.
 */
export async function readingDuring(url: string, work: Promise<unknown>, forms?: number): Promise<Figure[]> {
  const start = performance.now();
  const state = { isOver: false };
  const ended = work.finally(() => (state.isOver = true));
  const times: number[] = [];
  const answered: boolean[] = [];
  const read = async (): Promise<void> => {
    for (let turn = 0, sent = 0; !state.isOver; turn++) {
      if (forms === undefined || (sent < forms && performance.now() - start > (sent + 1) * 2000)) {
        times.push(await timed(async () => answered.push(await addsToBasket(url))));
        sent++;
      }
      const page = url + (PAGES[turn % PAGES.length] ?? "");
      times.push(
        await timed(async () => {
          const response = await fetch(page, { headers: uncached() });
          await response.arrayBuffer();
          answered.push(response.ok);
        }),
      );
      await sleep(50);
    }
  };
  await Promise.all([ended, read()]);
  return [
    within("  Slowest page or form meanwhile", 250, Math.max(...times)),
    all("  Those that answer", answered),
  ];
}

/** One program adds to baskets without a pause, until `work` ends. */
export async function floodingDuring(url: string, work: Promise<unknown>): Promise<void> {
  const state = { isOver: false };
  const flood = async (): Promise<void> => {
    while (!state.isOver) await Promise.all([addsToBasket(url, "10.10.0.1"), sleep(200)]);
  };
  await Promise.all([work.finally(() => (state.isOver = true)), flood()]);
}

let shoppers = 0;

/** By default from another network each time, which keeps within the limit on new baskets. */
async function addsToBasket(
  url: string,
  address = `10.9.${(shoppers >> 8) % 256}.${shoppers++ % 256}`,
): Promise<boolean> {
  const headers = { "X-Forwarded-For": address };
  const response = await fetch(`${url}/quote/add`, {
    method: "POST",
    headers,
    body: new URLSearchParams({ product: "1" }),
    redirect: "manual",
  });
  await response.arrayBuffer();
  return response.status === 303;
}
