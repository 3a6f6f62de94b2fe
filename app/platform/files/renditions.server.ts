import { writeFile } from "node:fs/promises";
import path from "node:path";
import type { Sharp, SharpOptions } from "sharp";
import { oneAtATime } from "~/lib/one-at-a-time";
import type { Picture } from "~/lib/picture";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";

const SMALLER_WIDTHS = [160, 320, 480, 800, 1200];
const MAX_WIDTH = 1920;
const MAX_HEIGHT = 2560;
// Above the 200 megapixels of the largest phone sensors; an animation counts all its frames.
const MAX_PIXELS = 210_000_000;

// Phones write JPEGs with harmless faults, which the default level would refuse.
const AS_UPLOADED: SharpOptions = {
  animated: true,
  autoOrient: true,
  failOn: "truncated",
  limitInputPixels: MAX_PIXELS,
};

// sharp shares Node's four worker threads with the file reads and the compression that serve pages.
const inTurn = oneAtATime();

export type Size = Omit<Picture, "id">;

/** The upright size that an image will be kept in. */
export async function measureImage(file: string): Promise<Size> {
  const image = await openImage(file, { limitInputPixels: false });
  const metadata = await decoded(image.metadata());
  const { width, height } = metadata.autoOrient;
  if (width * height * (metadata.pages ?? 1) > MAX_PIXELS) throw new Refusal(t("admin:images.tooManyPixels"));

  const scale = Math.min(1, MAX_WIDTH / width, MAX_HEIGHT / height);
  const largest = Math.max(1, Math.round(width * scale));
  return {
    width: largest,
    height: Math.max(1, Math.round(height * scale)),
    widths: [...SMALLER_WIDTHS.filter((smaller) => smaller < largest), largest],
  };
}

/** Writes `<width>.webp` for each width, upright and without metadata. */
export function writeRenditions(file: string, size: Size, folder: string): Promise<void> {
  return inTurn(async () => {
    for (const width of size.widths) {
      const image = await openImage(file, AS_UPLOADED);
      const bytes = await decoded(image.resize({ width }).webp({ quality: 82 }).toBuffer());
      await writeFile(path.join(folder, `${width}.webp`), bytes, { flush: true });
    }
  });
}

const DERIVED = {
  // Small enough for WhatsApp, which shows no preview of a large file. A transparent ground becomes the tile's colour.
  "preview.jpg": (image: Sharp): Sharp =>
    image
      .resize({ width: 1200, height: 900, fit: "inside", withoutEnlargement: true })
      .flatten({ background: "#eeebe5" })
      .jpeg({ quality: 78 }),
  // Home screens and search results want a square PNG.
  "icon.png": (image: Sharp): Sharp =>
    image.resize(192, 192, { fit: "contain", background: "transparent" }).png(),
};

export type DerivedName = keyof typeof DERIVED;

export function renderDerived(file: string, name: DerivedName): Promise<Buffer> {
  return inTurn(async () => DERIVED[name](await openImage(file)).toBuffer());
}

/** libvips is loaded only now, because it takes memory and a site may run for weeks without a new picture. */
async function openImage(file: string, options?: SharpOptions): Promise<Sharp> {
  const { default: sharp } = await import("sharp");
  // Each file is read once, so its cache would only hold memory and open files.
  sharp.cache(false);
  return sharp(file, options);
}

async function decoded<Result>(work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch {
    throw new Refusal(t("admin:images.damaged"));
  }
}
