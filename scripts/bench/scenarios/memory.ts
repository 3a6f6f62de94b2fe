import { signIn } from "../../../tests/support/command-line";
import { stored, visit } from "../../../tests/support/traffic";
import { pageAmong, pick, SEARCHES, sortOf } from "../addresses";
import { atMost, HAS_CPU_TIMES, NO_CPU_TIMES, residentMegabytes, uncached, warmUp } from "../cost";
import { decadeSite } from "../decade-site";
import { all, noted, type Bench, type Figure } from "../scenario";

const LIMIT_MB = 200;
const ROUNDS = 4;
const PAGES_A_ROUND = 1000;
const SCREENS = ["dashboard", "products", "quotes", "messages", "customers", "orders"];

/** The server's memory on the ten-year site in both languages, with an edit and the panel's lists between the pages. */
export default async function memory(bench: Bench): Promise<Figure[]> {
  if (!HAS_CPU_TIMES) return [NO_CPU_TIMES];
  const dataDir = await decadeSite(bench.folder);
  const slugs = stored(dataDir, "select slug from products where active and id > 1");
  const server = await bench.serve(dataDir);
  const session = await signIn(server.url);
  const kinds = [
    (nth: number): string => `/products?sort=${sortOf(nth)}&page=${pageAmong(slugs.length, nth)}`,
    (nth: number): string => `/products?search=${encodeURIComponent(pick(SEARCHES, nth))}`,
    (nth: number): string => `/product/${pick(slugs, nth * 7919)}`,
  ];
  const path = (nth: number): string => pick(["", "/en"], nth) + pick(kinds, nth)(Math.floor(nth / 6));
  const answers: boolean[] = [];
  const megabytes: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const edit = new URLSearchParams({ [round % 2 ? "activate" : "deactivate"]: "1" });
    answers.push((await visit(`${server.url}/admin/products`, session, edit)).status === 303);
    for (const screen of SCREENS)
      answers.push((await visit(`${server.url}/admin/${screen}`, session)).status === 200);
    await warmUp(server, { path, headers: uncached }, PAGES_A_ROUND);
    megabytes.push(residentMegabytes(server.pid));
  }
  return [
    all("The panel answered", answers),
    noted("After the first round, MB", Math.round(megabytes[0] ?? NaN)),
    atMost("The most after any round, MB", LIMIT_MB, Math.max(...megabytes)),
  ];
}
