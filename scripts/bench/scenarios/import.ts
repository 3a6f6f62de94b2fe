import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { BIN, createAccount, signIn, startServer, type Server } from "../../../tests/support/command-line";
import { databaseFile, sendEnquiry, stored, visit } from "../../../tests/support/traffic";
import { priceList, variantList } from "../price-list";
import { readingDuring, timed, warmUp } from "../reader";
import { all, noted, within, type Bench, type Figure } from "../scenario";

const SMALL = 2000;
const LARGE = 20_000;
const WITH_VARIANTS = 5000;
const MAX_MEGABYTES = 300;
const FINGERPRINT = `select count(*) || ' ' || total(priceKurus) || ' ' || total(version) from products
  union all select count(*) from priceHistory union all select count(*) from batches`;

interface Site extends Server {
  session: string | null;
  /** Every process of the site adds its peak memory to this file as it exits. */
  peaksFile: string;
  env: Record<string, string>;
}

/** Imports, updates and undoes large price lists beside a running server, and kills some halfway. */
export default async function importing(bench: Bench): Promise<Figure[]> {
  const small = await openSite(bench, "small");
  const smallMs = await timed(() => importByCommand(small, SMALL));
  await small.stop();

  const maker = await openSite(bench, "variants");
  const withVariants: Figure[] = [];
  for (const [what, addedLira] of [
    ["new products", 0],
    ["products' new prices", 100],
  ] as const) {
    const ms = await timed(() => importByCommand(maker, WITH_VARIANTS, addedLira, variantList));
    withVariants.push(within(`Command line: ${WITH_VARIANTS} ${what}, 10 variants each`, 20_000, ms));
  }
  await maker.stop();

  const site = await openSite(bench, "large");
  const limitMs = Math.round(12 * smallMs);
  return [
    within(`Command line: ${SMALL} new rows`, 2000, smallMs),
    ...withVariants,
    ...(await watched(site, `Command line: ${LARGE} new rows`, limitMs, () => importByCommand(site, LARGE))),
    all("Killed mid-import: the catalogue is as it was", [await killImport(site)]),
    ...(await watched(site, `Command line: ${LARGE} new prices`, limitMs, () =>
      importByCommand(site, LARGE, 100),
    )),
    // It starts again after each form. The decade scenario measures what forms without a pause do to such a task.
    ...(await watched(site, `Panel: undoing ${LARGE} prices`, limitMs, () => undoLast(site), 1)),
    all("Server killed mid-undo: the catalogue is as it was", [await killUndo(site)]),
  ];
}

async function openSite({ folder, defer }: Bench, name: string): Promise<Site> {
  const dataDir = path.join(folder, name);
  const peaksFile = path.join(folder, `${name}.peaks`);
  const hook = path.join(folder, `${name}.cjs`);
  const record = `require("fs").appendFileSync(${JSON.stringify(peaksFile)}, process.resourceUsage().maxRSS + " ")`;
  writeFileSync(hook, `process.on("exit", () => ${record});`);
  const env = { TRUST_PROXY: "1", NODE_OPTIONS: `--require ${JSON.stringify(hook)}` };
  await createAccount(dataDir);
  const server = await startServer(dataDir, [], env);
  defer(() => server.stop("SIGKILL"));
  await warmUp(server.url);
  return { ...server, peaksFile, env, session: await signIn(server.url) };
}

function startImport({ dataDir, env }: Site, list: string): ReturnType<typeof spawn> {
  const sheet = path.join(dataDir, "liste.csv");
  writeFileSync(sheet, list);
  return spawn(process.execPath, [BIN, "import", sheet], {
    env: { ...env, DATA_DIR: dataDir },
    stdio: ["ignore", "ignore", "inherit"],
  });
}

async function importByCommand(site: Site, rows: number, addedLira = 0, listOf = priceList): Promise<void> {
  await once(startImport(site, listOf(rows, addedLira)), "exit");
  const [written] = stored(site.dataDir, "select created + updated from batches order by id desc");
  if (Number(written) !== rows) throw new Error(`The import wrote ${written} of ${rows} rows.`);
}

async function undoLast({ url, session, dataDir }: Site): Promise<void> {
  const [id] = stored(dataDir, "select max(id) from batches where undoneAt is null");
  await visit(`${url}/admin/batches/${id}/undo`, session, new URLSearchParams());
  if (!stored(dataDir, `select undoneAt from batches where id = ${id}`)[0])
    throw new Error("The undo failed.");
}

/** Times `work` while one visitor reads pages, another sends an enquiry under the write lock, and a third searches. */
async function watched(
  site: Site,
  what: string,
  limitMs: number,
  work: () => Promise<void>,
  forms?: number,
): Promise<Figure[]> {
  writeFileSync(site.peaksFile, "");
  const state = { isOver: false };
  const enquire = async (): Promise<boolean> => {
    while (!state.isOver && !isLocked(site)) await sleep(20);
    const message = randomUUID();
    const wasDuring = !state.isOver;
    await sendEnquiry(site.url, message);
    return wasDuring && stored(site.dataDir, "select message from messages").includes(message);
  };
  const searching = searchAtCommit(site);
  const working = timed(work).finally(() => (state.isOver = true));
  const [ms, isStored, pages, searchMs] = await Promise.all([
    working,
    enquire(),
    readingDuring(site.url, working, forms),
    searching,
  ]);

  const megabytes = Math.round(
    Math.max(...readFileSync(site.peaksFile, "utf8").split(" ").map(Number)) / 1024,
  );
  return [
    within(what, limitMs, ms),
    {
      ...noted("  Peak memory of its process", megabytes),
      target: `< ${MAX_MEGABYTES} MB`,
      measured: `${megabytes} MB`,
      verdict: megabytes > 0 && megabytes < MAX_MEGABYTES ? "ok" : "missed",
    },
    ...pages,
    within("  A search as it commits", 250, searchMs),
    all("  An enquiry sent meanwhile is stored", [isStored]),
  ];
}

/**
 * The worst case: a search right after the commit waits for the product index, search words and price orders to be
 * rebuilt.
 */
async function searchAtCommit({ dataDir, url }: Site): Promise<number> {
  const batches = (): string => stored(dataDir, "select count(*) + count(undoneAt) from batches").join();
  const before = batches();
  await until(() => batches() !== before);
  return timed(() => visit(`${url}/products?search=masa&sort=price-low`));
}

async function killImport(site: Site): Promise<boolean> {
  const before = stored(site.dataDir, FINGERPRINT).join();
  const logged = await emptyLog(site);
  const child = startImport(site, priceList(LARGE, 7));
  const exited = once(child, "exit");
  await logged();
  child.kill("SIGKILL");
  await exited;
  return child.signalCode === "SIGKILL" && stored(site.dataDir, FINGERPRINT).join() === before;
}

/** Only the server is killed. Its task must notice, and let go of the lock without committing. */
async function killUndo(site: Site): Promise<boolean> {
  const before = stored(site.dataDir, FINGERPRINT).join();
  const logged = await emptyLog(site);
  const undo = undoLast(site).catch(() => undefined);
  await logged();
  await site.stop("SIGKILL");
  await undo;
  await until(() => !isLocked(site));
  return stored(site.dataDir, FINGERPRINT).join() === before;
}

/** Truncates the WAL, and returns a function that waits until a transaction has written a megabyte to it. */
async function emptyLog({ dataDir }: Site): Promise<() => Promise<void>> {
  const logSize = (): number => statSync(`${databaseFile(dataDir)}-wal`).size;
  await until(() => {
    const database = new Sqlite(databaseFile(dataDir));
    database.pragma("wal_checkpoint(TRUNCATE)");
    database.close();
    return logSize() === 0;
  });
  return () => until(() => logSize() > 1_000_000);
}

function isLocked({ dataDir }: Site): boolean {
  const database = new Sqlite(databaseFile(dataDir), { timeout: 0 });
  try {
    database.exec("begin immediate; rollback");
    return false;
  } catch (error) {
    if (error instanceof Sqlite.SqliteError && error.code.startsWith("SQLITE_BUSY")) return true;
    throw error;
  } finally {
    database.close();
  }
}

async function until(isSo: () => boolean): Promise<void> {
  const deadline = Date.now() + 120_000;
  while (!isSo()) {
    if (Date.now() > deadline) throw new Error("Gave up waiting.");
    await sleep(10);
  }
}
