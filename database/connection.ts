import { AsyncLocalStorage } from "node:async_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { CompiledQuery, Kysely, SqliteDialect, SqliteDriver } from "kysely";
import type { DatabaseConnection, Driver, SqliteDatabase, Transaction } from "kysely";
import { migrate } from "./migrate";
import type { Tables } from "./tables";

/** Anything that can run a query: the read connection or an open transaction. */
export type Reader = Kysely<Tables>;
export type Writer = Transaction<Tables>;

export interface Database {
  read: Reader;
  /** For bookkeeping, such as sessions. Content is written through `Changes.commit`. */
  write<Result>(work: (tx: Writer) => Promise<Result>): Promise<Result>;
  /** Differs after any commit, by this process or another. */
  dataVersion(): number;
  /** Reads as of now, whatever is committed, until it is released. */
  freeze(): { db: Database; release: () => void };
  close(): Promise<void>;
}

const LOCK_WAIT_MS = 60_000;
const LOCK_RETRY_MS = 15;
const KEPT_STATEMENTS = 300;

/** Commits by this process, to any database. */
let commits = 0;
const connections = new Map<Writer, Sqlite.Database>();
const currentTransaction = new AsyncLocalStorage<Writer>();

/** The connection under an open transaction, for `insertRows`. */
export function sqliteOf(tx: Writer): Sqlite.Database {
  const sqlite = connections.get(tx);
  if (!sqlite) throw new Error("This is not an open transaction.");
  return sqlite;
}

export function openDatabase(file: string): Database {
  const writing = new Sqlite(file, { timeout: LOCK_WAIT_MS });
  try {
    // NORMAL can lose acknowledged commits when the power fails.
    writing.pragma("synchronous = FULL");
    // Otherwise erased personal data stays readable in the file's free pages, and in every backup of it.
    writing.pragma("secure_delete = ON");
    migrate(writing);
    writing.pragma("journal_mode = WAL");
    writing.pragma("busy_timeout = 0");
    // Otherwise each statement of a large transaction copies the pages that it changes to a temporary file.
    writing.pragma("temp_store = MEMORY");
  } catch (error) {
    writing.close();
    throw error;
  }
  const { sqlite: reading, read } = openReader(file);
  const spares: ReturnType<typeof openReader>[] = [];
  const dataVersion = reading.prepare<[], number>("PRAGMA data_version").pluck();

  let known: { commits: number; version: number } | undefined;
  const write = new Kysely<Tables>({ dialect: new PatientDialect(writing) });
  return {
    read,
    async write(work) {
      // Writes run one at a time, so this one would wait for the transaction that is waiting for it.
      const outer = currentTransaction.getStore();
      if (outer && connections.get(outer) === writing)
        throw new Error("A write was started inside a transaction. Use that transaction's `tx` instead.");
      const result = await write.transaction().execute(async (tx) => {
        connections.set(tx, writing);
        try {
          return await currentTransaction.run(tx, work, tx);
        } finally {
          connections.delete(tx);
          // On Node.js 20 a storage slows every promise of the process for as long as it is enabled.
          if (connections.size === 0) currentTransaction.disable();
        }
      });
      commits += 1;
      return result;
    },
    // A page asks dozens of times, so the answer is kept until the next tick or our own next commit.
    dataVersion() {
      if (known?.commits !== commits) {
        known = { commits, version: Number(dataVersion.get()) };
        process.nextTick(() => (known = undefined));
      }
      return known.version;
    },
    freeze() {
      const version = this.dataVersion();
      const spare = spares.find(({ sqlite }) => !sqlite.inTransaction) ?? openReader(file);
      if (!spares.includes(spare)) spares.push(spare);
      // A transaction is fixed at its first read.
      spare.sqlite.exec("begin; select 1 from sqlite_schema limit 1");
      return {
        db: { ...this, read: spare.read, dataVersion: () => version },
        release: () => void spare.sqlite.exec("commit; pragma shrink_memory"),
      };
    },
    async close() {
      if (!writing.open) return;
      // Kysely's own destroy() neither waits for a running transaction nor closes an unused connection.
      await write.connection().execute(() => Promise.resolve());
      for (const { sqlite } of spares) sqlite.close();
      emptyLog(writing);
      // Close the reader last. A writer that closes last deletes the -shm file, which cannot be recreated on a full
      // disk.
      dataVersion.get();
      writing.close();
      reading.close();
    },
  };
}

function openReader(file: string): { sqlite: Sqlite.Database; read: Reader } {
  const sqlite = new Sqlite(file, { readonly: true });
  // The system caches the file as well, and the default keeps 16 MB of it a second time.
  sqlite.pragma("cache_size = -4000");
  return {
    sqlite,
    read: new Kysely({ dialect: new SqliteDialect({ database: keepingStatements(sqlite) }) }),
  };
}

/** Caches prepared statements. Kysely prepares every query again, which takes longer than running most of them. */
function keepingStatements(sqlite: Sqlite.Database): SqliteDatabase {
  const kept = new Map<string, Sqlite.Statement>();
  return {
    close: () => sqlite.close(),
    prepare(text) {
      const known = kept.get(text);
      if (known) return known;
      if (kept.size >= KEPT_STATEMENTS) kept.clear();
      const statement = sqlite.prepare(text);
      kept.set(text, statement);
      return statement;
    },
  };
}

/** Moves the write-ahead log into the main file, unless another process is using it or the disk has no room. */
function emptyLog(writing: Sqlite.Database): void {
  try {
    // First without the write lock, which other processes would wait for.
    writing.pragma("wal_checkpoint(PASSIVE)");
    writing.pragma("wal_checkpoint(TRUNCATE)");
  } catch (error) {
    // Nothing is lost: the next start reads the log.
    if (!(error instanceof Sqlite.SqliteError)) throw error;
  }
}

class PatientDialect extends SqliteDialect {
  constructor(private readonly database: Sqlite.Database) {
    super({ database });
  }

  override createDriver(): Driver {
    return new PatientDriver(this.database);
  }
}

/** Waits for another process's write lock between turns of the event loop; SQLite's own wait would block it. */
class PatientDriver extends SqliteDriver {
  constructor(private readonly database: Sqlite.Database) {
    super({ database });
  }

  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    const deadline = Date.now() + LOCK_WAIT_MS;
    for (;;) {
      try {
        await connection.executeQuery(CompiledQuery.raw("begin immediate"));
        return;
      } catch (error) {
        const busy = error instanceof Sqlite.SqliteError && error.code.startsWith("SQLITE_BUSY");
        if (!busy || Date.now() > deadline) throw error;
        await sleep(LOCK_RETRY_MS);
      }
    }
  }

  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    // On a full disk SQLite has rolled back already, and a second rollback would hide the cause.
    if (this.database.inTransaction) await super.rollbackTransaction(connection);
  }
}
