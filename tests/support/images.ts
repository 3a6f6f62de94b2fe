import { readFileSync } from "node:fs";
import sharp from "sharp";

export const QUADRANTS = {
  red: [220, 30, 30],
  green: [30, 180, 30],
  blue: [30, 30, 220],
  yellow: [230, 230, 30],
};

export const UPRIGHT = Object.keys(QUADRANTS);

/** Four coloured quarters, so that any turn or mirroring shows. */
function quartered(width: number, height: number) {
  const raw = { width: 2, height: 2, channels: 3 } as const;
  return sharp(Buffer.from(Object.values(QUADRANTS).flat()), { raw }).resize(width, height, {
    fit: "fill",
    kernel: "nearest",
  });
}

/** The colours of an image's quarters, left to right and top to bottom, as its pixels are stored. */
export async function quartersOf(image: Buffer | string) {
  const pixels = await sharp(image).removeAlpha().resize(8, 8, { fit: "fill" }).raw().toBuffer();
  return [9, 14, 49, 54].map((at) => {
    const distance = (colour: number[]) =>
      Math.hypot(...colour.map((value, channel) => value - pixels[at * 3 + channel]!));
    return Object.entries(QUADRANTS).sort(([, a], [, b]) => distance(a) - distance(b))[0]![0];
  });
}

/** As a phone saves it: pixels on their side, an orientation tag to undo that, and a location. */
export async function phonePhoto(orientation: 5 | 6 = 6, width = 900, height = 1200) {
  const upright = await quartered(width, height).png().toBuffer();
  const turned = await sharp(upright).rotate(270).png().toBuffer();
  return sharp(turned)
    .flip(orientation === 5)
    .withExif({ IFD0: { Make: "Telefon" }, IFD3: { GPSLatitudeRef: "N", GPSLatitude: "41/1 0/1 0/1" } })
    .withMetadata({ orientation })
    .jpeg()
    .toBuffer();
}

/** Each shade is a different file. */
export function plainPng(shade: number, alpha = 1) {
  return sharp({
    create: { width: 200, height: 150, channels: 4, background: { r: shade, g: 120, b: 80, alpha } },
  })
    .png()
    .toBuffer();
}

export async function animatedGif() {
  return sharp(await Promise.all([0, 120, 240].map((shade) => plainPng(shade))), { join: { animated: true } })
    .gif({ delay: 100 })
    .toBuffer();
}

/** The four quarters in Display P3, stored on their side as an iPhone's are. The colours are a profile, or only named. */
export function heicPhoto(name: "turned-p3-profile" | "p3-by-name") {
  return readFileSync(new URL(`../fixtures/photos/${name}.heic`, import.meta.url));
}

/** The first box of an iPhone's HEIC file, and nothing after it. */
export function damagedHeic() {
  return Buffer.concat([Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic", "latin1"), Buffer.alloc(2000)]);
}

/** A small picture, as a file field takes it. */
export async function pngUpload(shade: number, name = "a.png") {
  return { name, mimeType: "image/png", buffer: await plainPng(shade) };
}
