import { readFileSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { deleteFinishes } from "~/features/catalogue/finishes/commands.server";
import { deleteProducts } from "~/features/catalogue/product-admin/commands.server";
import type { ProductDraft } from "~/features/catalogue/products/product";
import { readStoredProducts } from "~/features/catalogue/products/stored.server";
import { previewUndo, undoBatch } from "~/features/import/undo/commands.server";
import { findBatch, findBatchPage, listBatches } from "~/features/import/undo/queries.server";
import { writeBatch } from "~/features/import/undo/writes.server";
import { DATABASE_FILE } from "~/platform/backup/layout.server";
import { storeImage } from "~/platform/files/images.server";
import { actor, addProduct, editProduct, openTestApp, storedProduct } from "../support/app";

type Values = Partial<ProductDraft>;

function openShop() {
  const { app, clock, dataDir } = openTestApp();
  /** Changes products by their ids, as one batch. */
  const batch = async (changes: Record<number, Values>) => {
    clock.now += 1000;
    const { subjectId } = await app.changes.commit(actor, async (change) => {
      const stored = await readStoredProducts(change.tx, Object.keys(changes).map(Number));
      const writes = stored.map((existing) => ({
        existing,
        draft: { ...existing.draft, ...changes[existing.id] },
      }));
      const id = await writeBatch(change, { kind: "import", label: "Liste" }, writes);
      return { action: "products.imported" as const, subjectId: id, label: "Liste" };
    });
    clock.now += 1000;
    return subjectId;
  };
  const draftOf = async (id: number) => (await storedProduct(app, id)).draft;
  const notesOf = async (id: number) =>
    (await findBatchPage(app.db.read, id, 1))!.items.flatMap(({ notes }) => notes);
  return { app, dataDir, batch, draftOf, notesOf };
}

test("restores the fields that were not edited since, says so beforehand, and can be tried again", async () => {
  const { app, batch, draftOf, notesOf } = openShop();
  await addProduct(app, "Masa");
  await addProduct(app, "Raf", { stock: 1 });
  const id = await batch({ 1: { priceKurus: 110_00 }, 2: { priceKurus: 110_00, stock: 2 } });
  await editProduct(app, 1, { description: "Yeni", name: "Yeni Masa" });
  await editProduct(app, 2, { priceKurus: 130_00 });

  const notes = ["Fiyat: Sonradan değiştirilmiş. İşlemden önceki değeri: ₺100"];
  expect(await previewUndo(app, id)).toEqual({
    alone: expect.objectContaining({
      effects: ["Fiyat: 1 üründe eski hâline döner.", "Stok: 1 üründe eski hâline döner."],
      left: [expect.objectContaining({ name: "Raf", notes })],
    }),
  });
  expect(await undoBatch(app, actor, id)).toMatchObject({
    label: "Liste (kısmen)",
    remainders: [{ batchId: id, total: 1 }],
  });
  expect(await storedProduct(app, 1)).toMatchObject({
    slug: "yeni-masa",
    draft: { priceKurus: 100_00, description: "Yeni" },
  });
  expect(await draftOf(2)).toMatchObject({ priceKurus: 130_00, stock: 1 });
  expect(await notesOf(id)).toEqual(notes);
  expect(await listBatches(app.db.read, "import")).toMatchObject([{ isPartlyUndone: true }]);
  await expect(undoBatch(app, actor, id)).rejects.toThrow("geri alınabilecek bir değişikliği yok");

  // The stock was restored once, so this 2 is the owner's own.
  await editProduct(app, 2, { priceKurus: 110_00, stock: 2 });
  expect((await undoBatch(app, actor, id)).remainders).toEqual([]);
  expect(await draftOf(2)).toMatchObject({ priceKurus: 100_00, stock: 2 });
  expect(await listBatches(app.db.read, "import")).toMatchObject([{ isPartlyUndone: false }]);
});

test("the older of two rises is undone with the newer, and the price between them does not return", async () => {
  const { app, batch } = openShop();
  await addProduct(app, "Masa");
  const older = await batch({ 1: { priceKurus: 110_00 } });
  const newer = await batch({ 1: { priceKurus: 121_00 } });
  await batch({ 1: { stock: 3 } });

  expect(await previewUndo(app, older)).toMatchObject({
    alone: { isPossible: false, effects: [] },
    together: {
      batches: [{ id: newer }],
      summary: { effects: ["Fiyat: 1 üründe eski hâline döner."], leftTotal: 0 },
    },
  });
  await expect(undoBatch(app, actor, older)).rejects.toThrow("değişikliği yok");
  expect(await findBatch(app.db.read, older)).toMatchObject({ undoneAt: null });

  await undoBatch(app, actor, older, [newer]);
  const history = await app.db.read.selectFrom("priceHistory").select("priceKurus").orderBy("id").execute();
  expect(history.map(({ priceKurus }) => priceKurus)).toEqual([100_00, 110_00, 121_00, 100_00]);
  expect(await findBatch(app.db.read, newer)).toMatchObject({ undoneAt: app.now() });
});

test("a later batch is not offered when an edit by hand lies between them", async () => {
  const { app, batch } = openShop();
  await addProduct(app, "Masa");
  const older = await batch({ 1: { priceKurus: 110_00 } });
  await editProduct(app, 1, { priceKurus: 115_00 });
  await batch({ 1: { priceKurus: 121_00 } });
  expect((await previewUndo(app, older)).together).toBeUndefined();
});

test.each<[string, Values, Values, Values, Values]>([
  [
    "a later discount below the old price stays",
    {},
    { priceKurus: 120_00 },
    { discountPriceKurus: 90_00 },
    { priceKurus: 100_00, discountPriceKurus: 90_00 },
  ],
  [
    "a later discount at the old price holds the price",
    {},
    { priceKurus: 120_00 },
    { discountPriceKurus: 100_00 },
    { priceKurus: 120_00, discountPriceKurus: 100_00 },
  ],
  [
    "a later price below the old discount holds the discount",
    { discountPriceKurus: 90_00 },
    { discountPriceKurus: 70_00 },
    { priceKurus: 80_00 },
    { priceKurus: 80_00, discountPriceKurus: 70_00 },
  ],
  [
    "an old discount does not undercut a far higher price",
    { discountPriceKurus: 90_00 },
    { priceKurus: 1000_00, discountPriceKurus: 900_00 },
    { priceKurus: 1050_00 },
    { priceKurus: 1050_00, discountPriceKurus: 900_00 },
  ],
  [
    "a hidden 0 does not come back in public",
    { priceKurus: 0, priceHidden: true },
    { priceKurus: 100_00 },
    { priceHidden: false },
    { priceKurus: 100_00, priceHidden: false },
  ],
  ["a tenfold slip is taken back", {}, { priceKurus: 1000_00 }, { material: "Meşe" }, { priceKurus: 100_00 }],
])("%s", async (_, start, written, edited, expected) => {
  const { app, batch, draftOf } = openShop();
  await addProduct(app, "Masa", start);
  const id = await batch({ 1: { ...written, stock: 5 } });
  await editProduct(app, 1, edited);
  await undoBatch(app, actor, id);
  expect(await draftOf(1)).toMatchObject({ ...expected, stock: null });
});

test("a photo never shows a finish that its product lacks", async () => {
  const { app, batch, draftOf, notesOf } = openShop();
  const { id: fileId } = await storeImage(
    app,
    "database/sample/photos/avlu-bahce-masasi-tik-on.webp",
    "photo",
  );
  await addProduct(app, "Masa", { finishIds: [1] });
  await addProduct(app, "Raf", { finishIds: [1], photos: [{ fileId, finishId: 1 }] });
  await addProduct(app, "Sehpa", { finishIds: [1] });
  const id = await batch({ 1: { finishIds: [1, 2] }, 2: { photos: [] }, 3: { finishIds: [2, 3] } });
  await editProduct(app, 1, { photos: [{ fileId, finishId: 2 }] });
  await editProduct(app, 2, { finishIds: [] });
  await deleteFinishes(app, actor, [3]);

  await undoBatch(app, actor, id);
  expect(await draftOf(1)).toMatchObject({ finishIds: [1, 2], photos: [{ finishId: 2 }] });
  expect(await draftOf(2)).toMatchObject({ finishIds: [], photos: [] });
  expect(await draftOf(3)).toMatchObject({ finishIds: [1] });
  expect(await notesOf(id)).toEqual([
    expect.stringMatching(/^Renkler: /),
    expect.stringMatching(/^Görseller: /),
  ]);
  expect(await app.db.read.selectFrom("batchFiles").select("fileId").execute()).toEqual([{ fileId }]);
});

test("an old code comes back only once it is free", async () => {
  const { app, batch, draftOf, notesOf } = openShop();
  await addProduct(app, "Masa", { code: "A" });
  await addProduct(app, "Raf", { code: "R" });
  const id = await batch({ 1: { code: "B", stock: 5 } });
  const taker = await addProduct(app, "Sehpa", { code: "a" });
  await undoBatch(app, actor, id);
  expect(await draftOf(1)).toMatchObject({ code: "B", stock: null });
  expect(await notesOf(id)).toEqual([expect.stringContaining("başka bir üründe")]);

  await deleteProducts(app, actor, [taker]);
  const later = await batch({ 2: { code: "A" } });
  expect((await previewUndo(app, id)).together?.batches).toMatchObject([{ id: later }]);
  await undoBatch(app, actor, id, [later]);
  const codes = await app.db.read.selectFrom("products").select("codeKey").orderBy("id").execute();
  expect(codes).toEqual([{ codeKey: "a" }, { codeKey: "r" }]);
});

test("a sample product that the owner edited stays theirs", async () => {
  const { app, batch } = openShop();
  await addProduct(app, "Masa");
  await addProduct(app, "Raf");
  await app.db.write((tx) => tx.updateTable("products").set({ isSample: 1 }).execute());
  const id = await batch({ 1: { stock: 5 }, 2: { stock: 5 } });
  await editProduct(app, 1, { description: "Bizim" });
  await undoBatch(app, actor, id);
  expect(
    await app.db.read.selectFrom("products").select(["stock", "isSample"]).orderBy("id").execute(),
  ).toEqual([
    { stock: null, isSample: 0 },
    { stock: null, isSample: 1 },
  ]);
});

test("a batch from 0.1.0 is undone by field where its values can be known", async () => {
  const { app, dataDir, batch, draftOf, notesOf } = openShop();
  for (const name of ["Dokunulmayan", "Açıklaması Değişen", "Fiyatı Değişen"])
    await addProduct(app, name, { discountPriceKurus: 90_00 });
  const values = { priceKurus: 110_00, discountPriceKurus: null, stock: 5, outdoor: true };
  const id = await batch({ 1: values, 2: values, 3: values });
  await editProduct(app, 2, { description: "Yeni" });
  await editProduct(app, 3, { priceKurus: 130_00 });

  // Without this column the table is as 0.1.0 wrote it.
  const sqlite = new Sqlite(`${dataDir}/${DATABASE_FILE}`);
  sqlite.exec("alter table batchItems drop column written");
  sqlite.exec(readFileSync("database/migrations/0019-undo-by-field.sql", "utf8"));
  sqlite.close();

  await undoBatch(app, actor, id);
  const old = { priceKurus: 100_00, discountPriceKurus: 90_00, stock: null, outdoor: false };
  expect(await draftOf(1)).toMatchObject(old);
  expect(await draftOf(2)).toMatchObject({ ...old, stock: 5, description: "Yeni" });
  expect(await draftOf(3)).toMatchObject({ ...old, priceKurus: 130_00 });
  expect(await notesOf(id)).toEqual([
    expect.stringMatching(/^Stok: .*bilinmiyor/),
    expect.stringMatching(/^Fiyat: Sonradan/),
  ]);
});
