import { openImage } from "./decoder.server";

/** The share of each side that is cut off. */
export interface Crop {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Crops an image and rotates it to the nearest 90°. Empty if it cannot be decoded. */
export async function cropImage(file: string, crop: Crop | null, degrees: number): Promise<Buffer> {
  try {
    const image = await openImage(file);
    const { width, height } = await image.metadata();
    if (crop) {
      const [left, top] = [Math.floor(width * crop.left), Math.floor(height * crop.top)];
      image.extract({
        left,
        top,
        width: Math.ceil(width * (1 - crop.right)) - left,
        height: Math.ceil(height * (1 - crop.bottom)) - top,
      });
    }
    return await image.rotate(Math.round(degrees / 90) * 90).toBuffer();
  } catch {
    return Buffer.alloc(0);
  }
}
