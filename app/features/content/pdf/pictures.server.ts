import { existsSync } from "node:fs";
import path from "node:path";
import sharp, { type Sharp } from "sharp";
import type { Logo } from "~/features/settings/site";
import type { Picture } from "~/lib/picture";
import type { App } from "~/platform/app.server";
import { findMaster } from "~/platform/files/master.server";
import { logError } from "~/platform/log.server";
import { COLOR } from "./sheet.server";

const LOGO_PIXELS = 800;

/** The whole photo in a square. It is a data address, which pdfkit embeds once however often it is shown. */
export function tileOf(app: App, picture: Picture, pixels: number): Promise<string | null> {
  const tile = open(app, picture, pixels)
    .flatten({ background: COLOR.tile })
    .resize(pixels, pixels, { fit: "contain", background: COLOR.tile });
  return encoded(tile, "jpeg");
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

/** A PDF takes no WebP. A lost file costs the document its picture, and no more. */
async function encoded(image: Sharp, format: "jpeg" | "png"): Promise<string | null> {
  try {
    return `data:image/${format};base64,${(await image.toFormat(format).toBuffer()).toString("base64")}`;
  } catch (error) {
    logError(error);
    return null;
  }
}
