import { sql, type RawBuilder, type SelectQueryBuilder } from "kysely";
import type { Reader } from "./connection";

/** The right side of `in`, as one parameter, so that no list can exceed SQLite's limit on variables. */
export function anyOf<Value extends string | number>(values: readonly Value[]): RawBuilder<Value> {
  return sql<Value>`(select value from json_each(${JSON.stringify(values)}))`;
}

/** Increments a `version` column, so that edit forms opened earlier report a conflict. */
export const nextVersion = sql<number>`version + 1`;

/** Counts the rows of a query that has no `select` yet. */
export async function countOf<Schema, From extends keyof Schema>(
  query: SelectQueryBuilder<Schema, From, object>,
): Promise<number> {
  const { total } = await query
    .clearOrderBy()
    .select(sql<number>`count(*)`.as("total"))
    .$castTo<{ total: number }>()
    .executeTakeFirstOrThrow();
  return total;
}

/** Whether a query that has no `select` yet matches any row. */
export async function hasRows<Schema, From extends keyof Schema>(
  query: SelectQueryBuilder<Schema, From, object>,
): Promise<boolean> {
  return (
    (
      await query
        .select(sql`1`.as("found"))
        .limit(1)
        .execute()
    ).length > 0
  );
}

/** Returns one array per column, which is much faster than row objects for thousands of rows. */
export async function columnsOf<Schema, From extends keyof Schema, Row>(
  db: Reader,
  query: SelectQueryBuilder<Schema, From, Row>,
  names: (keyof Row & string)[],
): Promise<{ [Name in keyof Row]: Row[Name][] }> {
  const arrays = names.map((name) => sql`json_group_array(${sql.ref(name)}) as ${sql.ref(name)}`);
  const { rows } = await sql<Record<string, string>>`select ${sql.join(arrays)} from ${query}`.execute(db);
  const columns = names.map((name): [string, unknown] => [name, JSON.parse(rows[0]?.[name] ?? "[]")]);
  return Object.fromEntries(columns) as { [Name in keyof Row]: Row[Name][] };
}
