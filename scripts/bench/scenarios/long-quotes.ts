import { listIds, ownProducts } from "~/features/catalogue/products/queries.server";
import { addLines } from "~/features/sales/basket/add-lines.server";
import { requestQuote } from "~/features/sales/basket/request.server";
import { findQuote } from "~/features/sales/quotes/queries.server";
import { MAX_LINES } from "~/features/sales/quotes/quote";
import { freezeDraft, writeRevision } from "~/features/sales/quotes/writes.server";
import { closeApp, openApp, type App } from "~/platform/app.server";
import { readConfig } from "~/platform/config.server";
import { signIn } from "../../../tests/support/command-line";
import { FormClient } from "../../../tests/support/form-client";
import { CUSTOMER } from "../../../tests/support/quote-history";
import { stored } from "../../../tests/support/traffic";
import { catalogueSite } from "../catalogue";
import { atMost } from "../cost";
import { all, type Bench, type Figure } from "../scenario";

const SIZES = [50, 150, MAX_LINES];
/** After one that only warms the server up. */
const ROUNDS = 5;
const LINES_AN_AREA = 25;
/** Of the time for each line, against that at the size before. One is linear, and the rest is room for noise. */
const LIMIT = 1.2;

interface Project {
  basketToken: string;
  id: number;
  token: string;
}

/** Milliseconds, by what was done. */
type Times = Record<string, number>;

/** How saving and showing a basket and a quote grow with their lines, each of which is another product. */
export default async function longQuotes(bench: Bench): Promise<Figure[]> {
  const dataDir = await catalogueSite(bench.folder, MAX_LINES);
  const app = openApp(readConfig({ DATA_DIR: dataDir }));
  const projects: Project[] = [];
  for (const size of SIZES) projects.push(await addProject(app, size));
  await closeApp(app);

  const { url } = await bench.serve(dataDir);
  const session = await signIn(url);
  const rounds = projects.map((): Times[] => []);
  const saved: boolean[] = [];
  // The sizes take turns, because a shared machine's speed drifts.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, project] of projects.entries()) {
      const client = new FormClient(url, {});
      client.cookies.setCookieSync(`vitrin_session=${session}`, url);
      client.cookies.setCookieSync(`vitrin_basket=${project.basketToken}`, url);
      const quantity = 700 + 10 * round + index;
      const times = await work(client, project, quantity);
      if (round > 0) rounds[index]?.push(times);
      for (const table of ["basketLines", "quoteLines"])
        saved.push(stored(dataDir, `select 1 from ${table} where quantity = ${quantity}`).length === 1);
    }
  }

  const figures = Object.keys(rounds[0]?.[0] ?? {}).map((what) => {
    const medians = rounds.map(
      (each) => each.map((times) => times[what] ?? NaN).sort((a, b) => a - b)[Math.floor(ROUNDS / 2)] ?? NaN,
    );
    const perLine = medians.map((ms, index) => ms / (SIZES[index] ?? NaN));
    const growth = Math.max(...perLine.slice(1).map((ms, index) => ms / (perLine[index] ?? NaN)));
    const detail = `${medians.map(Math.round).join(", ")} ms at ${SIZES.join(", ")} lines`;
    return atMost(`${what}, growth of the time a line`, LIMIT, growth, detail);
  });
  return [...figures, all("Saves that were stored", saved)];
}

/** A basket, and a sent quote with the same lines and a chained discount on each. */
async function addProject(app: App, size: number): Promise<Project> {
  const ids = (await listIds(ownProducts(app.db.read))).slice(0, size);
  const areaOf = (nth: number): string => `Oda ${Math.floor(nth / LINES_AN_AREA) + 1}`;
  const lines = ids.map((productId, nth) => ({
    productId,
    variantId: null,
    finishIds: [],
    quantity: 10,
    note: "",
    area: areaOf(nth),
  }));
  const areas = [...new Set(lines.map(({ area }) => area))].map((name) => ({ name, multiplier: 4 }));
  const fill = async (): Promise<string> =>
    (await addLines(app, { token: null, network: "" }, { key: "", areas, lines })).token;

  const request = { ...CUSTOMER, neededBy: null, note: "", consentText: "" };
  const token = await requestQuote(app, await fill(), request, {
    ipAddress: "",
    userAgent: "",
    isSuspect: false,
  });
  let id = 0;
  await app.changes.commit({ source: "command" }, async (change) => {
    const quote = await findQuote(change.tx, { token }, change.at);
    if (!quote?.request) throw new Error("The request was not stored.");
    id = quote.id;
    const offered = quote.request.lines.map((line) => ({
      ...line,
      unitKurus: line.unitKurus ?? 1000_00,
      discountSteps: [3000, 500],
    }));
    await writeRevision(change, id, 1, { ...quote.request, lines: offered });
    const draft = (await findQuote(change.tx, { id }, change.at))?.draft;
    if (draft) await freezeDraft(change, quote, draft);
    return null;
  });
  return { id, token, basketToken: await fill() };
}

/** The new quantity also keeps the PDF and the workbook from being answered out of memory. */
async function work(client: FormClient, { id, token }: Project, quantity: number): Promise<Times> {
  const times: Times = {};
  const time = async (what: string, address: string, body?: FormData | URLSearchParams): Promise<string> => {
    const start = performance.now();
    const response = await client.fetch(address, body && { method: "POST", body });
    const text = await response.text();
    times[what] = performance.now() - start;
    if (response.status !== (body ? 303 : 200)) throw new Error(`${what} answered ${response.status}`);
    return text;
  };
  const save = async (name: string, address: string, field: string): Promise<void> => {
    const page = Object.assign(client.newTab(), { source: await time(`Opening the ${name}`, address) });
    await time(`Saving the ${name}`, address, formWith(page.document, field, String(quantity)));
  };
  await save("basket", "/quote", "quantity");
  await save("editor", `/admin/quotes/${id}/edit`, "lines[0].quantity");
  await time("The buyer's page", `/quotes/${token}`);
  await time("The PDF", `/admin/quotes/${id}/pdf`);
  await time("The workbook", `/admin/quotes/${id}/xlsx`);
  return times;
}

/** All that a browser would post once this field is typed in. */
function formWith(page: Document, name: string, text: string): FormData | URLSearchParams {
  const typed = page.querySelector<HTMLInputElement>(`[name="${name}"]`);
  if (!typed?.form) throw new Error(`The page has no field ${name}.`);
  typed.value = text;
  const body = typed.form.enctype === "multipart/form-data" ? new FormData() : new URLSearchParams();
  for (const field of typed.form.querySelectorAll<HTMLInputElement>("input, select, textarea")) {
    const isSent = ["checkbox", "radio"].includes(field.type) ? field.checked : field.type !== "file";
    if (field.name && isSent && !field.disabled) body.append(field.name, field.value);
  }
  return body;
}
