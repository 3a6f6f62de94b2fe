import { setTimeout as sleep } from "node:timers/promises";
import { visit } from "../../tests/support/traffic";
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

/** One visitor reads pages until `work` ends. Each has an address of its own, so none comes from the cache. */
export async function readingDuring(url: string, work: Promise<unknown>): Promise<Figure[]> {
  const state = { isOver: false };
  const ended = work.finally(() => (state.isOver = true));
  const times: number[] = [];
  const answered: boolean[] = [];
  const read = async (): Promise<void> => {
    while (!state.isOver) {
      const page = new URL(PAGES[times.length % PAGES.length] ?? "", url);
      page.searchParams.set("visit", String(performance.now()));
      times.push(await timed(async () => answered.push((await visit(page.href)).status === 200)));
      await sleep(50);
    }
  };
  await Promise.all([ended, read()]);
  return [
    within("  Slowest public page meanwhile", 250, Math.max(...times)),
    all("  Public pages that answer", answered),
  ];
}
