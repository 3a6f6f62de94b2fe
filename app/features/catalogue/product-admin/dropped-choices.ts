import type { Finish } from "~/features/catalogue/finishes/finish";
import type { ProductDraft } from "~/features/catalogue/products/product";
import { excerpt } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";

/**
 * A finish that was unticked leaves the product's photos and variants too, or they would bring it back. A photo that
 * was removed leaves its variants.
 */
export function withoutDropped(before: ProductDraft, draft: ProductDraft, library: Finish[]): ProductDraft {
  const dropped = new Set<number | null>(before.finishIds.filter((id) => !draft.finishIds.includes(id)));
  const removed = new Set<string | null>(before.photos.map(({ fileId }) => fileId));
  for (const { fileId } of draft.photos) removed.delete(fileId);
  assertNoneWidens(draft, dropped, library);
  return {
    ...draft,
    photos: draft.photos.map((photo) => (dropped.has(photo.finishId) ? { ...photo, finishId: null } : photo)),
    variants: draft.variants.map((variant) => ({
      ...variant,
      finishIds: variant.finishIds.filter((id) => !dropped.has(id)),
      photoId: removed.has(variant.photoId) ? null : variant.photoId,
    })),
  };
}

/** A variant that names no finish of a group comes in all of them, so it must not lose its last one. */
function assertNoneWidens(draft: ProductDraft, dropped: Set<number | null>, library: Finish[]): void {
  const offered = library.filter(({ id }) => draft.finishIds.includes(id));
  for (const group of new Set(offered.map((finish) => finish.group))) {
    const namedOf = (ids: number[]): Finish[] =>
      library.filter((finish) => finish.group === group && ids.includes(finish.id));
    const emptied = draft.variants.filter(({ finishIds }) => {
      const named = namedOf(finishIds);
      return named.length > 0 && named.every(({ id }) => dropped.has(id));
    });
    if (emptied.length === 0) continue;
    const finishes = namedOf(emptied.flatMap(({ finishIds }) => finishIds)).map(({ name }) => name);
    const message = t("admin:products.lastFinish", {
      variants: excerpt(emptied.map(({ options }) => options.join(" · ")).join(", "), 200),
      finishes: excerpt(finishes.join(", "), 200),
    });
    throw new Refusal(message, { field: "finishes" });
  }
}
