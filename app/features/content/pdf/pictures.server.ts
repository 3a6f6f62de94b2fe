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
export function tileOf(app: App, picture: Picture, pixels: number, quality?: number): Promise<string | null> {
  return framedOf(app, picture, pixels, pixels, quality);
}

/** For a frame of these proportions. A scene fills it, and a product on its own is fitted whole. */
export async function framedOf(
  app: App,
  picture: Picture,
  width: number,
  height: number,
  quality = 80,
): Promise<string | null> {
  const isScene = picture.width / picture.height >= 1.25 && width !== height;
  const framed = open(
    app,
    picture,
    isScene ? Math.max(width, (height * picture.width) / picture.height) : Math.min(width, height),
  )
    .flatten({ background: COLOR.tile })
    .resize(width, height, { fit: isScene ? "cover" : "contain", background: COLOR.tile });
  return encoded(framed.jpeg({ quality }), "jpeg");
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
