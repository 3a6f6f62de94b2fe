/** Tried in turn. A PNG of the last one's size is under 5 MB however little it compresses. */
const LONG_SIDES = [2560, 1920, 1440, 1080];

/** The file itself when the browser cannot redraw it within `maxBytes`, or when that would stop an animation. */
export async function scaledDown(file: File, maxBytes: number): Promise<Blob> {
  if (file.type === "image/gif") return file;
  try {
    const bitmap = await createImageBitmap(file);
    for (const longSide of LONG_SIDES) {
      const scaled = await redraw(bitmap, longSide);
      if (scaled.size <= maxBytes) return scaled;
    }
    return file;
  } catch {
    return file;
  }
}

/** JPEG and PNG are all that every browser writes: Safari gives a PNG when it is asked for WebP. */
function redraw(bitmap: ImageBitmap, longSide: number): Promise<Blob> {
  const scale = Math.min(1, longSide / Math.max(bitmap.width, bitmap.height));
  const canvas = new OffscreenCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  const context = canvas.getContext("2d");
  if (!context) throw new Error("The canvas has no context");
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
  // JPEG would turn a transparent ground black.
  return canvas.convertToBlob({ type: isOpaque(data) ? "image/jpeg" : "image/png", quality: 0.9 });
}

function isOpaque(pixels: Uint8ClampedArray): boolean {
  for (let alpha = 3; alpha < pixels.length; alpha += 4) if (pixels[alpha] !== 255) return false;
  return true;
}
