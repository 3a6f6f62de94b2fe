import type { ProductDraft, Variant } from "~/features/catalogue/products/product";
import { groupBy } from "~/lib/collections";
import type { Leftover, LeftBecause, Part, VariantKey } from "./batch";
import { isSame, variantFingerprint } from "./contents.server";
import { keysOf, type VariantChanges } from "./previous.server";
import type { Surroundings } from "./surroundings";

/** A part that is not as it was before the batch. Without a reason, nothing keeps it from being put back. */
export type Verdict = Part & { reason: Leftover["reason"] | null };

export function judgeVariants(
  current: ProductDraft,
  productId: number,
  { added, changed }: VariantChanges,
  around: Surroundings,
): Verdict[] {
  const standing = new Map(current.variants.map((variant) => [variant.id, variant]));
  const verdicts: Verdict[] = [];
  const add = (id: number, field: VariantKey | null, reason: LeftBecause | null): void =>
    void verdicts.push({ field: "variants", variant: { id, field }, reason });

  for (const { id, old, written } of changed) {
    const variant = standing.get(id);
    if (!variant) {
      add(id, null, "deleted");
      continue;
    }
    for (const field of keysOf(old)) {
      if (isSame(variant[field], old[field])) continue;
      if (!isSame(variant[field], written[field])) add(id, field, "edited");
      else if (field === "code" && !around.isCodeFree(old.code ?? "", productId)) add(id, field, "codeTaken");
      else if (field === "photoId" && old.photoId && !around.hasFile(old.photoId))
        add(id, field, "photoGone");
      else add(id, field, null);
    }
  }
  for (const { id, fingerprint } of added) {
    const variant = standing.get(id);
    if (!variant) continue;
    if (around.isVariantHeld(id)) add(id, null, "inUse");
    else add(id, null, variantFingerprint(variant) === fingerprint ? null : "edited");
  }
  return verdicts;
}

/** Without the variants that `parts` name whole, and with the old values of the fields that they name. */
export function undoneVariants(variants: Variant[], { changed }: VariantChanges, parts: Part[]): Variant[] {
  const partsOf = groupBy(parts, ({ variant }) => variant?.id ?? 0);
  const oldOf = new Map(changed.map(({ id, old }) => [id, old]));
  return variants.flatMap((variant) => {
    const id = variant.id ?? 0;
    const undone: Record<VariantKey, unknown> = { ...variant };
    for (const part of partsOf(id)) {
      const field = part.variant?.field;
      if (!field) return [];
      undone[field] = oldOf.get(id)?.[field];
    }
    return undone as Variant;
  });
}

/** Deleting a finish removes it from variants, so remove it from these values too. */
export function withStandingFinishes(changes: VariantChanges, { hasFinish }: Surroundings): VariantChanges {
  const kept = (values: Partial<Variant>): Partial<Variant> =>
    values.finishIds ? { ...values, finishIds: values.finishIds.filter(hasFinish) } : values;
  return {
    ...changes,
    changed: changes.changed.map((each) => ({ ...each, old: kept(each.old), written: kept(each.written) })),
  };
}
