import path from "node:path";
import sharp from "sharp";
import type { App } from "~/platform/app.server";
import { findPictures } from "~/platform/files/images.server";

const SIZE = 192;

/** Images are stored as WebP in any shape, but home screens and search results want a square PNG. */
export async function renderFavicon(app: App, imageId: string): Promise<Buffer | null> {
  const picture = (await findPictures(app.db.read, [imageId])).get(imageId);
  if (!picture) return null;
  const width = picture.widths.find((candidate) => candidate >= SIZE) ?? picture.width;
  return sharp(path.join(app.uploadsDir, picture.id, `${width}.webp`))
    .resize(SIZE, SIZE, { fit: "contain", background: "transparent" })
    .png()
    .toBuffer();
}
