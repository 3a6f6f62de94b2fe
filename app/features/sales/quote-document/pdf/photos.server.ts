import { tileOf } from "~/features/content/pdf/pictures.server";
import type { QuoteDocumentLine } from "~/features/sales/quote-document/document";
import type { App } from "~/platform/app.server";

// Above 300 dpi at the size that they are printed in.
const PHOTO_PIXELS = 192;

/** By picture id. */
export type Photos = Map<string, string | null>;

export async function photosOf(app: App, lines: QuoteDocumentLine[]): Promise<Photos> {
  const photos: Photos = new Map();
  for (const { picture } of lines) {
    if (picture && !photos.has(picture.id)) photos.set(picture.id, await tileOf(app, picture, PHOTO_PIXELS));
  }
  return photos;
}
