import type { Insertable, Transaction, Updateable } from "kysely";
import type { Writer } from "./connection";
import { nextVersion } from "./expressions";
import type { Tables } from "./tables";

type TableWith<Column extends string> = {
  [Name in keyof Tables]: Column extends keyof Tables[Name] ? Name : never;
}[keyof Tables];

// Kysely cannot type a query on a generic table. The signatures below check the table and its columns instead.
type Untyped = Transaction<Record<string, Record<string, unknown>>>;

/** Returns the new row's id. */
export async function insertRow<Table extends TableWith<"id">>(
  tx: Writer,
  table: Table,
  row: Insertable<Tables[Table]>,
): Promise<number> {
  const insert = (tx as unknown as Untyped).insertInto<string>(table).values(row as object);
  return (await insert.returning("id").executeTakeFirstOrThrow()).id as number;
}

/** Also increments the row's `version`, so that edit forms opened earlier report a conflict. */
export async function updateRow<Table extends TableWith<"id"> & TableWith<"version">>(
  tx: Writer,
  table: Table,
  id: number,
  values: Updateable<Tables[Table]>,
): Promise<void> {
  const update = (tx as unknown as Untyped).updateTable<string>(table);
  await update
    .set({ ...values, version: nextVersion })
    .where("id", "=", id)
    .execute();
}
