import { existsSync } from "node:fs";
import Sqlite from "better-sqlite3";

/** Opens a database without migrating it, and leaves its files as they were. */
export function inspectDatabase<Result>(file: string, read: (sqlite: Sqlite.Database) => Result): Result {
  // On closing, a writable connection would fold an existing WAL into the file, and a read-only one would leave a new WAL behind.
  const sqlite = new Sqlite(file, { readonly: existsSync(`${file}-wal`), fileMustExist: true });
  try {
    return read(sqlite);
  } finally {
    sqlite.close();
  }
}

export function findDamage(sqlite: Sqlite.Database): string[] {
  const lines = sqlite.prepare<[], string>("PRAGMA integrity_check(10)").pluck().all();
  return lines.filter((line) => line !== "ok");
}
