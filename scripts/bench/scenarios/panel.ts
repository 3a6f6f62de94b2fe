import { signIn } from "../../../tests/support/command-line";
import { addCorrespondence, catalogueSite, ROW_NUMBERS_FROM } from "../catalogue";
import { atMost, cpuPerRequest, HAS_CPU_TIMES, NO_CPU_TIMES, type Requests } from "../cost";
import type { Bench, Figure } from "../scenario";

const SMALL = 2000;
const LARGE = 20_000;

/** How the cost of the panel's lists grows with ten times the rows. */
export default async function panel(bench: Bench): Promise<Figure[]> {
  if (!HAS_CPU_TIMES) return [NO_CPU_TIMES];
  const small = await openPanel(bench, SMALL);
  const large = await openPanel(bench, LARGE);
  const figures: Figure[] = [];
  // Each list on both sites in turn, because a shared machine's speed drifts.
  for (const [what, measureLarge] of large) {
    const few = (await small.get(what)?.()) ?? NaN;
    const many = await measureLarge();
    figures.push(
      atMost(`${what}, ${LARGE} rows against ${SMALL}`, 1.5, many / few, `${(many / 1000).toFixed(1)} ms`),
    );
  }
  return figures;
}

/** For each list, a function that measures its microseconds. */
async function openPanel(bench: Bench, rows: number): Promise<Map<string, () => Promise<number>>> {
  const dataDir = await catalogueSite(bench.folder, rows);
  addCorrespondence(dataDir, rows);
  const server = await bench.serve(dataDir);
  const cookie = `vitrin_session=${await signIn(server.url)}`;
  const anyPage =
    (list: string): Requests["path"] =>
    (nth) =>
      `/admin/${list}?page=${1 + ((nth * 7919) % Math.floor(rows / 24))}`;
  // Every row ends in its own number, so no search repeats.
  const search =
    (list: string, from = ROW_NUMBERS_FROM): Requests["path"] =>
    (nth) =>
      `/admin/${list}?search=${from + 1000 + (nth % 1000)}`;
  const lists = {
    Products: anyPage("products"),
    "Products, searched": search("products", 0),
    Messages: anyPage("messages"),
    "Messages, searched": search("messages"),
    Quotes: anyPage("quotes"),
    "Quotes, searched": search("quotes"),
    Subscribers: anyPage("newsletter"),
  };
  return new Map(
    Object.entries(lists).map(([what, path]) => [
      what,
      () => cpuPerRequest(server, { path, headers: () => ({ Cookie: cookie }) }),
    ]),
  );
}
