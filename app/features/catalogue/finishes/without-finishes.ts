import type { ProductDraft } from "~/features/catalogue/products/product";

/** They leave the photos and variants too, which would otherwise bring them back. */
export function withoutFinishes(draft: ProductDraft, ids: number[]): ProductDraft {
  const stays = (id: number | null): boolean => id === null || !ids.includes(id);
  return {
    ...draft,
    finishIds: draft.finishIds.filter(stays),
    photos: draft.photos.map((photo) => (stays(photo.finishId) ? photo : { ...photo, finishId: null })),
    variants: draft.variants.map((variant) => ({ ...variant, finishIds: variant.finishIds.filter(stays) })),
  };
}
