import { findLargeChange } from "~/features/catalogue/products/price-guard";
import type { ProductDraft } from "~/features/catalogue/products/product";
import { discountProblem } from "~/features/catalogue/products/rules.server";
import { filled } from "~/lib/records";
import type { BatchItem, Field, LeftBecause, Leftover } from "./batch";
import { isSame, leftoversOf, productFingerprint } from "./contents.server";

type Values = Partial<ProductDraft>;

/** Checks whether an old value is still usable: what it refers to may have been deleted, or its code taken. */
export interface Surroundings {
  hasCategory: (id: number) => boolean;
  hasFinish: (id: number) => boolean;
  hasFile: (id: string) => boolean;
  isCodeFree: (code: string, productId: number) => boolean;
}

export interface ProductUndo {
  draft: ProductDraft;
  restored: Field[];
  left: Leftover[];
}

const AMOUNTS: Field[] = ["priceKurus", "discountPriceKurus"];
const PRICES: Field[] = [...AMOUNTS, "priceHidden"];
const FINISHES: Field[] = ["finishIds", "photos"];

/** The field, with those that decide whether it can take its old value. */
export function tiedTo(field: Field): Field[] {
  return [PRICES, FINISHES].find((fields) => fields.includes(field)) ?? [field];
}

/** Gives each field that still holds what the batch wrote its value from `replaced`. */
export function undoProduct(
  current: ProductDraft,
  item: BatchItem,
  replaced: Values,
  around: Surroundings,
): ProductUndo {
  const fields = pendingFields(item, replaced);
  const old = withoutDeletedFinishes(replaced, around);
  const written = withoutDeletedFinishes(writtenValues(current, item, fields), around);
  const draft = { ...current };
  const left: Leftover[] = [];
  const restored = new Set<Field>();

  for (const field of fields) {
    if (isSame(current[field], old[field])) continue;
    const reason = !(field in written)
      ? "unknown"
      : isSame(current[field], written[field])
        ? obstacleTo(field, old, item.subjectId, around)
        : "edited";
    if (reason) left.push({ field, reason });
    else restored.add(field);
  }
  for (const field of restored) copy(field, old, draft);

  const holdBack = (clashing: Field[], reason: LeftBecause): void => {
    for (const field of clashing) {
      if (!restored.delete(field)) continue;
      copy(field, current, draft);
      left.push({ field, reason });
    }
  };
  if (discountProblem(draft.priceKurus, draft.discountPriceKurus)) holdBack(AMOUNTS, "priceClash");
  // Old and new values together can make a price that nobody chose, such as an old 0 that is no longer hidden.
  if (
    findLargeChange(current, draft) &&
    findLargeChange(filled<ProductDraft>({ ...current, priceHidden: true }, written, old), draft)
  )
    holdBack(PRICES, "priceClash");
  if (draft.photos.some(({ finishId }) => finishId !== null && !draft.finishIds.includes(finishId)))
    holdBack(FINISHES, "finishClash");
  return { draft, restored: [...restored], left };
}

/** The fields still to undo. After a partial undo, only the leftovers, so that a restored field is not reverted twice. */
function pendingFields(item: BatchItem, replaced: Values): Field[] {
  const left = leftoversOf(item).flatMap(({ field }) => field ?? []);
  return left.length > 0 ? left : (Object.keys(replaced) as Field[]);
}

/**
 * A batch from 0.1.0 did not store all the values that it wrote. If the fingerprint still matches, the current values
 * are those.
 */
function writtenValues(current: ProductDraft, item: BatchItem, fields: Field[]): Values {
  const written = JSON.parse(item.written) as Values;
  if (fields.every((field) => field in written)) return written;
  const whole = filled(current, written);
  return productFingerprint(whole) === item.fingerprint ? whole : written;
}

/** Deleting a finish removes it from products, so remove it from these values too. */
function withoutDeletedFinishes(values: Values, { hasFinish }: Surroundings): Values {
  const kept = { ...values };
  kept.finishIds &&= kept.finishIds.filter(hasFinish);
  kept.photos &&= kept.photos.map(({ fileId, finishId }) => ({
    fileId,
    finishId: finishId !== null && hasFinish(finishId) ? finishId : null,
  }));
  return kept;
}

function obstacleTo(field: Field, old: Values, productId: number, around: Surroundings): LeftBecause | null {
  if (field === "categoryId" && old.categoryId && !around.hasCategory(old.categoryId)) return "categoryGone";
  if (field === "code" && old.code && !around.isCodeFree(old.code, productId)) return "codeTaken";
  if (field === "photos" && old.photos?.some(({ fileId }) => !around.hasFile(fileId))) return "photoGone";
  return null;
}

function copy(field: Field, from: Values, to: Record<Field, unknown>): void {
  to[field] = from[field];
}
