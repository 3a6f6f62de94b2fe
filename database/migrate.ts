import type { Database } from "better-sqlite3";

const files = import.meta.glob<string>("./migrations/*.sql", {
  query: "?raw",
  import: "default",
  eager: true,
});

const MIGRATIONS = Object.entries(files)
  .sort(([a], [b]) => a.localeCompare(b))
  .map(([, statements]) => statements);

export const SCHEMA_VERSION = MIGRATIONS.length;

class NewerDatabase extends Error {
  readonly code = "NEWER_DATABASE";
}

export function versionOf(sqlite: Database): number {
  return Number(sqlite.pragma("user_version", { simple: true }));
}

export function refuseNewer(sqlite: Database, known: number = SCHEMA_VERSION): void {
  if (versionOf(sqlite) <= known) return;
  throw new NewerDatabase(
    `${sqlite.name} was written by a newer version of Vitrin. Upgrade Vitrin to open it.`,
  );
}

/**
 * All that are due run in one transaction, so after a failed upgrade the previous version still opens the file.
 * Foreign keys are off meanwhile, since rebuilding a table with them on would cascade, and are checked before the commit.
 */
export function migrate(sqlite: Database, migrations: string[] = MIGRATIONS): void {
  const runDue = sqlite.transaction(() => {
    // Read again under the lock: another process may be migrating too.
    refuseNewer(sqlite, migrations.length);
    for (const statements of migrations.slice(versionOf(sqlite))) sqlite.exec(statements);
    if (sqlite.prepare("PRAGMA foreign_key_check").get()) {
      throw new Error("The migration would leave rows that point at nothing.");
    }
    sqlite.pragma(`user_version = ${migrations.length}`);
  });

  sqlite.pragma("foreign_keys = OFF");
  if (versionOf(sqlite) !== migrations.length) runDue.immediate();
  sqlite.pragma("foreign_keys = ON");
}
