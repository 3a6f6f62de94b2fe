import { uncached } from "./cost";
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

/** One visitor reads pages until `work` ends. None comes from the cache. */
export async function readingDuring(url: string, work: Promise<unknown>): Promise<Figure[]> {
  const state = { isOver: false };
  const ended = work.finally(() => (state.isOver = true));
  const times: number[] = [];
  const answered: boolean[] = [];
  const read = async (): Promise<void> => {
    while (!state.isOver) {
      const page = url + (PAGES[times.length % PAGES.length] ?? "");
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
    within("  Slowest public page meanwhile", 250, Math.max(...times)),
    all("  Public pages that answer", answered),
  ];
}
