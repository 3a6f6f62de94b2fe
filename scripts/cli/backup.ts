import { randomUUID } from "node:crypto";
import { createWriteStream, existsSync, realpathSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { recordBackup } from "~/features/panel/backup/commands.server";
import { restoreBackup, type Carried } from "~/features/panel/backup/restore.server";
import type { App } from "~/platform/app.server";
import { checkSite } from "~/platform/backup/check.server";
import { publish } from "~/platform/backup/disk.server";
import { DATABASE_FILE, requireSite, UPLOADS_FOLDER } from "~/platform/backup/layout.server";
import { packBackup } from "~/platform/backup/pack.server";
import { missingParts, type StoredFile } from "~/platform/backup/stored-files.server";
import { readConfig } from "~/platform/config.server";
import { Refusal } from "~/platform/refusal";
import { offsiteSource, sendOffsite } from "./offsite";
import { progress } from "./progress";
import { withApp } from "./with-app";

export async function runBackup(name: string | undefined): Promise<void> {
  const { dataDir } = readConfig();
  requireSite(dataDir);
  if (name === undefined) return withApp(sendOffsite);
  const file = backupPath(dataDir, name);
  await withApp(async (app) => {
    const files = await writeBackup(app, file);
    console.log(`Wrote ${file} (${(statSync(file).size / 1_000_000).toFixed(1)} MB).`);
    await warnOfLostFiles(app, files);
    // A backup to another disk must succeed when this one is full.
    await recordBackup(app, { source: "command" }).catch((error: unknown) => {
      console.error(`Warning: the backup is complete, but the panel will not show it. ${String(error)}`);
    });
  });
}

export async function runRestore(
  name: string | undefined,
  { force = false, at }: { force?: boolean; at?: string },
): Promise<void> {
  const config = readConfig();
  const file = name === undefined ? "the off-site store" : path.resolve(name);
  const fetch = name === undefined ? await offsiteSource(at) : undefined;
  const options = { force, fetch, now: Date.now(), onProgress: progress("Verifying megabyte") };
  const { isFull, keptIn, carried } = await restoreBackup(config.dataDir, file, options);
  console.log(`Restored ${isFull ? "the site" : "the database"} in ${config.dataDir} from ${file}.`);
  if (keptIn)
    console.log(`What it replaced is kept in ${keptIn}. Delete that folder when you no longer need it.`);
  if (keptIn) reportCarried(carried);
  console.log("Everybody must sign in again.");
  if (fetch && !keptIn)
    console.log("This site sends no off-site copies until a Yönetici saves the store again under Yedekler.");
  for (const { level, text } of checkSite(config)) if (level === "problem") console.error(`Warning: ${text}`);
}

function reportCarried(carried: Carried | null): void {
  if (!carried) {
    console.error(
      "Warning: the replaced site could not be read whole. Repeat any erasures and newsletter withdrawals made since the backup.",
    );
  } else if (carried.erased + carried.unsubscribed > 0) {
    console.log(`Carried over from it: ${carried.unsubscribed} unsubscribed, ${carried.erased} erased.`);
  }
}

function backupPath(dataDir: string, name: string): string {
  const file = path.resolve(name);
  const folder = path.dirname(file);
  if (!existsSync(folder)) throw new Refusal(`There is no folder ${folder}.`);
  if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) {
    throw new Refusal(`${file} is not a file. Name the archive itself, such as backup.tar.gz.`);
  }
  // In the database folder it could overwrite the database, and the uploads folder is public.
  for (const own of [path.dirname(DATABASE_FILE), UPLOADS_FOLDER].map((part) => path.join(dataDir, part))) {
    if (existsSync(own) && (realpathSync(folder) + path.sep).startsWith(realpathSync(own) + path.sep)) {
      throw new Refusal(`A backup cannot be kept in ${own}. Choose another folder.`);
    }
  }
  return file;
}

async function writeBackup(app: App, file: string): Promise<StoredFile[]> {
  const draft = path.join(path.dirname(file), `.vitrin-backup-${randomUUID()}`);
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  process.once("SIGINT", interrupt).once("SIGTERM", interrupt);
  try {
    const { archive, files } = await packBackup(app, `${draft}.sqlite`, progress("Packing files"));
    const output = createWriteStream(draft, { flags: "wx", mode: 0o600, flush: true });
    await pipeline(archive, output, { signal: interruption.signal });
    publish(draft, file);
    return files;
  } catch (error) {
    const cause = interruption.signal.aborted ? "It was interrupted." : String(error);
    throw new Refusal(`No backup was written to ${file}. ${cause}`);
  } finally {
    process.off("SIGINT", interrupt).off("SIGTERM", interrupt);
    rmSync(draft, { force: true });
  }
}

/**
 * A missing picture is only a warning, so that the backup still succeeds. A file whose row is also gone was just
 * swept.
 */
async function warnOfLostFiles(app: App, files: StoredFile[]): Promise<void> {
  for (const file of files) {
    const parts = missingParts(app.config.dataDir, file);
    const row = app.db.read.selectFrom("files").select("id").where("id", "=", file.id);
    if (parts.length > 0 && (await row.executeTakeFirst())) {
      console.error(`Warning: missing from the site, and so from the backup: ${parts.join(", ")}`);
    }
  }
}
