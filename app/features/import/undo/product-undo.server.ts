import { AMOUNT_FIELDS } from "~/features/catalogue/products/amounts";
import { withSortedSets } from "~/features/catalogue/products/lists";
import type { ProductDraft } from "~/features/catalogue/products/product";
import { PLAIN_FIELDS } from "~/features/catalogue/products/variant";
import { settledDraft } from "~/features/catalogue/products/variant-summary";
import { filled } from "~/lib/records";
import type { BatchItem, Field, LeftBecause, Leftover, Part } from "./batch";
import { clashesIn, type Attempt } from "./clashes.server";
import { isSame, leftoversOf, productFingerprint } from "./contents.server";
import { amountsMark, type PreviousProduct, type VariantChanges } from "./previous.server";
import { judgeSpecifications, undoneSpecifications } from "./specification-undo.server";
import type { Surroundings } from "./surroundings";
import { judgeVariants, undoneVariants, withStandingFinishes, type Verdict } from "./variant-undo.server";

type Values = Partial<ProductDraft>;

export interface ProductUndo {
  draft: ProductDraft;
  restored: Part[];
  left: Leftover[];
}

/** Gives each field that still holds what the batch wrote its old value, and drops the variants that it added. */
export function undoProduct(
  current: ProductDraft,
  item: BatchItem,
  previous: PreviousProduct,
  around: Surroundings,
): ProductUndo {
  const isPending = pendingIn(item);
  const fields = (Object.keys(previous.changed) as Field[]).filter((field) => isPending({ field }));
  const old = withoutDeleted(previous.changed, around);
  const written = withoutDeleted(writtenValues(current, item, fields), around);
  const changes = previous.variants && withStandingFinishes(previous.variants, around);

  const judgeField = (field: Field): Verdict[] => {
    if (current.variants.length > 0 && isOwn(field)) return [{ field, reason: "hasVariants" }];
    if (isSame(current[field], old[field])) return [];
    if (!(field in written)) return [{ field, reason: "unknown" }];
    const isUntouched =
      isSame(current[field], written[field]) &&
      (field !== "currency" || amountsMark(current) === previous.amounts);
    return [{ field, reason: isUntouched ? obstacleTo(field, old, item.subjectId, around) : "edited" }];
  };
  const verdicts = [
    ...fields.flatMap(judgeField),
    ...judgeSpecifications(current.specifications, previous.specifications ?? [], around).filter(isPending),
    ...(changes ? judgeVariants(current, item.subjectId, changes, around).filter(isPending) : []),
  ];
  const left = verdicts.flatMap(({ reason, ...part }) => (reason ? { ...part, reason } : []));
  let restored: Part[] = verdicts.flatMap(({ reason, ...part }) => (reason ? [] : part));

  const found = filled<ProductDraft>({ ...current, priceHidden: true }, written, old, changes?.plain ?? {});
  let draft = current;
  while (restored.length > 0) {
    const attempt = undone(current, old, changes, restored);
    const held =
      mixedCurrencies(attempt.currency === (previous.currency ?? "TRY"), restored, left) ??
      heldBack({ current, draft: attempt, found, changes }, restored);
    if (!held) {
      const specifications = undoneSpecifications(
        current.specifications,
        previous.specifications ?? [],
        restored,
      );
      draft = settledDraft(withSortedSets({ ...attempt, specifications }));
      break;
    }
    left.push(...held.parts.map((part) => ({ ...part, reason: held.reason })));
    restored = restored.filter((part) => !held.parts.includes(part));
  }

  if (changes?.plain) {
    const { plain } = changes;
    const differing = PLAIN_FIELDS.filter((field) => current[field] !== plain[field]).map((field) => ({
      field,
    }));
    const price: Leftover = { field: "priceKurus", reason: "hasVariants" };
    if (draft.variants.length > 0) left.push(...[price].filter(isPending));
    else if (current.variants.length > 0) restored.push(...differing);
    else left.push(...differing.filter(isPending).map((part): Leftover => ({ ...part, reason: "edited" })));
  }
  return { draft, restored, left };
}

/** Whether a product that the batch created is as it left it, but for what deleting a collection or the like took. */
export function isAsCreated(current: ProductDraft, item: BatchItem, around: Surroundings): boolean {
  const written = JSON.parse(item.written) as Values;
  const standing = withoutDeleted(written, around);
  const isKept = (Object.keys(written) as Field[]).every((field) => isSame(current[field], standing[field]));
  return isKept && productFingerprint(filled(current, written)) === item.fingerprint;
}

function isOwn(field: Field): boolean {
  return PLAIN_FIELDS.some((own) => own === field);
}

/** After a partial undo only the leftovers are still to undo, so that a restored part is not reverted twice. */
function pendingIn(item: BatchItem): (part: Part) => boolean {
  const keyOf = ({ field, variant, specificationId }: Part): string =>
    variant ? `${variant.id} ${variant.field}` : `${field} ${specificationId}`;
  const left = new Set(leftoversOf(item).flatMap((part) => (part.field ? keyOf(part) : [])));
  return (part) => left.size === 0 || left.has(keyOf(part));
}

function undone(
  current: ProductDraft,
  old: Values,
  changes: VariantChanges | undefined,
  parts: Part[],
): ProductDraft {
  const draft = { ...current };
  for (const { field, variant } of parts) if (field && field in old && !variant) copy(field, old, draft);
  if (!changes || current.variants.length === 0) return draft;
  draft.variants = undoneVariants(current.variants, changes, parts);
  return draft.variants.length === 0 ? { ...draft, ...changes.plain } : draft;
}

/** Old amounts go back only into their own currency, and an old currency only with all of its amounts. */
function mixedCurrencies(
  isOldCurrency: boolean,
  restored: Part[],
  left: Part[],
): ReturnType<typeof heldBack> {
  const isAmount = ({ field, variant }: Part): boolean =>
    variant?.field === null || AMOUNT_FIELDS.some((each) => each === (variant?.field ?? field));
  const parts = restored.filter((part) =>
    isOldCurrency ? part.field === "currency" && left.some(isAmount) : isAmount(part),
  );
  return parts.length > 0 ? { parts, reason: "priceClash" } : null;
}

/** The first clash that leaving some of these parts as they are could settle. */
function heldBack(attempt: Attempt, restored: Part[]): { parts: Part[]; reason: LeftBecause } | null {
  for (const [reason, isInvolved] of clashesIn(attempt)) {
    const parts = restored.filter(isInvolved);
    if (parts.length > 0) return { parts, reason };
  }
  return null;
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

/** Deleting a finish, a collection or the like removes it from products, so remove it from these values too. */
function withoutDeleted(
  values: Values,
  { hasFinish, hasCategory, hasCollection, kindOf }: Surroundings,
): Values {
  const kept = { ...values };
  if (kept.collectionId && !hasCollection(kept.collectionId)) kept.collectionId = null;
  kept.otherCategoryIds &&= kept.otherCategoryIds.filter(hasCategory);
  kept.specifications &&= kept.specifications.filter(({ specificationId }) => kindOf(specificationId));
  kept.finishIds &&= kept.finishIds.filter(hasFinish);
  kept.photos &&= kept.photos.map(({ fileId, finishId }) => ({
    fileId,
    finishId: finishId !== null && hasFinish(finishId) ? finishId : null,
  }));
  return kept;
}

function obstacleTo(field: Field, old: Values, productId: number, around: Surroundings): LeftBecause | null {
  if (field === "currency" && old.currency && !around.hasRate(old.currency)) return "rateGone";
  if (field === "categoryId" && old.categoryId && !around.hasCategory(old.categoryId)) return "categoryGone";
  if (field === "code" && old.code && !around.isCodeFree(old.code, productId)) return "codeTaken";
  if (field === "photos" && old.photos?.some(({ fileId }) => !around.hasFile(fileId))) return "photoGone";
  if (field === "documents" && old.documents?.some(({ fileId }) => !around.hasFile(fileId)))
    return "documentGone";
  return null;
}

function copy(field: Field, from: Values, to: Record<Field, unknown>): void {
  to[field] = from[field];
}
