import type { SpecificationValue } from "~/features/catalogue/products/product";
import type { SpecificationKind } from "~/features/catalogue/specifications/specification";
import type { Part } from "./batch";
import { isSame } from "./contents.server";
import type { Surroundings } from "./surroundings";
import type { Verdict } from "./variant-undo.server";

/** What a batch did to one specification of a product. Each is undone by itself. */
export interface SpecificationChange {
  id: number;
  /** The kind that these values are of. */
  kind: SpecificationKind | undefined;
  old: string[];
  written: string[];
}

export function specificationChanges(
  before: SpecificationValue[],
  after: SpecificationValue[],
  kindOf: Surroundings["kindOf"],
): SpecificationChange[] | undefined {
  if (isSame(before, after)) return undefined;
  return [...new Set([...before, ...after].map(({ specificationId }) => specificationId))]
    .map((id) => ({ id, kind: kindOf(id), old: valuesOf(before, id), written: valuesOf(after, id) }))
    .filter(({ old, written }) => !isSame(old, written));
}

/** A deleted specification took its values with it, so nothing of it is left to undo. */
export function judgeSpecifications(
  current: SpecificationValue[],
  changes: SpecificationChange[],
  { kindOf }: Surroundings,
): Verdict[] {
  return changes.flatMap(({ id, kind, old, written }): Verdict[] => {
    const values = valuesOf(current, id);
    if (!kindOf(id) || isSame(values, old)) return [];
    const part = { field: "specifications", specificationId: id } as const;
    if (kindOf(id) !== kind && old.length > 0) return [{ ...part, reason: "kindChanged" }];
    return [{ ...part, reason: isSame(values, written) ? null : "edited" }];
  });
}

export function undoneSpecifications(
  current: SpecificationValue[],
  changes: SpecificationChange[],
  parts: Part[],
): SpecificationValue[] {
  const ids = new Set(parts.map(({ specificationId }) => specificationId));
  return [
    ...current.filter(({ specificationId }) => !ids.has(specificationId)),
    ...changes.flatMap(({ id, old }) =>
      ids.has(id) ? old.map((value) => ({ specificationId: id, value })) : [],
    ),
  ];
}

function valuesOf(values: SpecificationValue[], id: number): string[] {
  return values.filter(({ specificationId }) => specificationId === id).map(({ value }) => value);
}
