import { randomUUID } from "node:crypto";
import { mkdir, rm, stat } from "node:fs/promises";
import path from "node:path";
import pLimit, { type LimitFunction } from "p-limit";
import { getCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import { getCollections } from "~/features/catalogue/collections/queries.server";
import { brandSetting } from "~/features/settings/settings.server";
import { dayOf } from "~/lib/dates";
import { DEFAULT_LANGUAGE, type Language } from "~/lib/language";
import { formatPercent } from "~/lib/numbers";
import { slugify } from "~/lib/slug";
import { excerpt } from "~/lib/turkish-text";
import { inLanguage } from "~/locales/texts.server";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { explainFailure } from "~/platform/failures.server";
import { logError } from "~/platform/log.server";
import { Refusal } from "~/platform/refusal";
import { runTask } from "~/platform/tasks/run.server";
import { selectedIds } from "./content.server";
import type { PrintOrder, PrintProgress } from "./order";
import { printTask } from "./tasks.server";

const RUNS_KEPT = 6;
const MAX_WAITING = 2;

export interface PrintRun {
  id: string;
  fileName: string;
  /** What tells it from others of its kind. */
  details: string[];
  at: number;
  progress: PrintProgress | null;
  /** Null until it is whole. */
  bytes: number | null;
  error: string | null;
}

interface Printer {
  /** The panel's, newest first. */
  runs: PrintRun[];
  /** One at a time, so that printing never takes both of the tasks' processes. */
  inTurn: LimitFunction;
  /** Files of an earlier start are gone once this settles. */
  cleared: Promise<void>;
}

const printers = new WeakMap<App, Printer>();

function printerOf(app: App): Printer {
  let printer = printers.get(app);
  if (!printer) {
    const cleared = rm(fileOf(app, ""), { recursive: true, force: true }).catch(logError);
    printers.set(app, (printer = { runs: [], inTurn: pLimit(1), cleared }));
  }
  return printer;
}

/** Outside `uploads`, so it is neither served nor backed up. */
export function fileOf(app: App, id: string): string {
  return path.join(app.config.dataDir, "printed", id);
}

export function listRuns(app: App): PrintRun[] {
  return printers.get(app)?.runs ?? [];
}

/** Gives at once a run that goes on by itself. `finished` never rejects. */
export async function beginPrinting(
  app: App,
  order: PrintOrder,
  language: Language,
): Promise<{ run: PrintRun; finished: Promise<void> }> {
  const { inTurn, cleared } = printerOf(app);
  const name = inLanguage(language, () =>
    t(
      order.kind === "catalogue"
        ? "paper:print.catalogue"
        : order.dealerPercent
          ? "paper:print.dealerList"
          : "paper:print.priceList",
    ),
  );
  const stem = slugify(
    `${(await brandSetting.get(app)).name} ${name} ${order.dealerPercent ?? ""} ${dayOf(app.now())}`,
  );
  const run: PrintRun = {
    id: randomUUID(),
    fileName: `${stem}.${order.kind === "priceSheet" ? "xlsx" : "pdf"}`,
    details: await detailsOf(app, order, language),
    at: app.now(),
    progress: null,
    bytes: null,
    error: null,
  };
  const file = fileOf(app, run.id);
  const finished = inTurn(async () => {
    await cleared;
    await mkdir(path.dirname(file), { recursive: true });
    await inLanguage(language, () =>
      runTask(app, printTask, { order, file }, (progress) => (run.progress = progress)),
    );
    run.bytes = (await stat(file)).size;
  }).catch((error: unknown) => {
    run.error = explainFailure(error, t("admin:print.failed")).message;
  });
  return { run, finished };
}

async function detailsOf(app: App, order: PrintOrder, language: Language): Promise<string[]> {
  const details = [
    (await getCategoryTree(app)).find(order.categoryId)?.name,
    (await getCollections(app)).find(({ id }) => id === order.collectionId)?.name,
    excerpt(order.productCodes.join(", "), 40),
    order.dealerPercent && t("paper:lineDiscount", { percent: formatPercent(order.dealerPercent) }),
    !order.withPrices && t("admin:print.unpriced"),
    language !== DEFAULT_LANGUAGE && t(`admin:quotes.basis.languages.${language}`),
  ];
  return details.flatMap((detail) => detail || []);
}

export async function printForOwner(app: App, order: PrintOrder, language: Language): Promise<void> {
  await selectedIds(app, order);
  const { runs } = printerOf(app);
  if (runs.filter(isUnderWay).length > MAX_WAITING) throw new Refusal(t("admin:print.busy"), { status: 429 });
  runs.unshift((await beginPrinting(app, order, language)).run);
  for (const { id } of runs.splice(RUNS_KEPT)) await rm(fileOf(app, id), { force: true });
}

export function isUnderWay({ bytes, error }: PrintRun): boolean {
  return bytes === null && error === null;
}
