import type { Selectable } from "kysely";
import type { Tables } from "@database/tables";
import type { ProductDraft, Variant } from "~/features/catalogue/products/product";
import { href, type Href } from "~/lib/href";

export type Batch = Selectable<Tables["batches"]>;
export type BatchKind = Batch["kind"];
export type BatchItem = Tables["batchItems"];
export type Subject = BatchItem["subject"];
/** What products refer to, and an import creates as it needs them. */
export const CHOICE_SUBJECTS = ["categories", "finishes", "collections", "specifications"] as const;
export type ChoiceSubject = (typeof CHOICE_SUBJECTS)[number];
export type Field = keyof ProductDraft;
export type VariantKey = Exclude<keyof Variant, "id">;

export interface ListedBatch extends Batch {
  /** An undo restored only part of it, and can be retried. */
  isPartlyUndone: boolean;
}

export type LeftBecause =
  | "edited"
  | "unknown"
  | "deleted"
  | "inUse"
  | "categoryGone"
  | "photoGone"
  | "rateGone"
  | "documentGone"
  | "kindChanged"
  | "codeTaken"
  | "priceClash"
  | "finishClash"
  | "variantFinish"
  | "variantClash"
  | "hasVariants"
  | "lastVariant";

/** What is undone as one: a field, or the whole record when there is no `field`. The same goes for a variant. */
export interface Part {
  field: Field | null;
  /** Narrows the field `specifications` to one of them. */
  specificationId?: number;
  variant?: { id: number; field: VariantKey | null };
}

/** A part that an undo could not restore. */
export interface Leftover extends Part {
  reason: LeftBecause;
}

export interface ListedItem extends Pick<BatchItem, "batchId" | "subject" | "subjectId" | "name"> {
  isNew: boolean;
  exists: boolean;
  /** A sentence for each leftover. */
  notes: string[];
}

/** How long a batch is kept, and so can be undone. */
export const UNDO_DAYS = 30;

export function batchPath(id: number): Href {
  return href("/admin/batches/:id", { id });
}
