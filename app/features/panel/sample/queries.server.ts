import { sql } from "kysely";
import type { Reader } from "@database/connection";
import type { App } from "~/platform/app.server";
import { cachedUntilAnyChange } from "~/platform/cache.server";
import { reviewedSamples } from "./catalogue.server";
import { findLeftovers, type Outcome } from "./leftovers.server";
import { settingsWithSample } from "./settings.server";

/** True until something has been written, so a start that was interrupted while loading tries again. */
export async function isNewSite(app: App): Promise<boolean> {
  return (await app.changes.revision()) === 0;
}

export const hasSample = cachedUntilAnyChange(async ({ db }): Promise<boolean> => {
  for (const table of await markedTables(db.read)) {
    const { rows } = await sql`select 1 from ${sql.table(table)} where isSample = 1 limit 1`.execute(db.read);
    if (rows.length > 0) return true;
  }
  return (await settingsWithSample(db.read)).length > 0 || (await findLeftovers(db.read)).length > 0;
});

/** The records that the owner edited or a customer reviewed, by what removing the sample does to them. */
export type RemovalPreview = Record<Outcome | "reviewed", string[]>;

export async function previewRemoval(db: Reader): Promise<RemovalPreview> {
  const reviewed = await reviewedSamples(db).select("name").execute();
  const preview: RemovalPreview = {
    deleted: [],
    hidden: [],
    trimmed: [],
    reviewed: reviewed.map(({ name }) => name),
  };
  for (const { name, outcome } of await findLeftovers(db)) preview[outcome].push(name);
  return preview;
}

/** The tables that have an `isSample` column, read from the schema so that none is forgotten. */
export async function markedTables(db: Reader): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`
    select tables.name from sqlite_schema as tables, pragma_table_info(tables.name) as columns
    where tables.type = 'table' and columns.name = 'isSample'`.execute(db);
  return rows.map((row) => row.name);
}
