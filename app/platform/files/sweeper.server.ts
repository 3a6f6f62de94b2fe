import { existsSync } from "node:fs";
import { readdir, rm, stat } from "node:fs/promises";
import path from "node:path";
import { sql, type RawBuilder } from "kysely";
import type { Reader } from "@database/connection";
import { DAY } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import { stagingFolder } from "./store.server";

/** Long enough that an open form, or a recent copy of the database, still finds its pictures. */
const KEEP_UNUSED_MS = 30 * DAY;

/** The only code that deletes stored files. */
export async function sweepFiles(app: App): Promise<void> {
  const now = app.now();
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
    return tx
      .deleteFrom("files")
      .where("unusedSince", "<", now - KEEP_UNUSED_MS)
      .returning("id")
      .execute();
  });

  for (const { id } of expired) {
    await app.db.write(async (tx) => {
      const uploadedAgain = await tx.selectFrom("files").select("id").where("id", "=", id).executeTakeFirst();
      if (!uploadedAgain) await rm(path.join(app.uploadsDir, id), { recursive: true, force: true });
    });
  }
  await sweepStaging(stagingFolder(app), now);
}

/** Read from the schema, so that a new table's pictures are safe without a change here. */
async function usedFileIds(db: Reader): Promise<RawBuilder<string>> {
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

/** What a killed process left half done. */
async function sweepStaging(folder: string, now: number): Promise<void> {
  if (!existsSync(folder)) return;
  for (const name of await readdir(folder)) {
    const entry = path.join(folder, name);
    const details = await stat(entry).catch(() => null);
    if (details && details.mtimeMs < now - DAY) await rm(entry, { recursive: true, force: true });
  }
}
