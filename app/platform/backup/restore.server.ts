import {
  cpSync,
  existsSync,
  lchownSync,
  mkdirSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import Sqlite from "better-sqlite3";
import { openDatabase } from "@database/connection";
import { findDamage, inspectDatabase } from "@database/inspect";
import { SCHEMA_VERSION, versionOf } from "@database/migrate";
import { timestampOf } from "~/lib/dates";
import { Changes, type Change } from "~/platform/changes.server";
import { readHead } from "~/platform/files/store.server";
import { usedFileIds } from "~/platform/files/sweeper.server";
import { Refusal } from "~/platform/refusal";
import { readSecret } from "~/platform/secret.server";
import {
  copyAttachments,
  keepOnlyAttachments,
  listAttachmentFiles,
  settleAttachments,
} from "./attachments.server";
import {
  CREDENTIALS_KEY_FILE,
  DATABASE_FILE,
  listUploads,
  RESTORE_FOLDER,
  SECRET_FILE,
  UPLOADS_FOLDER,
} from "./layout.server";
import { ownFolder } from "./lock.server";
import { missingParts } from "./stored-files.server";
import { finishSwap, sitePaths, writeJournal } from "./swap.server";
import { FROM_NEWER_VERSION, NOT_A_BACKUP, unpackBackup } from "./unpack.server";

export interface RestoreOptions {
  force: boolean;
  now: number;
  /** Changes the new database while the old one is still in place. `archivedAt` is null for a snapshot. */
  amend: (change: Change, archivedAt: number | null) => Promise<void>;
  /** Lays out a whole site in a folder, and gives the time of that copy. `file` then only names it. */
  fetch?: (folder: string) => Promise<number>;
  onProgress?: (doneMegabytes: number, total: number) => void;
}

export interface Restored {
  /** False for a snapshot, which leaves the secret and the uploads as they are. */
  isFull: boolean;
  /** Null when there was nothing to replace. */
  keptIn: string | null;
}

const REPLACED_FOLDER = "replaced";

/** Prepares the new site in a staging folder, then swaps it with the old one. */
export async function restoreSite(dataDir: string, file: string, options: RestoreOptions): Promise<Restored> {
  const isFull = options.fetch !== undefined || (await isArchive(file));
  const staging = path.join(dataDir, RESTORE_FOLDER);
  const created = mkdirSync(path.dirname(path.join(dataDir, DATABASE_FILE)), { recursive: true });
  const lock = ownFolder(dataDir);
  try {
    finishSwap(dataDir);
    let attached: Set<string>;
    try {
      if (!options.force && hasContent(dataDir, isFull)) {
        throw new Refusal(
          `${dataDir} already holds a site. Add --force to replace it; what is replaced is kept.`,
        );
      }
      attached = await stage(dataDir, file, isFull, options);
    } catch (error) {
      rmSync(created ?? staging, { recursive: true, force: true });
      throw error;
    }
    const keptIn = freeName(dataDir, options.now);
    const replaces = sitePaths(dataDir, isFull).length > 0;
    if (replaces) mkdirSync(path.join(dataDir, keptIn), { recursive: true, mode: 0o700 });
    if (isFull) keepOnlyAttachments(staging, attached);
    else {
      // The attachments that are newer than a snapshot go with the replaced database, and come back with it.
      const present = new Set(listAttachmentFiles(dataDir));
      for (const folder of sourcesOf(dataDir, file))
        copyAttachments(folder, dataDir, (key) => attached.has(key) && !present.has(key));
      if (replaces) copyAttachments(dataDir, path.join(dataDir, keptIn), (key) => !attached.has(key));
    }
    adoptCredentialsKey(dataDir);
    writeJournal(dataDir, { step: "moveOut", isFull, keptIn });
    finishSwap(dataDir);
    if (replaces) keepOnlyAttachments(dataDir, attached);
    keepOwner(dataDir);
    return { isFull, keptIn: replaces ? path.join(dataDir, keptIn) : null };
  } finally {
    lock.release();
  }
}

/** True for a backup archive and false for a database file. Refuses anything else. */
async function isArchive(file: string): Promise<boolean> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new Refusal(`There is no file ${file}.`);
  const head = await readHead(file);
  if (head.startsWith("SQLite format 3\0")) return false;
  if (head.startsWith("\x1f\x8b")) return true;
  throw unusable(file, NOT_A_BACKUP);
}

/** False for a site that was started but never used. An unreadable database is assumed to have content. */
function hasContent(dataDir: string, isFull: boolean): boolean {
  if (isFull && listUploads(dataDir).length > 0) return true;
  const file = path.join(dataDir, DATABASE_FILE);
  if (!existsSync(file)) return false;
  try {
    const anything = "select 1 from activity where action != 'site.created' union all select 1 from users";
    return inspectDatabase(file, (sqlite) => sqlite.prepare(anything).get() !== undefined);
  } catch {
    return true;
  }
}

/** Where a snapshot's files may be: beside it, or wherever an earlier restore moved them. */
function sourcesOf(dataDir: string, snapshot: string): string[] {
  const replaced = path.join(dataDir, REPLACED_FOLDER);
  const kept = existsSync(replaced) ? readdirSync(replaced).map((name) => path.join(replaced, name)) : [];
  return [path.resolve(snapshot, "../.."), ...kept];
}

/** Gives the keys of the restored site's attachments. */
async function stage(
  dataDir: string,
  file: string,
  isFull: boolean,
  options: RestoreOptions,
): Promise<Set<string>> {
  const staging = path.join(dataDir, RESTORE_FOLDER);
  const database = path.join(staging, DATABASE_FILE);
  rmSync(staging, { recursive: true, force: true });
  mkdirSync(path.dirname(database), { recursive: true, mode: 0o700 });
  let archivedAt: number | null = null;
  try {
    if (isFull) {
      archivedAt = options.fetch
        ? await options.fetch(staging)
        : Date.parse((await unpackBackup(file, staging, options.onProgress)).createdAt);
      readSecret(path.join(staging, SECRET_FILE));
      inspectDatabase(database, checkDatabase);
    } else {
      writeFileSync(database, "", { mode: 0o600 });
      inspectDatabase(file, (sqlite) => {
        checkDatabase(sqlite);
        sqlite.prepare("vacuum into ?").run(database);
      });
    }
  } catch (error) {
    const isCorrupt = error instanceof Sqlite.SqliteError && /CORRUPT|NOTADB/.test(error.code);
    if (isCorrupt) throw unusable(file, `Its database is damaged: ${error.message}.`);
    throw error instanceof Refusal ? unusable(file, error.message) : error;
  }
  return prepareDatabase(dataDir, file, archivedAt, options);
}

function checkDatabase(sqlite: Sqlite.Database): void {
  const tables = sqlite.prepare("select name from sqlite_schema").pluck().all();
  const isOurs =
    versionOf(sqlite) > 0 && ["activity", "files", "finishes"].every((name) => tables.includes(name));
  if (!isOurs) throw new Refusal(NOT_A_BACKUP);
  if (versionOf(sqlite) > SCHEMA_VERSION) throw new Refusal(FROM_NEWER_VERSION);
  const [damage] = findDamage(sqlite);
  if (damage) throw new Refusal(`Its database is damaged: ${damage}.`);
}

/** Migrates the restored database, ends all sessions, and deletes the rows of unused files that are missing. */
async function prepareDatabase(
  dataDir: string,
  file: string,
  archivedAt: number | null,
  { now, amend }: RestoreOptions,
): Promise<Set<string>> {
  const isFull = archivedAt !== null;
  const staging = path.join(dataDir, RESTORE_FOLDER);
  const root = isFull ? staging : dataDir;
  const db = openDatabase(path.join(staging, DATABASE_FILE));
  let attached = new Set<string>();
  try {
    await new Changes(db, () => now).commit({ source: "command" }, async (change) => {
      const { tx } = change;
      await amend(change, archivedAt);
      const sources = isFull ? [] : sourcesOf(dataDir, file);
      attached = await settleAttachments(tx, [root, ...sources]);
      for (const row of await tx.selectFrom("files").selectAll().execute()) {
        const isWholeIn = (folder: string): boolean => missingParts(folder, row).length === 0;
        const source = sources.length > 0 && !isWholeIn(root) && sources.find(isWholeIn);
        const upload = path.join(UPLOADS_FOLDER, row.id);
        if (source) cpSync(path.join(source, upload), path.join(root, upload), { recursive: true });
      }
      await tx.deleteFrom("sessions").execute();
      // Otherwise a reset link that was used after the backup would work again.
      await tx.deleteFrom("passwordResets").execute();
      const unused = await tx
        .selectFrom("files")
        .selectAll()
        .where("id", "not in", await usedFileIds(tx))
        .execute();
      for (const { id } of unused.filter((row) => missingParts(root, row).length > 0)) {
        await tx.deleteFrom("files").where("id", "=", id).execute();
        // An incomplete folder would be reused as complete if the same picture were uploaded again.
        if (isFull) rmSync(path.join(staging, UPLOADS_FOLDER, id), { recursive: true, force: true });
      }
      return { action: "backups.restored", label: "" };
    });
    return attached;
  } finally {
    await db.close();
  }
}

/** A server that has a key keeps it, with the passwords that it was given. */
function adoptCredentialsKey(dataDir: string): void {
  const [restored, own] = [
    path.join(dataDir, RESTORE_FOLDER, CREDENTIALS_KEY_FILE),
    path.join(dataDir, CREDENTIALS_KEY_FILE),
  ];
  if (existsSync(restored) && !existsSync(own)) cpSync(restored, own);
}

/** After `sudo vitrin restore`, the server's own user must still be able to open the site. */
function keepOwner(dataDir: string): void {
  const { uid, gid } = statSync(dataDir);
  if (process.getuid?.() !== 0 || uid === 0) return;
  const uploads = readdirSync(path.join(dataDir, UPLOADS_FOLDER), { recursive: true, encoding: "utf8" });
  const names = [
    path.dirname(DATABASE_FILE),
    `${DATABASE_FILE}.lock`,
    UPLOADS_FOLDER,
    REPLACED_FOLDER,
    CREDENTIALS_KEY_FILE,
    ...sitePaths(dataDir, true),
    ...uploads.map((name) => path.join(UPLOADS_FOLDER, name)),
  ];
  for (const name of names.map((own) => path.join(dataDir, own)).filter(existsSync))
    lchownSync(name, uid, gid);
}

function freeName(dataDir: string, now: number): string {
  const name = `${REPLACED_FOLDER}/${timestampOf(now).replace(" ", "-").replaceAll(":", "")}`;
  return existsSync(path.join(dataDir, name)) ? freeName(dataDir, now + 1000) : name;
}

function unusable(file: string, reason: string): Refusal {
  return new Refusal(`Cannot restore ${file}. ${reason} Nothing was changed.`);
}
