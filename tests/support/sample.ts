import { cpSync, readdirSync, truncateSync, writeFileSync } from "node:fs";
import path from "node:path";
import sharp from "sharp";

/** The sample content with five small pictures for all its photos, and only the start of each video. It loads at once. */
export async function tinySample(folder: string) {
  cpSync("database/sample", folder, { recursive: true });
  for (const [index, name] of readdirSync(path.join(folder, "photos")).entries()) {
    const background = { r: (index % 5) * 50, g: 120, b: 80 };
    const picture = sharp({ create: { width: 40, height: 30, channels: 3, background } }).png();
    writeFileSync(path.join(folder, "photos", name), await picture.toBuffer());
  }
  for (const name of readdirSync(path.join(folder, "videos")))
    truncateSync(path.join(folder, "videos", name), 256);
  return folder;
}
