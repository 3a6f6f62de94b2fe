import { CompiledQuery } from "kysely";
import type { Insertable } from "kysely";
import type { Writer } from "./connection";
import type { Tables } from "./tables";

// Well under SQLite's limit of 32,766.
const VALUES_PER_STATEMENT = 8000;

export function* chunksOf<Item>(items: readonly Item[], size: number): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

/**
 * Inserts any number of rows, which all have the first one's columns. Kysely's builder makes several objects
 * for every value, and for an import that costs more than the writing does.
 */
export async function insertRows<Table extends keyof Tables>(
  tx: Writer,
  table: Table,
  rows: Insertable<Tables[Table]>[],
  onConflict: (columns: string[]) => string = () => "",
): Promise<void> {
  if (!rows[0]) return;
  const columns = Object.keys(rows[0]);
  const tuple = `(${columns.map(() => "?").join()})`;
  for (const chunk of chunksOf(rows, Math.floor(VALUES_PER_STATEMENT / columns.length))) {
    const values: unknown[] = [];
    for (const row of chunk)
      for (const column of columns) values.push((row as Record<string, unknown>)[column]);
    const statement = `insert into ${table} ("${columns.join('","')}") values ${chunk.map(() => tuple).join()} ${onConflict(columns)}`;
    await tx.executeQuery(CompiledQuery.raw(statement, values));
  }
}
