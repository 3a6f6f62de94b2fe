import { existsSync } from "node:fs";
import { mkdir, readdir, rm, stat, utimes, writeFile } from "node:fs/promises";
import path from "node:path";
import { sql, type RawBuilder } from "kysely";
import type { Reader, Writer } from "@database/connection";
import { anyOf } from "@database/expressions";
import { DAY } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import { oldestSnapshotAt } from "~/platform/backup/snapshots.server";
import { hasFileRow, stagingFolder } from "./store.server";

/** Long enough that an open form, or a recent copy of the database, still finds its pictures. */
const KEEP_UNUSED_MS = 30 * DAY;
const FILE_ID = /^[0-9a-f]{24}$/;

/** The only code that deletes stored files. */
export async function sweepFiles(app: App): Promise<void> {
  const now = app.now();
  // First, because it makes room on a full disk without needing any.
  await sweepStaging(stagingFolder(app), now);
  const keepSince = Math.min(now - KEEP_UNUSED_MS, oldestSnapshotAt(app.config.dataDir));
  const expired = await app.db.write(async (tx) => {
    const used = await usedFileIds(tx);
    const files = tx.updateTable("files");
    await files
      .set({ unusedSince: null })
      .where("unusedSince", "is not", null)
      .where("id", "in", used)
      .execute();
    await files
      .set({ unusedSince: now })
      .where("unusedSince", "is", null)
      .where("id", "not in", used)
      .execute();
    return tx.deleteFrom("files").where("unusedSince", "<", keepSince).returning("id").execute();
  });

  for (const { id } of expired) await removeFolder(app, id);
  await sweepOrphans(app, now, keepSince);
}

/** The next sweep deletes these, unless something uses them then. */
export async function expireFiles(tx: Writer, ids: string[]): Promise<void> {
  await tx.updateTable("files").set({ unusedSince: 0 }).where("id", "in", anyOf(ids)).execute();
}

async function removeFolder(app: App, id: string): Promise<void> {
  await app.db.write(async (tx) => {
    const uploadedAgain = await hasFileRow(tx, id);
    if (!uploadedAgain) await rm(path.join(app.uploadsDir, id), { recursive: true, force: true });
  });
}

/**
 * Deletes folders that have no row, as left by a killed process. Restoring an older database by mistake also leaves
 * such folders, so their age counts from when they were first noticed, which a marker file's date records.
 */
async function sweepOrphans(app: App, now: number, keepSince: number): Promise<void> {
  const markers = path.join(app.uploadsDir, ".orphans");
  const orphans = new Set((await readdir(app.uploadsDir)).filter((name) => FILE_ID.test(name)));
  for (const { id } of await app.db.read.selectFrom("files").select("id").execute()) orphans.delete(id);

  for (const id of await namesIn(markers)) {
    const marker = path.join(markers, id);
    if (orphans.delete(id)) {
      if ((await stat(marker)).mtimeMs >= keepSince) continue;
      await removeFolder(app, id);
    }
    await rm(marker);
  }
  for (const id of orphans) {
    await mkdir(markers, { recursive: true });
    await writeFile(path.join(markers, id), "");
    await utimes(path.join(markers, id), new Date(now), new Date(now));
  }
}

/** Read from the schema, so that a new table's pictures are safe without a change here. */
export async function usedFileIds(db: Reader): Promise<RawBuilder<string>> {
  const { rows } = await sql<{ table: string; column: string }>`
    select tables.name as "table", keys."from" as "column"
    from sqlite_schema as tables, pragma_foreign_key_list(tables.name) as keys
    where tables.type = 'table' and keys."table" = 'files'`.execute(db);
  const selects = rows.map(
    ({ table, column }) =>
      sql`select ${sql.id(column)} from ${sql.id(table)} where ${sql.id(column)} is not null`,
  );
  return sql<string>`(${sql.join(selects, sql` union all `)})`;
}

/** Deletes temporary files left by a killed process. */
async function sweepStaging(folder: string, now: number): Promise<void> {
  for (const name of await namesIn(folder)) {
    const entry = path.join(folder, name);
    const details = await stat(entry).catch(() => null);
    if (details && details.mtimeMs < now - DAY) await rm(entry, { recursive: true, force: true });
  }
}

async function namesIn(folder: string): Promise<string[]> {
  return existsSync(folder) ? readdir(folder) : [];
}
