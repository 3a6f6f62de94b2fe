import { existsSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { inspectDatabase } from "@database/inspect";
import { DATABASE_FILE } from "~/platform/backup/layout.server";

// The old database is read without migrating it, and may be from another version, so this schema is loose.
const flag = z.literal([0, 1]);
const replacedSchema = z.object({
  erasures: z.array(z.object({ fingerprint: z.string(), at: z.number() })),
  consents: z.array(
    z.object({
      email: z.string(),
      given: flag,
      source: z.string(),
      wording: z.string(),
      ipAddress: z.string().nullable(),
      iys: z.enum(["new", "downloaded", "reported"]).catch("downloaded"),
      isSample: flag,
      at: z.number(),
    }),
  ),
  settings: z.array(z.object({ name: z.string(), value: z.string() })),
});

export type Replaced = z.infer<typeof replacedSchema>;

/** Reads the data to carry over from the database that a restore replaces. Null when it cannot be read. */
export function readReplaced(dataDir: string): Replaced | null {
  const file = path.join(dataDir, DATABASE_FILE);
  if (!existsSync(file)) return { erasures: [], consents: [], settings: [] };
  try {
    return inspectDatabase(file, (sqlite) => {
      const tables = sqlite.prepare("select name from sqlite_schema").pluck().all();
      const rowsOf = (table: string): unknown[] =>
        tables.includes(table) ? sqlite.prepare(`select * from ${table}`).all() : [];
      return replacedSchema.parse({
        erasures: rowsOf("erasures"),
        consents: rowsOf("consents"),
        settings: rowsOf("settings"),
      });
    });
  } catch {
    return null;
  }
}
