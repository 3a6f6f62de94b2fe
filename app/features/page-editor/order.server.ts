import { anyOf } from "@database/expressions";
import { inOrderOf } from "~/lib/ordering";
import type { Change } from "~/platform/changes.server";

type OrderedTable = "aboutItems" | "faqCategories" | "faqEntries";

export async function nextPlace({ tx }: Change, table: OrderedTable): Promise<number> {
  const { last } = await tx
    .selectFrom(table)
    .select(({ fn }) => fn.max<number | null>("sortOrder").as("last"))
    .executeTakeFirstOrThrow();
  return (last ?? 0) + 1;
}

/**
 * The named rows trade places among themselves, so an order from a page that is out of date disturbs no other row.
 * Moving is not editing: a sample row stays sample, and an open editor meets no conflict.
 */
export async function writeOrder({ tx }: Change, table: OrderedTable, order: number[]): Promise<void> {
  const rows = await tx
    .selectFrom(table)
    .select(["id", "sortOrder"])
    .where("id", "in", anyOf(order))
    .orderBy("sortOrder")
    .execute();
  for (const [index, { id }] of inOrderOf([...new Set(order)], rows).entries()) {
    await tx.updateTable(table).set({ sortOrder: rows[index]?.sortOrder }).where("id", "=", id).execute();
  }
}
