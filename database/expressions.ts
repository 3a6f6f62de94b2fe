import { sql, type RawBuilder, type SelectQueryBuilder } from "kysely";

/** The right side of `in`, as one parameter, so that no list can exceed SQLite's limit on variables. */
export function anyOf<Value extends string | number>(values: readonly Value[]): RawBuilder<Value> {
  return sql<Value>`(select value from json_each(${JSON.stringify(values)}))`;
}

/** The new value of a `version` column; editors that were opened before it are told of the conflict. */
export const nextVersion = sql<number>`version + 1`;

/** Rows by the id of their parent, for reading child tables in one query instead of one a parent. */
export function groupBy<Row>(rows: Row[], keyOf: (row: Row) => number): (key: number) => Row[] {
  const groups = new Map<number, Row[]>();
  for (const row of rows) {
    const group = groups.get(keyOf(row));
    if (group) group.push(row);
    else groups.set(keyOf(row), [row]);
  }
  return (key) => groups.get(key) ?? [];
}

/** How many rows a query that selects nothing yet would give. */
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
