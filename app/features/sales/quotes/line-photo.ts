import type { ProductPhoto } from "~/features/catalogue/products/product";

/** The variant's own photo, else one of a chosen finish, else the product's first. */
export function linePhotoId(
  photos: ProductPhoto[],
  variant: { photoId: string | null } | undefined,
  finishes: { id: number }[],
): string | null {
  const pictured = photos.find(({ finishId }) => finishes.some(({ id }) => id === finishId));
  return variant?.photoId ?? (pictured ?? photos[0])?.fileId ?? null;
}
