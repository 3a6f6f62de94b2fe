import { cpSync } from "node:fs";
import { stored } from "../../../tests/support/traffic";
import { catalogueSite } from "../catalogue";
import { atMost, cpuInTurns, HAS_CPU_TIMES, NO_CPU_TIMES, uncached, warmUp, type Requests } from "../cost";
import type { Bench, Figure } from "../scenario";
import { addVariants } from "../variants";

const PRODUCTS = 5000;
const WARM_UP_PAGES = 2000;
const LIMIT = 1.3;
const SEARCHES = ["sandalye", "kavis masa", "otel berjer", "ceviz"];

/** Server CPU per page when every product has ten variants, against the same catalogue without them. */
export default async function variantPages(bench: Bench): Promise<Figure[]> {
  if (!HAS_CPU_TIMES) return [NO_CPU_TIMES];
  const plainDir = await catalogueSite(bench.folder, PRODUCTS);
  const variedDir = `${plainDir}-variants`;
  cpSync(plainDir, variedDir, { recursive: true });
  await addVariants(variedDir, PRODUCTS);

  const slugs = stored(plainDir, "select slug from products where isSample = 0");
  const kinds: Record<string, Requests["path"]> = {
    "A list": (nth) => `/products?page=${1 + ((nth * 7919) % 200)}`,
    "A search": (nth) => `/products?search=${SEARCHES[nth % SEARCHES.length]}&page=${1 + (nth % 3)}`,
    "A product": (nth) => `/product/${slugs[(nth * 7919) % slugs.length]}`,
  };
  const [plain, varied] = [await bench.serve(plainDir), await bench.serve(variedDir)];
  const paths = Object.values(kinds);
  const mixed = (nth: number): string => paths[nth % paths.length]?.(Math.floor(nth / paths.length)) ?? "/";
  for (const server of [plain, varied])
    await warmUp(server, { path: mixed, headers: uncached }, WARM_UP_PAGES);

  const figures: Figure[] = [];
  for (const [what, path] of Object.entries(kinds)) {
    const [without = NaN, within = NaN] = await cpuInTurns([plain, varied], { path, headers: uncached });
    const detail = `${(within / 1000).toFixed(2)} against ${(without / 1000).toFixed(2)} ms`;
    figures.push(atMost(`${what}, with 10 variants a product`, LIMIT, within / without, detail));
  }
  return figures;
}
