import { writeFileSync } from "node:fs";
import path from "node:path";
import { strFromU8, unzipSync } from "fflate";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { deleteProducts } from "~/features/catalogue/product-admin/commands.server";
import { exportProducts } from "~/features/import/spreadsheet/export.server";
import { undoBatch } from "~/features/import/undo/commands.server";
import type { App } from "~/platform/app.server";
import { findPictures, storeImage } from "~/platform/files/images.server";
import { actor, editProduct, openTestApp, storedProduct } from "../support/app";
import { tempFolder } from "../support/folders";
import { plainPng } from "../support/images";
import { exported, read, run } from "../support/sheets";
import { withEdit, workbook, type TestPicture } from "../support/workbook";

const HEADER = "Kod;Ad;Kategori;Fiyat;Stok;Renkler";
const LIST = `${HEADER}\nA;Masa;Masalar;900;7;Tik|#111111\nB;Raf;Raflar;500;41;`;

async function photo(app: App, shade: number) {
  const file = path.join(tempFolder(), "photo.png");
  writeFileSync(file, await plainPng(shade));
  return { fileId: (await storeImage(app, file, "photo")).id, finishId: null };
}

async function stocked() {
  const { app } = openTestApp();
  await run(app, LIST);
  return app;
}

describe("an old export with one cell edited", () => {
  test.each(["xlsx", "csv"] as const)("changes only that cell, as %s", async (format) => {
    const app = await stocked();
    await editProduct(app, 1, { photos: [await photo(app, 1)] });
    const file = await exportProducts(app, format);
    await editProduct(app, 1, { priceKurus: 950_00 });
    await editProduct(app, 1, { priceKurus: 990_00, photos: [await photo(app, 1), await photo(app, 2)] });
    const edited = format === "csv" ? String(file).replace(";7;", ";8;") : withEdit(file, 7, 8);

    const report = await run(app, edited);
    expect(report.laterEdits).toMatchObject([
      { row: 2, message: expect.stringContaining("Fiyat, Görseller") },
    ]);
    expect(await exported(app)).toMatchObject([{ priceKurus: 990_00, images: { length: 2 }, stock: 8 }, {}]);
    await run(app, edited, { laterEdits: "overwrite" });
    expect(await exported(app)).toMatchObject([{ priceKurus: 900_00, images: { length: 1 } }, {}]);
  });

  test("as a workbook also leaves a new code, a category's name, a colour, a deletion and a later import", async () => {
    const app = await stocked();
    await run(app, `${HEADER}\nC;Puf;Puflar;100`);
    const file = await exportProducts(app, "xlsx");
    await editProduct(app, 1, { code: "A-1" });
    await run(app, "Kod;Fiyat;Renkler\nA-1;999;Tik|#222222");
    await app.db.write((tx) =>
      tx.updateTable("categories").set({ name: "Masa" }).where("name", "=", "Masalar").execute(),
    );
    await deleteProducts(app, actor, [3]);
    const before = await exported(app);

    expect(await run(app, withEdit(file, 41, 42))).toMatchObject({
      created: 0,
      updated: 1,
    });
    expect(await exported(app)).toEqual([before[0], { ...before[1], stock: 42 }]);
  });

  test("as a workbook may set a value back, and brings everything back to an emptied catalogue", async () => {
    const app = await stocked();
    await editProduct(app, 1, { priceKurus: 990_00 });
    const file = withEdit(await exportProducts(app, "xlsx"), 990, 900);
    expect(await run(app, file)).toMatchObject({ updated: 1, laterEdits: [] });
    await deleteProducts(app, actor, [1, 2]);
    expect(await run(app, file)).toMatchObject({ created: 2 });
  });

  test("is an ordinary list to another site, and its hidden sheet holds no value", async () => {
    const file = await exportProducts(await stocked(), "xlsx");
    expect(strFromU8(unzipSync(file)["xl/workbook.xml"]!)).toContain('state="veryHidden"');
    const other = await stocked();
    await run(other, "Kod;Fiyat\nA;950");
    expect(await run(other, file)).toMatchObject({ updated: 1, laterEdits: [], notes: [] });
  });
});

test("a list of the owner's own overwrites later edits from the command line, and says which", async () => {
  const app = await stocked();
  await editProduct(app, 1, { stock: 3, discountPriceKurus: 800_00 });
  expect(await run(app, LIST, { laterEdits: "keep" })).toMatchObject({
    updated: 0,
    laterEdits: [{ row: 2 }],
  });
  expect(await run(app, "Kod;İndirimli Fiyat\nA;[sil]", { laterEdits: "keep" })).toMatchObject({
    updated: 1,
  });
  expect(await run(app, LIST)).toMatchObject({ updated: 1, laterEdits: [{ row: 2 }] });
});

test("neither an import nor its undoing counts as a later edit", async () => {
  const app = await stocked();
  const keep = { laterEdits: "keep" } as const;
  const { batchId } = await run(app, "Kod;Stok\nA;6", keep);
  await undoBatch(app, actor, batchId!);
  expect(await run(app, "Kod;Stok\nA;6", keep)).toMatchObject({ updated: 1, laterEdits: [] });
  expect(await run(app, LIST, keep)).toMatchObject({ updated: 1, laterEdits: [] });
});

test("a finish that is taken out of Renkler goes, though a photo shows it", async () => {
  const app = await stocked();
  const { fileId } = await photo(app, 1);
  const withFinishes = (names: string) => `Kod;Renkler;Görseller\nA;${names};${fileId}.webp|Tik`;
  await run(app, withFinishes("Tik, Siyah"));
  await run(app, withFinishes("Siyah"));
  expect(await exported(app)).toMatchObject([
    { finishes: [expect.stringMatching(/^Siyah/)], images: [`${fileId}.webp`] },
    {},
  ]);
  expect(await run(app, withFinishes("Siyah"))).toMatchObject({ updated: 0 });
});

test("a code that only looks different is the same product, also where the stored one is the odd one", async () => {
  const app = await stocked();
  await editProduct(app, 1, { code: "SND-7\u200e" });
  for (const code of ["snd-7", "SND–7", "SND\u2011\u200d7"])
    expect(await run(app, `Kod;Stok\n${code};7`)).toMatchObject({ unchanged: 1, errors: [] });
});

test("a new code with the name of one product that is missing from the file is asked about", async () => {
  const app = await stocked();
  const corrected = `${HEADER}\nA-1;MASA;Masalar;900`;
  expect(await run(app, corrected, { skipInvalid: true })).toMatchObject({
    refused: true,
    newCodes: [{ row: 2 }],
  });
  expect(await run(app, `${corrected}\nA;Masa`, { dryRun: true })).toMatchObject({
    created: 1,
    newCodes: [],
  });
  expect(await run(app, corrected, { dryRun: true, newCodes: { all: "add" } })).toMatchObject({ created: 1 });
  const twice = await run(app, `${corrected}\nA-2;Masa;Masalar;900`, { newCodes: { all: "rename" } });
  expect(twice.errors).toEqual([expect.stringMatching(/^Satır 3.*2\. satırda da/)]);
  await run(app, corrected, { newCodes: { all: "rename" } });
  expect(await exported(app)).toMatchObject([{ id: 1, code: "A-1", stock: 7 }, { code: "B" }]);
});

describe("a workbook's pictures", () => {
  const rows = [
    ["Liste"],
    ["Ad", "Kategori", "Fiyat"],
    ...["Masa", "Raf", "Puf"].map((name) => [name, "Genel", 9]),
  ];
  const counts = async (app: App) => (await exported(app)).map(({ images }: { images: [] }) => images.length);
  const at = async (shade: number, top: number, more: Partial<TestPicture> = {}) => ({
    bytes: await plainPng(shade),
    top,
    height: 1,
    ...more,
  });

  test("go to the row that they mostly cover, and the rest are named", async () => {
    const { app } = openTestApp();
    const pictures = [
      await at(1, 0),
      await at(2, 1.8),
      await at(3, 4.1),
      await at(4, 3.9),
      await at(5, 9),
      await at(6, 3, { bytes: Buffer.from("EMF") }),
    ];
    const { notes } = await run(app, workbook({ rows, pictures }));
    expect(await counts(app)).toEqual([1, 0, 2]);
    expect(notes).toEqual([
      expect.stringMatching(/denk gelmeyen.*: 10\./),
      expect.stringMatching(/Okunamayan.*: 4\./),
    ]);
  });

  test("belong to each row of a merged cell, but not in a hidden column", async () => {
    const { app } = openTestApp();
    const pictures = [await at(1, 2.5), await at(2, 4, { column: 6 })];
    await run(app, workbook({ rows, pictures, merges: ["F3:F4"], hiddenColumns: [6] }));
    expect(await counts(app)).toEqual([1, 1, 0]);
  });

  test("are left out when their column is switched off", async () => {
    const file = workbook({ rows: [["Ad", "Resim"], ["Masa"]], pictures: [await at(1, 1, { column: 1 })] });
    expect((await read(file)).pictures).toHaveLength(1);
    expect((await read(file, { columns: ["name", null] })).pictures).toEqual([]);
  });

  test("are cut and turned as the workbook shows them", async () => {
    const { app } = openTestApp();
    const bytes = await sharp({ create: { width: 80, height: 20, channels: 3, background: "red" } })
      .png()
      .toBuffer();
    const xml = '<a:srcRect l="25000" r="25000"/><a:xfrm rot="5400000"/>';
    await run(app, workbook({ rows, pictures: [{ bytes, top: 2, height: 1, xml }] }));
    const [{ fileId }] = (await storedProduct(app, 1)).draft.photos as [{ fileId: string; finishId: null }];
    expect((await findPictures(app.db.read, [fileId])).get(fileId)).toMatchObject({ width: 20, height: 40 });
  });

  test("never replace a product's photos, or come back once they were removed", async () => {
    const { app } = openTestApp();
    await run(app, workbook({ rows }));
    const own = await photo(app, 9);
    await editProduct(app, 1, { photos: [own] });
    const file = workbook({ rows, pictures: [await at(1, 2)] });
    await run(app, file);
    expect((await storedProduct(app, 1)).draft.photos).toMatchObject([own, {}]);
    expect(await run(app, file)).toMatchObject({ updated: 0 });
    await editProduct(app, 1, { photos: [own] });
    expect(await run(app, file)).toMatchObject({ updated: 0 });
  });
});

test("a product in one size takes the next list's size with its price", async () => {
  const { app } = openTestApp();
  const list = (row: string) =>
    `Kod;Ürün Adı;Kategori;Ölçü;Fiyat\nG-1;Masa;Masalar;${row}\nG-2;Sehpa;Masalar;40x40;900\nG-3;Sehpa;Masalar;50x50;1000`;
  await run(app, list("70x70;3000"), { variants: "yes" });
  await editProduct(app, 1, { features: ["Ölçü: 70x70", "Katlanır"] });
  await run(app, list("90x90;5000"), { variants: "yes" });
  expect((await exported(app))[0]).toMatchObject({
    priceKurus: 5000_00,
    features: ["Ölçü: 90x90", "Katlanır"],
  });
});
