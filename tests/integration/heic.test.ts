import { writeFileSync } from "node:fs";
import path from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { listUploads } from "~/platform/backup/layout.server";
import { storeImage } from "~/platform/files/images.server";
import { openTestApp } from "../support/app";
import { heicPhoto, QUADRANTS } from "../support/images";

function store(bytes: Buffer) {
  const { app, dataDir } = openTestApp();
  const file = path.join(dataDir, "IMG_1.jpg");
  writeFileSync(file, bytes);
  return { app, dataDir, stored: storeImage(app, file, "photo") };
}

test.each(["turned-p3-profile", "p3-by-name"] as const)(
  "%s.heic comes out upright and in its true colours",
  async (name) => {
    const { app, stored } = store(heicPhoto(name));
    const { id, width, height } = await stored;
    expect([width, height]).toEqual([240, 320]);

    const master = path.join(app.uploadsDir, id, "master.jpg");
    expect((await sharp(master).metadata()).exif).toBeUndefined();
    const pixels = await sharp(master).resize(8, 8, { fit: "fill", kernel: "nearest" }).raw().toBuffer();
    const shown = [9, 14, 49, 54].flatMap((at) => [...pixels.subarray(at * 3, at * 3 + 3)]);
    // Read as sRGB, the green would be off by more than 50.
    const errors = Object.values(QUADRANTS)
      .flat()
      .map((value, index) => Math.abs(value - shown[index]!));
    expect(Math.max(...errors)).toBeLessThan(12);
  },
);

test("one that is cut short, or claims too many pixels, is refused and leaves nothing", async () => {
  const huge = heicPhoto("p3-by-name");
  huge.writeUInt32BE(9000, huge.indexOf("ispe") + 8);
  huge.writeUInt32BE(9000, huge.indexOf("ispe") + 12);
  for (const [bytes, message] of [
    [heicPhoto("p3-by-name").subarray(0, huge.indexOf("mdat") + 60), /bozuk/],
    [huge, /piksel|çözünürlü/],
  ] as const) {
    const { dataDir, stored } = store(bytes);
    await expect(stored).rejects.toThrow(message);
    expect(listUploads(dataDir)).toEqual([]);
  }
});
