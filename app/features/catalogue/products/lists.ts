import type { ProductDraft, SpecificationValue } from "./product";

/** A draft with its sets as they will be read back, so that equal drafts compare equal. */
export function withSortedSets(draft: ProductDraft): ProductDraft {
  const { categoryId, otherCategoryIds, specifications } = draft;
  if (otherCategoryIds.length + specifications.length === 0) return draft;
  return {
    ...draft,
    otherCategoryIds: sortedIds(otherCategoryIds).filter((id) => id !== categoryId),
    specifications: sortedValues(specifications),
  };
}

export function sortedIds(ids: number[]): number[] {
  return [...new Set(ids)].sort((a, b) => a - b);
}

export function sortedValues(values: SpecificationValue[]): SpecificationValue[] {
  return values
    .map(({ specificationId, value }) => ({ specificationId, value }))
    .sort(compareValues)
    .filter((each, index, all) => index === 0 || compareValues(each, all[index - 1] ?? each) !== 0);
}

function compareValues(a: SpecificationValue, b: SpecificationValue): number {
  return a.specificationId - b.specificationId || Number(a.value > b.value) - Number(a.value < b.value);
}
