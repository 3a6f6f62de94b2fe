import type { Database } from "better-sqlite3";

const files = import.meta.glob<string>("./migrations/*.sql", {
  query: "?raw",
  import: "default",
  eager: true,
});

const MIGRATIONS = Object.entries(files)
  .sort(([a], [b]) => a.localeCompare(b))
  .map(([, statements]) => statements);

/**
 * `user_version` counts the migrations that have run, and is set in each one's transaction. Foreign keys are
 * off meanwhile, since rebuilding a table with them on would cascade, and are checked before each commit.
 */
export function migrate(sqlite: Database, migrations: string[] = MIGRATIONS): void {
  const version = (): number => Number(sqlite.pragma("user_version", { simple: true }));
  if (version() > migrations.length) {
    throw new Error(`${sqlite.name} was written by a newer version of Vitrin. Upgrade Vitrin to open it.`);
  }

  const runNext = sqlite.transaction(() => {
    // Read again under the lock: another process may be migrating too.
    const done = version();
    const statements = migrations[done];
    if (statements === undefined) return;
    sqlite.exec(statements);
    if (sqlite.prepare("PRAGMA foreign_key_check").get()) {
      throw new Error(`Migration ${done + 1} would leave rows that point at nothing.`);
    }
    sqlite.pragma(`user_version = ${done + 1}`);
  });

  sqlite.pragma("foreign_keys = OFF");
  while (version() < migrations.length) runNext.immediate();
  sqlite.pragma("foreign_keys = ON");
}
