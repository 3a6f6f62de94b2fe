import { statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import path from "node:path";
import type { Metadata, SharpOptions } from "sharp";
import type { Picture } from "~/lib/picture";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";
import { decoders, openImage } from "./decoder.server";
import { decodeHeic } from "./heic.server";

const SMALLER_WIDTHS = [160, 320, 480, 800, 1200];
const MAX_WIDTH = 1920;
const MAX_HEIGHT = 2560;
// Above the 200 megapixels of the largest phone sensors; an animation counts all its frames.
const MAX_PIXELS = 210_000_000;
// Phones save HEIC at up to 50 megapixels.
const MAX_HEIC_PIXELS = 52_000_000;
// Room for a progressive JPEG from a 50-megapixel phone, or for any image of 4000 by 4000.
const MAX_DECODER_BYTES = 160_000_000;

// About what libvips holds of a PNG while it shrinks it.
const STRIP_ROWS = 2000;

const OPAQUE_MASTER = "master.jpg";
const OTHER_MASTER = "master.webp";

// Phones write JPEGs with harmless faults, which the default level would refuse.
const AS_UPLOADED: SharpOptions = {
  animated: true,
  autoOrient: true,
  failOn: "truncated",
  limitInputPixels: MAX_PIXELS,
};

export interface Measured {
  /** The stored size, after EXIF rotation. */
  size: Omit<Picture, "id">;
  /** It is neither transparent nor animated. */
  fitsJpeg: boolean;
  /** 8-bit RGB like the master, so its ICC profile can be kept. */
  isRgb: boolean;
  isHeic: boolean;
}

/** Reads the header only. */
export async function measureImage(file: string): Promise<Measured> {
  const image = await openImage(file, { limitInputPixels: false });
  const metadata = await decoded(image.metadata());
  const { width, height } = metadata.autoOrient;
  const isHeic = metadata.format === "heif";
  const frames = isHeic ? 1 : (metadata.pages ?? 1);
  const isTooLarge = isHeic
    ? width * height > MAX_HEIC_PIXELS
    : width * height * frames > MAX_PIXELS || decoderBytes(metadata) > MAX_DECODER_BYTES;
  if (isTooLarge) throw new Refusal(t("admin:images.tooManyPixels"));

  const scale = Math.min(1, MAX_WIDTH / width, MAX_HEIGHT / height);
  const largest = Math.max(1, Math.round(width * scale));
  return {
    size: {
      width: largest,
      height: Math.max(1, Math.round(height * scale)),
      widths: [...SMALLER_WIDTHS.filter((smaller) => smaller < largest), largest],
    },
    fitsJpeg: !metadata.hasAlpha && frames === 1,
    isRgb: isHeic || metadata.space === "srgb",
    isHeic,
  };
}

/** Roughly what decoding holds in memory. Only a baseline JPEG and a plain PNG are read a strip at a time. */
function decoderBytes(metadata: Metadata): number {
  const { format, width, height, channels, depth, isProgressive, chromaSubsampling, pages = 1 } = metadata;
  if (format === "jpeg") {
    // Two bytes for each sample, and subsampling halves their number.
    return isProgressive ? width * height * channels * (chromaSubsampling === "4:2:0" ? 1 : 2) : 0;
  }
  if (format === "png") {
    const rows = isProgressive ? height : Math.min(height, STRIP_ROWS);
    return width * rows * channels * (depth === "ushort" ? 2 : 1);
  }
  // Four channels, and twice where frames are drawn on a canvas.
  return width * height * (format === "gif" || pages > 1 ? 8 : 4);
}

/** The one time that an upload is decoded. The master is upright, and has no metadata but its colour profile. */
export async function writeMaster(
  file: string,
  { size, fitsJpeg, isRgb, isHeic }: Measured,
  folder: string,
): Promise<void> {
  const source = isHeic ? await decoded(decodeHeic(file, size)) : file;
  const bytes = await decoders(async () => {
    const image = (await openImage(source, AS_UPLOADED)).resize(size.width, size.height, { fit: "fill" });
    // Converting every pixel of an iPhone's photo to sRGB would triple the work. Each rendition converts its own.
    if (isRgb) image.keepIccProfile();
    // Fast to encode, at a quality high enough to be compressed again for each size.
    const master = fitsJpeg
      ? image.jpeg({ quality: 92, optimiseCoding: false })
      : image.webp({ quality: 92, effort: 0 });
    return decoded(master.toBuffer());
  });
  await writeFile(path.join(folder, fitsJpeg ? OPAQUE_MASTER : OTHER_MASTER), bytes, { flush: true });
}

/**
 * The file that a picture's sizes are made from. Pictures stored by 0.1.0 have no master, so their largest size is
 * used.
 */
export function findMaster(folder: string, width: number): string | undefined {
  return [OPAQUE_MASTER, OTHER_MASTER, `${width}.webp`]
    .map((name) => path.join(folder, name))
    .find((file) => statSync(file, { throwIfNoEntry: false })?.size);
}

async function decoded<Result>(work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch {
    throw new Refusal(t("admin:images.damaged"));
  }
}
