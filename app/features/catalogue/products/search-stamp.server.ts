import { sql } from "kysely";
import type { Reader, Writer } from "@database/connection";

const KEPT_EDITS = 20;
/** Past this, the words of all products are read again. */
const MAX_EDITED = 200;

export interface SearchStamp {
  /** Changes whenever a product's search words do. */
  stamp: string;
  /** The latest small changes, oldest first, each with the stamp that it replaced. */
  edits: { after: string; ids: number[] }[];
}

export async function readSearchStamp(db: Reader): Promise<SearchStamp> {
  const { stamp, edits } = await db.selectFrom("searchStamp").selectAll().executeTakeFirstOrThrow();
  return { stamp, edits: JSON.parse(edits) as SearchStamp["edits"] };
}

/** After these products' words were written or deleted. */
export async function renewSearchStamp(tx: Writer, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  const { stamp, edits } = await readSearchStamp(tx);
  const kept = ids.length > MAX_EDITED ? [] : [...edits, { after: stamp, ids }].slice(-KEPT_EDITS);
  await tx
    .updateTable("searchStamp")
    .set({ stamp: sql`hex(randomblob(8))`, edits: JSON.stringify(kept) })
    .execute();
}

/** The products whose words have changed since an earlier stamp, or null if that is no longer known. */
export function editedSince({ edits }: SearchStamp, earlier: string): number[] | null {
  const first = edits.findIndex(({ after }) => after === earlier);
  const ids = [...new Set(edits.slice(first).flatMap((edit) => edit.ids))];
  return first < 0 || ids.length > MAX_EDITED ? null : ids;
}
