import { accessSync, constants } from "node:fs";
import path from "node:path";
import Sqlite from "better-sqlite3";
import { Refusal } from "~/platform/refusal";
import { DATABASE_FILE } from "./layout.server";

export interface FolderLock {
  release(): void;
}

const WAIT_MS = 250;

/** A shared lock that the server and every command hold, so that a restore cannot start while they run. */
export function shareFolder(dataDir: string): FolderLock {
  return lock(dataDir, `A restore is running in ${dataDir}. Try again when it has finished.`, (sqlite) => {
    sqlite.exec("begin; select 1 from sqlite_schema");
  });
}

export function ownFolder(dataDir: string): FolderLock {
  const refusal = `Vitrin is running in ${dataDir}. Stop the server and any other vitrin command first.`;
  return lock(dataDir, refusal, (sqlite) => {
    // On a read-only file SQLite would silently take a shared lock instead of an exclusive one.
    accessSync(sqlite.name, constants.W_OK);
    sqlite.exec("pragma journal_mode = memory; begin exclusive");
  });
}

/**
 * Node has no file locks, so this holds a transaction open on an empty SQLite database. That lock works across
 * containers and is released when the process ends, so unlike a PID file it cannot go stale.
 */
function lock(dataDir: string, refusal: string, take: (sqlite: Sqlite.Database) => void): FolderLock {
  const sqlite = new Sqlite(path.join(dataDir, `${DATABASE_FILE}.lock`), { timeout: WAIT_MS });
  try {
    take(sqlite);
  } catch (error) {
    sqlite.close();
    throw error instanceof Sqlite.SqliteError && error.code === "SQLITE_BUSY" ? new Refusal(refusal) : error;
  }
  return { release: () => void sqlite.close() };
}
