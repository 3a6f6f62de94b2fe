import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { crc32 } from "node:zlib";
import sharp from "sharp";
import { expect, test, vi } from "vitest";
import { deleteProducts } from "~/features/catalogue/product-admin/commands.server";
import { logoOf, tileOf } from "~/features/content/pdf/pictures.server";
import { DAY } from "~/lib/dates";
import type { ImageKind, Picture } from "~/lib/picture";
import type { App } from "~/platform/app.server";
import { checkSite } from "~/platform/backup/check.server";
import { decoders, forEachPhoto } from "~/platform/files/decoder.server";
import { inspectImage, storeImage } from "~/platform/files/images.server";
import { MAX_WAITING, renditionOf, type Rendition } from "~/platform/files/renditions.server";
import { stagingFolder } from "~/platform/files/store.server";
import { sweepFiles } from "~/platform/files/sweeper.server";
import { actor, addCategory, addProduct, editProduct, openTestApp, storedProduct } from "../support/app";
import { tempFolder } from "../support/folders";
import { animatedGif, damagedHeic, phonePhoto, plainPng, quartersOf, UPRIGHT } from "../support/images";

function store(app: App, bytes: Buffer | string, name = "foto.jpg", kind: ImageKind = "photo") {
  const file = path.join(tempFolder(), name);
  writeFileSync(file, bytes);
  return storeImage(app, file, kind);
}

async function made(app: App, picture: Picture, rendition: Rendition) {
  const bytes = await renditionOf(app, picture, rendition);
  if (!Buffer.isBuffer(bytes)) throw new Error(`${JSON.stringify(rendition)} was not made.`);
  return bytes;
}

const renditions = (app: App, picture: Picture) =>
  Promise.all(picture.widths.map((width) => made(app, picture, width)));
const fileOf = (app: App, { id }: Picture, name = "") => path.join(app.uploadsDir, id, name);
const plain = (width: number, height: number) =>
  sharp({ create: { width, height, channels: 3, background: "#c83c28" } });

test.each([5, 6] as const)(
  "a JPEG with orientation %i is upright at every size, without its metadata",
  async (orientation) => {
    const { app } = openTestApp();
    const photo = await phonePhoto(orientation);
    expect(await sharp(photo).metadata()).toMatchObject({
      orientation,
      width: 1200,
      exif: expect.anything(),
    });

    const picture = await store(app, photo);
    expect(picture).toMatchObject({ width: 900, height: 1200, widths: [160, 320, 480, 800, 900] });
    for (const [index, file] of (await renditions(app, picture)).entries()) {
      const { format, width, height, exif, xmp, orientation: tag } = await sharp(file).metadata();
      expect({ format, width, exif, xmp, tag }).toEqual({ format: "webp", width: picture.widths[index] });
      expect(height / width).toBeCloseTo(4 / 3, 1);
      expect(await quartersOf(file)).toEqual(UPRIGHT);
    }
    expect(await sharp(fileOf(app, picture, "master.jpg")).metadata()).not.toHaveProperty("exif");
  },
);

test("a large photo is kept no wider than 1920", async () => {
  const { app } = openTestApp();
  expect(await store(app, await phonePhoto(6, 4000, 3000))).toMatchObject({ width: 1920, height: 1440 });
});

test("only the master is stored, and a size is made once, when it is asked for", async () => {
  const { app } = openTestApp();
  const picture = await store(app, await phonePhoto());
  expect(readdirSync(fileOf(app, picture))).toEqual(["master.jpg"]);
  expect(checkSite(app.config)).toEqual([]);

  const [first, second] = await Promise.all([made(app, picture, 320), made(app, picture, 320)]);
  expect(second).toBe(first);
  expect(await renditionOf(app, picture, 321)).toBeNull();
  expect(await renditionOf(app, picture, 1200)).toBeNull();
  expect(readdirSync(fileOf(app, picture))).toEqual(["320.webp", "master.jpg"]);
  expect(readFileSync(fileOf(app, picture, "320.webp"))).toEqual(first);

  writeFileSync(fileOf(app, picture, "160.webp"), "");
  expect(checkSite(app.config)).toMatchObject([
    { level: "problem", text: expect.stringContaining("160.webp") },
  ]);
  rmSync(fileOf(app, picture, "master.jpg"));
  expect(checkSite(app.config)).toMatchObject([
    { level: "problem", text: expect.stringContaining("master") },
  ]);
  expect(await renditionOf(app, picture, 480)).toBeNull();
});

test("a picture that 0.1.0 stored is whole without a master, and its largest size stands for one", async () => {
  const { app } = openTestApp();
  const picture = await store(app, await phonePhoto());
  await renditions(app, picture);
  for (const name of ["master.jpg", "160.webp"]) rmSync(fileOf(app, picture, name));
  expect(checkSite(app.config)).toEqual([]);
  for (const rendition of [160, "preview.jpg"] as const)
    expect(await quartersOf(await made(app, picture, rendition))).toEqual(UPRIGHT);
});

test("a size is served when the disk will not keep it", async () => {
  const { app } = openTestApp();
  const picture = await store(app, await phonePhoto());
  rmSync(stagingFolder(app), { recursive: true });
  writeFileSync(stagingFolder(app), "");
  expect(await quartersOf(await made(app, picture, 160))).toEqual(UPRIGHT);
  expect(readdirSync(fileOf(app, picture))).toEqual(["master.jpg"]);
});

test("past a limit of waiting sizes, no more are taken on", async () => {
  const { app } = openTestApp();
  const stored = await store(app, await plain(20, 20).jpeg().toBuffer());
  const picture = { ...stored, widths: Array.from({ length: MAX_WAITING + 5 }, (_, index) => index + 1) };
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  for (let slot = 0; slot < decoders.concurrency; slot++) void decoders(() => held);

  const early: unknown[] = [];
  const asked = picture.widths.map(async (width) => early.push(await renditionOf(app, picture, width)));
  await vi.waitFor(() => expect(early).toHaveLength(3)).finally(release);
  expect(early).toEqual(Array(3).fill("busy"));
  await Promise.all(asked);
  expect(early.filter((answer) => Buffer.isBuffer(answer))).toHaveLength(MAX_WAITING + 2);
});

test("a failure starts no more photos, and is thrown once those under way have ended", async () => {
  const ended: number[] = [];
  const work = forEachPhoto([0, 1, 2, 3, 4, 5], async (item) => {
    await sleep(item === 0 ? 0 : 5);
    if (item === 0) throw new Error("ENOSPC");
    ended.push(item);
  });
  await expect(work).rejects.toThrow("ENOSPC");
  expect(ended).toEqual([1, 2, 3]);
});

test.each([
  ["a Display P3 JPEG", () => plain(200, 150).withIccProfile("p3").jpeg()],
  ["a Display P3 PNG with transparency", () => plain(200, 150).ensureAlpha().withIccProfile("p3").png()],
  ["a CMYK JPEG", () => plain(200, 150).withIccProfile("cmyk").jpeg()],
])("%s keeps its colour in sRGB", async (_, image) => {
  const { app } = openTestApp();
  const picture = await store(app, await image().toBuffer());
  const size = sharp(await made(app, picture, 160));
  expect(await size.metadata()).toMatchObject({ space: "srgb", hasProfile: false });
  const [red = 0, green = 0] = await size.raw().toBuffer();
  expect(Math.hypot(red - 0xc8, green - 0x3c)).toBeLessThan(10);
});

test("a sliver of an image is kept within the greatest height", async () => {
  const { app } = openTestApp();
  const picture = await store(app, await plain(1, 20_000).png().toBuffer());
  expect(await sharp(await made(app, picture, 1)).metadata()).toMatchObject({ width: 1, height: 2560 });
});

test("an image that must be decoded whole is refused by its header when that takes too much memory", async () => {
  const { app } = openTestApp();
  const jpeg = async (progressive: boolean, width: number, height: number) => {
    const bytes = await plain(16, 16).jpeg({ progressive }).toBuffer();
    const frame = bytes.indexOf(Buffer.from([0xff, progressive ? 0xc2 : 0xc0]));
    bytes.writeUInt16BE(height, frame + 5);
    bytes.writeUInt16BE(width, frame + 7);
    return bytes;
  };
  const png = async (progressive: boolean, width: number, height: number) => {
    const bytes = await plain(16, 16).png({ progressive }).toBuffer();
    bytes.writeUInt32BE(width, 16);
    bytes.writeUInt32BE(height, 20);
    bytes.writeUInt32BE(crc32(bytes.subarray(12, 29)), 29);
    return bytes;
  };
  const webp = async (width: number, height: number) => {
    const bytes = await plain(16, 16).webp().toBuffer();
    bytes.writeUInt16LE(width, 26);
    bytes.writeUInt16LE(height, 28);
    return bytes;
  };
  const gif = async (width: number, height: number) => {
    const bytes = await plain(16, 16).gif().toBuffer();
    for (const at of [6, bytes.indexOf(Buffer.from([0x2c, 0, 0, 0, 0])) + 5]) {
      bytes.writeUInt16LE(width, at);
      bytes.writeUInt16LE(height, at + 2);
    }
    return bytes;
  };
  const inspect = (bytes: Buffer) => {
    const file = path.join(tempFolder(), "foto");
    writeFileSync(file, bytes);
    return inspectImage(file, "photo");
  };

  const tooLarge = [
    jpeg(true, 16_320, 12_240),
    png(true, 9000, 9000),
    png(false, 100_000, 2000),
    webp(9000, 9000),
    gif(6000, 6000),
  ];
  for (const bytes of tooLarge)
    await expect(store(app, await bytes)).rejects.toThrow("çözünürlüğü çok yüksek");
  const fitting = [
    jpeg(false, 16_320, 12_240),
    jpeg(true, 8160, 6120),
    png(false, 9000, 9000),
    webp(6000, 4000),
  ];
  for (const bytes of fitting) expect(await inspect(await bytes)).toMatchObject({ width: 1920 });
});

test("a transparent ground stays transparent", async () => {
  const { app } = openTestApp();
  for (const file of await renditions(app, await store(app, await plainPng(10, 0), "logo.png"))) {
    expect((await sharp(file).stats()).channels[3]?.max).toBe(0);
  }
});

test("a transparent ground is light where the format has no transparency: a link preview and the PDF", async () => {
  const { app } = openTestApp();
  const picture = await store(app, await plainPng(10, 0), "logo.png");
  const bytesOf = (address?: string | null) => Buffer.from(address!.split(",")[1]!, "base64");
  const flattened = [
    await made(app, picture, "preview.jpg"),
    bytesOf(await tileOf(app, picture, 192)),
    bytesOf(await logoOf(app, { picture, isLight: false })),
  ];
  for (const image of flattened) {
    const { channels } = await sharp(image).stats();
    expect(Math.min(...channels.map(({ min }) => min))).toBeGreaterThan(220);
  }
});

test("an animated GIF stays animated", async () => {
  const { app } = openTestApp();
  const picture = await store(app, await animatedGif(), "AFIS.GIF");
  expect(picture).toMatchObject({ width: 200, height: 150 });
  for (const file of await renditions(app, picture)) expect((await sharp(file).metadata()).pages).toBe(3);
});

test("the bytes decide the type and the identity, never the name", async () => {
  const { app } = openTestApp();
  const first = await store(app, await plainPng(1), "Şömine önü #2.png");
  const second = await store(app, await plainPng(2), "Şömine önü #2.png");
  expect(second.id).not.toBe(first.id);
  expect(await store(app, await plainPng(1), "KOLTUK.JPG")).toEqual(first);
});

test("what cannot be used is refused with its reason, and nothing is stored", async () => {
  const { app } = openTestApp();
  const photo = await phonePhoto();
  const refusals: [Buffer | string, RegExp][] = [
    [damagedHeic(), /bozuk/],
    ["fiyat listesi", /^Sadece görsel dosyaları yükleyebilirsiniz\.$/],
    [
      '<svg xmlns="http://www.w3.org/2000/svg"/>',
      /^Sadece JPEG, PNG, WebP ve GIF dosyaları desteklenmektedir\.$/,
    ],
    ["", /boş/],
    [photo.subarray(0, photo.length / 2), /bozuk/],
    [Buffer.concat([photo, Buffer.alloc(30 * 1024 * 1024)]), /^Dosya boyutu 30MB'dan küçük olmalıdır\.$/],
  ];
  for (const [bytes, reason] of refusals) await expect(store(app, bytes)).rejects.toThrow(reason);
  await expect(
    store(app, Buffer.concat([photo, Buffer.alloc(5 * 1024 * 1024)]), "a.jpg", "image"),
  ).rejects.toThrow("Dosya boyutu 5MB'dan küçük olmalıdır.");

  expect(await app.db.read.selectFrom("files").selectAll().execute()).toEqual([]);
  expect(readdirSync(app.uploadsDir, { recursive: true })).toEqual([".staging"]);
});

test("a shared picture is swept only long after its last use", async () => {
  const { app, clock } = openTestApp();
  const [shared, banner, abandoned] = [
    await store(app, await plainPng(1)),
    await store(app, await plainPng(2)),
    await store(app, await plainPng(3)),
  ];
  await addCategory(app, "Masalar", { imageId: banner.id });
  const photos = [{ fileId: shared.id, finishId: null }];
  const [first, second] = [await addProduct(app, "A", { photos }), await addProduct(app, "B", { photos })];
  const keptAfter = async (days: number) => {
    await sweepFiles(app);
    clock.now += days * DAY;
    await sweepFiles(app);
    return [shared, banner, abandoned].map(({ id }) => existsSync(path.join(app.uploadsDir, id)));
  };

  await deleteProducts(app, actor, [first]);
  expect(await keptAfter(31)).toEqual([true, true, false]);
  await deleteProducts(app, actor, [second]);
  expect(await keptAfter(29)).toEqual([true, true, false]);
  expect(await keptAfter(2)).toEqual([false, true, false]);
});

test("a photo's finish is offered by its product, and unticking the finish takes it off the photo", async () => {
  const { app } = openTestApp();
  const fileId = (await store(app, await plainPng(1))).id;
  const id = await addProduct(app, "Masa", { photos: [{ fileId, finishId: 2 }] });
  expect((await storedProduct(app, id)).draft.finishIds).toEqual([2]);
  await editProduct(app, id, { finishIds: [] });
  expect((await storedProduct(app, id)).draft).toMatchObject({
    finishIds: [],
    photos: [{ fileId, finishId: null }],
  });
});

test("the sweeper clears what a killed upload left, but not one in progress", async () => {
  const { app, clock } = openTestApp();
  mkdirSync(stagingFolder(app));
  for (const [name, age] of [
    ["old", 2 * DAY],
    ["fresh", 0],
  ] as const) {
    const file = path.join(stagingFolder(app), name);
    writeFileSync(file, "");
    utimesSync(file, new Date(clock.now - age), new Date(clock.now - age));
  }
  await sweepFiles(app);
  expect(readdirSync(stagingFolder(app))).toEqual(["fresh"]);
});

test("a folder without a row goes 30 days after it is noticed, unless its file is uploaded again", async () => {
  const { app, clock } = openTestApp();
  const [lost, halfRemoved] = [await store(app, await plainPng(1)), await store(app, await plainPng(2))];
  await app.db.write((tx) => tx.deleteFrom("files").execute());
  rmSync(fileOf(app, halfRemoved, "master.webp"));
  writeFileSync(path.join(app.uploadsDir, "notlar.txt"), "");
  const isKeptAfter = async (days: number) => {
    clock.now += days * DAY;
    await sweepFiles(app);
    return existsSync(path.join(app.uploadsDir, lost.id));
  };

  expect(await isKeptAfter(365)).toBe(true);
  await addCategory(app, "Masalar", { imageId: (await store(app, await plainPng(2))).id });
  expect(await isKeptAfter(29)).toBe(true);
  expect(await isKeptAfter(2)).toBe(false);
  expect(readdirSync(fileOf(app, halfRemoved))).toEqual(["master.webp"]);
  expect(existsSync(path.join(app.uploadsDir, "notlar.txt"))).toBe(true);
  expect(readdirSync(path.join(app.uploadsDir, ".orphans"))).toEqual([]);
});
