import { existsSync, mkdirSync, readdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { deleteProducts } from "~/features/products/commands.server";
import type { PaperLine } from "~/features/quote-document/paper";
import { logoOf, photosOf } from "~/features/quote-document/pdf/pictures.server";
import { DAY } from "~/lib/dates";
import type { ImageKind, Picture } from "~/lib/picture";
import type { App } from "~/platform/app.server";
import { derivedImage, storeImage } from "~/platform/files/images.server";
import { stagingFolder } from "~/platform/files/store.server";
import { sweepFiles } from "~/platform/files/sweeper.server";
import { actor, addCategory, addProduct, editProduct, openTestApp, storedProduct } from "../support/app";
import { tempFolder } from "../support/folders";
import { animatedGif, heicBytes, phonePhoto, plainPng, quartersOf, UPRIGHT } from "../support/images";

function store(app: App, bytes: Buffer | string, name = "foto.jpg", kind: ImageKind = "photo") {
  const file = path.join(tempFolder(), name);
  writeFileSync(file, bytes);
  return storeImage(app, file, kind);
}

const renditions = (app: App, { id, widths }: Picture) =>
  widths.map((width) => path.join(app.uploadsDir, id, `${width}.webp`));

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
    for (const [index, file] of renditions(app, picture).entries()) {
      const { format, width, height, exif, xmp, orientation: tag } = await sharp(file).metadata();
      expect({ format, width, exif, xmp, tag }).toEqual({ format: "webp", width: picture.widths[index] });
      expect(height / width).toBeCloseTo(4 / 3, 1);
      expect(await quartersOf(file)).toEqual(UPRIGHT);
    }
  },
);

test("a large photo is kept no wider than 1920", async () => {
  const { app } = openTestApp();
  expect(await store(app, await phonePhoto(6, 4000, 3000))).toMatchObject({ width: 1920, height: 1440 });
});

test("a transparent ground stays transparent", async () => {
  const { app } = openTestApp();
  for (const file of renditions(app, await store(app, await plainPng(10, 0), "logo.png"))) {
    expect((await sharp(file).stats()).channels[3]?.max).toBe(0);
  }
});

test("a transparent ground is light where the format has no transparency: a link preview and the PDF", async () => {
  const { app } = openTestApp();
  const picture = await store(app, await plainPng(10, 0), "logo.png");
  const bytesOf = (address?: string | null) => Buffer.from(address!.split(",")[1]!, "base64");
  const flattened = [
    await derivedImage(app, picture, "preview.jpg"),
    bytesOf((await photosOf(app, [{ picture } as PaperLine])).get(picture.id)),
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
  for (const file of renditions(app, picture)) expect((await sharp(file).metadata()).pages).toBe(3);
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
    [heicBytes(), /HEIC.*JPEG/],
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
  rmSync(renditions(app, halfRemoved)[0]!);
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
  expect(renditions(app, halfRemoved).map((file) => existsSync(file))).toEqual([true, true]);
  expect(existsSync(path.join(app.uploadsDir, "notlar.txt"))).toBe(true);
  expect(readdirSync(path.join(app.uploadsDir, ".orphans"))).toEqual([]);
});
