import { readFile, rename, writeFile } from "node:fs/promises";
import path from "node:path";
import pLimit from "p-limit";
import type { Sharp } from "sharp";
import type { Picture } from "~/lib/picture";
import type { App } from "~/platform/app.server";
import { logError } from "~/platform/log.server";
import { decoders, openImage } from "./decoder.server";
import { findMaster } from "./master.server";
import { withStagingPath } from "./store.server";

/** A few pages' worth of new pictures. */
export const MAX_WAITING = 100;

const STILLS = {
  // Small enough for WhatsApp, which shows no preview of a large file. Transparency is filled with the product tile's
  // colour.
  "preview.jpg": (image: Sharp): Sharp =>
    image
      .resize({ width: 1200, height: 900, fit: "inside", withoutEnlargement: true })
      .flatten({ background: "#eeebe5" })
      .jpeg({ quality: 78 }),
  // Home screens and search results want a square PNG.
  "icon.png": (image: Sharp): Sharp =>
    image.resize(192, 192, { fit: "contain", background: "transparent" }).png(),
};

/** A home screen's icon is opaque. `inset` leaves a margin, and `dark` does so for a light logo. */
export type IconStyle = "full" | "inset" | "dark";

/** A width, the name of a preview or an icon, or a home screen's icon. */
export type Rendition = number | keyof typeof STILLS | { style: IconStyle; size: number };

// A separate queue in front of `decoders`, so that an upload never waits behind a crawler's requests.
const requested = pLimit(decoders.concurrency);
const underWay = new Map<string, Promise<Buffer>>();

/** The response when the queue is full. Serving the master instead would stall pages. */
export const BUSY = { status: 503, headers: { "Retry-After": "30", "Cache-Control": "no-store" } };

/** Makes a rendition at its first request, and keeps it. Null when the picture has no such width, or no master. */
export async function renditionOf(
  app: App,
  picture: Picture,
  rendition: Rendition,
): Promise<Buffer | "busy" | null> {
  if (typeof rendition === "number" && !picture.widths.includes(rendition)) return null;
  const folder = path.join(app.uploadsDir, picture.id);
  const file = path.join(folder, fileNameOf(rendition));
  const kept = await readFile(file).catch(() => null);
  const known = kept ?? underWay.get(file);
  if (known) return known;

  const master = findMaster(folder, picture.width);
  if (!master) return null;
  if (requested.pendingCount >= MAX_WAITING) return "busy";
  const making = requested(() => decoders(() => render(master, rendition)))
    .then((bytes) => keep(app, file, bytes))
    .finally(() => underWay.delete(file));
  underWay.set(file, making);
  return making;
}

function fileNameOf(rendition: Rendition): string {
  if (typeof rendition === "object") return `home-${rendition.style}-${rendition.size}.png`;
  return typeof rendition === "number" ? `${rendition}.webp` : rendition;
}

function homeIcon(image: Sharp, style: IconStyle, size: number): Sharp {
  const background = style === "dark" ? "#1f1b16" : "#ffffff";
  const margin = style === "full" ? 0 : Math.round(size * 0.2);
  return image
    .flatten({ background })
    .resize(size - 2 * margin, size - 2 * margin, { fit: "contain", background })
    .extend({ top: margin, right: margin, bottom: margin, left: margin, background })
    .png();
}

async function render(master: string, rendition: Rendition): Promise<Buffer> {
  if (typeof rendition === "object")
    return homeIcon(await openImage(master), rendition.style, rendition.size).toBuffer();
  if (typeof rendition !== "number") return STILLS[rendition](await openImage(master)).toBuffer();
  const image = await openImage(master, { animated: true });
  return image.resize({ width: rendition }).webp({ quality: 82 }).toBuffer();
}

/** Returns the bytes, so that they can be served even if the disk write fails. */
async function keep(app: App, file: string, bytes: Buffer): Promise<Buffer> {
  await withStagingPath(app, async (draft) => {
    await writeFile(draft, bytes, { flush: true });
    await rename(draft, file);
  }).catch(logError);
  return bytes;
}
