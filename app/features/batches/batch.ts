import type { Selectable } from "kysely";
import type { Tables } from "@database/tables";

export type Batch = Selectable<Tables["batches"]>;
export type BatchKind = Batch["kind"];
export type BatchItem = Tables["batchItems"];
export type LeftBecause = NonNullable<BatchItem["leftBecause"]>;

/** How long a batch is kept, and so can be undone. */
export const UNDO_DAYS = 30;

export function batchPath(id: number): string {
  return `/admin/batches/${id}`;
}
