import { existsSync } from "node:fs";
import path from "node:path";
import sharp, { type Sharp } from "sharp";
import type { Logo } from "~/features/settings/site";
import type { Picture } from "~/lib/picture";
import type { App } from "~/platform/app.server";
import { findMaster } from "~/platform/files/master.server";
import { logError } from "~/platform/log.server";
import type { QuoteDocumentLine } from "~/features/sales/quote-document/document";
import { COLOR } from "./sheet.server";

// Above 300 dpi at the size that they are printed in.
const PHOTO_PIXELS = 192;
const LOGO_PIXELS = 800;

/** By picture id. They are data addresses, which pdfkit embeds once however many lines show them. */
export type Photos = Map<string, string | null>;

export async function photosOf(app: App, lines: QuoteDocumentLine[]): Promise<Photos> {
  const photos: Photos = new Map();
  for (const { picture } of lines) {
    if (!picture || photos.has(picture.id)) continue;
    const tile = open(app, picture, PHOTO_PIXELS)
      .flatten({ background: COLOR.tile })
      .resize(PHOTO_PIXELS, PHOTO_PIXELS, { fit: "contain", background: COLOR.tile });
    photos.set(picture.id, await encoded(tile, "jpeg"));
  }
  return photos;
}

export function logoOf(app: App, { picture, isLight }: Logo): Promise<string | null> {
  const background = isLight ? COLOR.deep : COLOR.white;
  return encoded(open(app, picture, LOGO_PIXELS).flatten({ background }), "png");
}

/** A size that has been made already is quicker to read than the master. */
function open(app: App, { id, width, widths }: Picture, minWidth: number): Sharp {
  const folder = path.join(app.uploadsDir, id);
  const size = path.join(folder, `${widths.find((each) => each >= minWidth) ?? width}.webp`);
  return sharp(existsSync(size) ? size : (findMaster(folder, width) ?? size));
}

/** A PDF takes no WebP. A lost file costs the offer its picture, and no more. */
async function encoded(image: Sharp, format: "jpeg" | "png"): Promise<string | null> {
  try {
    return `data:image/${format};base64,${(await image.toFormat(format).toBuffer()).toString("base64")}`;
  } catch (error) {
    logError(error);
    return null;
  }
}
