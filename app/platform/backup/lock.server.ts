import { accessSync, constants, mkdirSync } from "node:fs";
import path from "node:path";
import Sqlite from "better-sqlite3";
import { Refusal } from "~/platform/refusal";
import { DATABASE_FILE, OFFSITE_FOLDER } from "./layout.server";

export interface FolderLock {
  release(): void;
}

const WAIT_MS = 250;

/** A shared lock that the server and every command hold, so that a restore cannot start while they run. */
export function shareFolder(dataDir: string): FolderLock {
  return lock(
    siteLockOf(dataDir),
    `A restore is running in ${dataDir}. Try again when it has finished.`,
    (sqlite) => {
      sqlite.exec("begin; select 1 from sqlite_schema");
    },
  );
}

export function ownFolder(dataDir: string): FolderLock {
  const refusal = `Vitrin is running in ${dataDir}. Stop the server and any other vitrin command first.`;
  return lock(siteLockOf(dataDir), refusal, takeAlone);
}

/** Keeps the server and the command line from sending at once. */
export function ownOffsiteFolder(dataDir: string): FolderLock {
  const folder = path.join(dataDir, OFFSITE_FOLDER);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return lock(path.join(folder, "lock"), "An off-site backup is already running.", takeAlone);
}

function siteLockOf(dataDir: string): string {
  return path.join(dataDir, `${DATABASE_FILE}.lock`);
}

function takeAlone(sqlite: Sqlite.Database): void {
  // On a read-only file SQLite would silently take a shared lock instead of an exclusive one.
  accessSync(sqlite.name, constants.W_OK);
  sqlite.exec("pragma journal_mode = memory; begin exclusive");
}

/**
 * Node has no file locks, so this holds a transaction open on an empty SQLite database. That lock works across
 * containers and is released when the process ends, so unlike a PID file it cannot go stale.
 */
function lock(file: string, refusal: string, take: (sqlite: Sqlite.Database) => void): FolderLock {
  const sqlite = new Sqlite(file, { timeout: WAIT_MS });
  try {
    take(sqlite);
  } catch (error) {
    sqlite.close();
    throw error instanceof Sqlite.SqliteError && error.code === "SQLITE_BUSY" ? new Refusal(refusal) : error;
  }
  return { release: () => void sqlite.close() };
}
