import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import { inOrderOf, moveItem } from "~/lib/ordering";
import type { Change } from "./changes.server";

/** Tables in which no two rows share a `sortOrder`. */
type OrderedTable =
  | "aboutItems"
  | "faqCategories"
  | "faqEntries"
  | "heroSlides"
  | "instagramPosts"
  | "ownPages"
  | "projects"
  | "specifications";

export async function nextPlace(db: Reader, table: OrderedTable): Promise<number> {
  const { last } = await db
    .selectFrom(table)
    .select(({ fn }) => fn.max<number | null>("sortOrder").as("last"))
    .executeTakeFirstOrThrow();
  return (last ?? 0) + 1;
}

/**
 * Reorders only the given rows, among their own positions, so that a stale page cannot disturb other rows. It leaves
 * `isSample` and `version` alone, so an open edit form gets no conflict.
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

export async function moveRow(change: Change, table: OrderedTable, id: number, step: -1 | 1): Promise<void> {
  const rows = await change.tx.selectFrom(table).select("id").orderBy("sortOrder").execute();
  const ids = rows.map((row) => row.id);
  const index = ids.indexOf(id);
  await writeOrder(change, table, moveItem(ids, index, index + step));
}
