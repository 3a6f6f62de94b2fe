import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import Sqlite from "better-sqlite3";
import { createAccount, signIn, startServer, vitrin, type Server } from "./command-line";

/** A data folder with the sample site, and the session cookie of its admin. */
export interface Sample {
  dataDir: string;
  session: string;
}

export interface Site extends Server {
  /** The site's own database, for checking what was stored. */
  db: Sqlite.Database;
  importCsv(text: string): Promise<void>;
}

const databaseOf = (dataDir: string) => path.join(dataDir, "database/vitrin.sqlite");

export async function loadSample(): Promise<Sample> {
  const dataDir = mkdtempSync(path.join(tmpdir(), "vitrin-sample-"));
  const server = await startServer(dataDir, ["--demo"]);
  try {
    await createAccount(dataDir);
    return { dataDir, session: (await signIn(server.url))! };
  } finally {
    await server.stop();
  }
}

/** Pictures are links to the sample's own folders, so that each size is converted once for all its copies. */
export async function serveCopy(
  sample: Sample,
  provide: (server: Server) => Promise<void>,
  env: Record<string, string> = {},
) {
  const dataDir = mkdtempSync(path.join(tmpdir(), "vitrin-site-"));
  const uploads = path.join(sample.dataDir, "uploads");
  cpSync(path.join(sample.dataDir, "database"), path.join(dataDir, "database"), { recursive: true });
  mkdirSync(path.join(dataDir, "uploads"));
  for (const id of readdirSync(uploads).filter((name) => !name.startsWith(".")))
    symlinkSync(path.join(uploads, id), path.join(dataDir, "uploads", id), "junction");
  const server = await startServer(dataDir, [], env);
  await provide(server);
  await server.stop();
  rmSync(dataDir, { recursive: true, force: true });
}

/** Lends the site as it was before any test changed it, and fails if the server logs an error meanwhile. */
export async function lendSite(sample: Sample, server: Server, provide: (site: Site) => Promise<void>) {
  const db = await restore(sample, server.dataDir);
  server.output.stderr = "";
  const importCsv = async (text: string) => {
    const file = path.join(server.dataDir, "sheet.csv");
    writeFileSync(file, text);
    const { status, stdout, stderr } = await vitrin(server.dataDir, [
      "import",
      file,
      "--allow-large-changes",
    ]);
    if (status !== 0) throw new Error(`The import failed:\n${stdout}${stderr}`);
  };
  await provide({ ...server, db, importCsv });
  db.close();
  if (server.output.stderr) throw new Error(`The server logged an error:\n${server.output.stderr}`);
}

/** Copies the sample over the running server's database, which is much quicker than starting a server a test. */
async function restore(sample: Sample, dataDir: string) {
  const db = new Sqlite(databaseOf(dataDir));
  const revision = db.prepare("select max(id) from activity").pluck().get() as number;
  const original = new Sqlite(databaseOf(sample.dataDir), { readonly: true });
  await original.backup(databaseOf(dataDir));
  original.close();
  // The revision must keep rising, and by a gap that could hide any change, or the server would go on trusting its caches.
  db.prepare("update activity set id = ? where id = (select max(id) from activity)").run(revision + 2);
  return db;
}
