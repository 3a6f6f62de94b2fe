import { filteredList, PLAIN_FILTERS } from "../addresses";
import { catalogueSite } from "../catalogue";
import {
  atMost,
  cpuInTurns,
  HAS_CPU_TIMES,
  NO_CPU_TIMES,
  residentMegabytes,
  uncached,
  warmUp,
  type Requests,
  type Target,
} from "../cost";
import { largeSite } from "../large-site";
import { all, noted, type Bench, type Figure } from "../scenario";

const PRODUCTS = 20_000;
const WARM_UP_PAGES = 3000;
const LIMIT = 1.3;
const MAX_KILOBYTES = 250;

const FILTERS = [
  "finish=ahsap-101&finish=ahsap-102&finish=ahsap-103&width_cm.min=50&width_cm.max=110",
  "category=masa-grubu&category=berjer-grubu",
  "in_stock=1&spec.nitelik-9=Seçenek+1&spec.nitelik-9=Seçenek+2&spec.nitelik-3=1",
  "category=sandalye-grubu&spec.nitelik-2.min=100&in_stock=1",
].map(encodeURI);

const LONGEST_LISTS = [
  "/products",
  "/products?view=list&open=finish.kumas",
  "/products?open=spec.nitelik-4",
  "/products?search=sandalye&open=measures",
  "/products?category=masa-grubu&category=kavis-masa-modelleri",
  "/category/masa-grubu",
  ...FILTERS.map((filters) => `/products?${filters}`),
];

/** A filtered list among 1,000 categories, 500 finishes and 30 specifications, against one of a plain catalogue. */
export default async function filters(bench: Bench): Promise<Figure[]> {
  if (!HAS_CPU_TIMES) return [NO_CPU_TIMES];
  const plain = await bench.serve(await catalogueSite(bench.folder, PRODUCTS));
  const large = await bench.serve(await largeSite(bench.folder));
  const requestsOf = (target: Target): Requests => ({
    path: (nth) => filteredList(target === plain ? PLAIN_FILTERS : FILTERS, PRODUCTS, nth),
    headers: uncached,
  });
  const pages: string[] = [];
  for (const address of LONGEST_LISTS) pages.push(await (await fetch(large.url + address)).text());
  for (const filters of PLAIN_FILTERS)
    pages.push(await (await fetch(`${plain.url}/products?${filters}`)).text());
  for (const server of [plain, large]) await warmUp(server, requestsOf(server), WARM_UP_PAGES);
  const [before = NaN, after = NaN] = await cpuInTurns([plain, large], requestsOf);

  const detail = `${(after / 1000).toFixed(2)} against ${(before / 1000).toFixed(2)} ms`;
  return [
    all(
      "Lists with a full page of products",
      pages.map((page) => page.includes('rel="next"')),
    ),
    atMost("A filtered list, against a plain catalogue's", LIMIT, after / before, detail),
    atMost(
      "The largest list, kB of HTML",
      MAX_KILOBYTES,
      Math.max(...pages.map((page) => Buffer.byteLength(page))) / 1000,
    ),
    noted("Memory after that load, MB", Math.round(residentMegabytes(large.pid))),
    noted("  With the plain catalogue", Math.round(residentMegabytes(plain.pid))),
  ];
}
