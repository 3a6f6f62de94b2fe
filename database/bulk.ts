import type { Insertable } from "kysely";
import { sqliteOf, type Writer } from "./connection";
import type { Tables } from "./tables";

export function* chunksOf<Item>(items: readonly Item[], size: number): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

/**
 * Inserts any number of rows, which all have the first one's columns, through one prepared statement. Kysely
 * builds and prepares every query anew, and for an import that costs more than the writing does.
 */
export function insertRows<Table extends keyof Tables>(
  tx: Writer,
  table: Table,
  rows: Insertable<Tables[Table]>[],
  onConflict: (columns: string[]) => string = () => "",
): void {
  if (!rows[0]) return;
  const columns = Object.keys(rows[0]);
  const statement = sqliteOf(tx).prepare(
    `insert into ${table} ("${columns.join('","')}") values (${columns.map(() => "?").join()}) ${onConflict(columns)}`,
  );
  for (const row of rows) statement.run(...columns.map((column) => (row as Record<string, unknown>)[column]));
}
