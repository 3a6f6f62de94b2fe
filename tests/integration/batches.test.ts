import { writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { deleteCategory } from "~/features/catalogue/categories/commands.server";
import { featureProduct } from "~/features/catalogue/featured/commands.server";
import { deleteFinishes } from "~/features/catalogue/finishes/commands.server";
import { deleteProducts } from "~/features/catalogue/product-admin/commands.server";
import { readStoredProducts } from "~/features/catalogue/products/stored.server";
import { importProducts } from "~/features/import/spreadsheet/import.server";
import { UNDO_DAYS } from "~/features/import/undo/batch";
import { previewUndo, pruneBatches, undoBatch } from "~/features/import/undo/commands.server";
import { findBatchPage, listBatches } from "~/features/import/undo/queries.server";
import { DAY } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import { sweepFiles } from "~/platform/files/sweeper.server";
import { resolveAddress } from "~/platform/slugs.server";
import { actor, addCategory, addProduct, editProduct, openTestApp, storedProduct } from "../support/app";
import { addCampaign } from "../support/campaigns";
import { tempFolder } from "../support/folders";
import { plainPng } from "../support/images";
import { quoteIn } from "../support/quote-history";

const IN_USE = "Kullanımda. Bu yüzden silinmez.";
const HEADER = "Ürün Kodu;Ürün Adı;Kategori;Fiyat;Renkler;Görseller";

async function importRows(app: App, rows: string[], imagesFolder?: string) {
  const sheet = Buffer.from([HEADER, ...rows].join("\n"));
  const report = await importProducts(app, actor, "liste.csv", sheet, { imagesFolder });
  expect(report.problems).toEqual([]);
  return report.batchId!;
}

/** Everything but versions and times. */
async function catalogueOf({ db: { read } }: App) {
  return {
    products: (await readStoredProducts(read)).map(({ id, slug, draft }) => ({ id, slug, draft })),
    derived: await read.selectFrom("products").select(["isSample", "sortKey"]).execute(),
    categories: await read.selectFrom("categories").selectAll().execute(),
    finishes: await read.selectFrom("finishes").select(["id", "name", "swatch", "isSample"]).execute(),
    words: await read.selectFrom("searchWords").selectAll().orderBy("word").orderBy("productId").execute(),
  };
}

async function leftBy(app: App, id: number) {
  const { items } = (await findBatchPage(app.db.read, id, 1))!;
  return Object.fromEntries(items.map(({ name, notes }) => [name, notes.join(" | ")]));
}

describe("undo", () => {
  test("brings back the whole catalogue in one entry, and keeps the prices in the history", async () => {
    const { app } = openTestApp();
    const first = await addProduct(app, "Masa");
    const id = await addProduct(app, "Masa", { code: "A", finishIds: [2], tags: ["otel"] });
    await deleteProducts(app, actor, [first]);
    await app.db.write(async (tx) => {
      await tx.updateTable("products").set({ isSample: 1 }).execute();
      await tx.updateTable("finishes").set({ isSample: 1 }).execute();
    });
    const before = await catalogueOf(app);
    const revision = await app.changes.revision();

    const batch = await importRows(app, [
      "A;Sehpa;Sehpalar;250;Siyah|#000000;",
      "B;Sedir;Sedirler;900;Mavi|#0000ff;",
    ]);
    expect((await catalogueOf(app)).finishes).toMatchObject([
      {},
      {},
      { swatch: "#000000" },
      { name: "Mavi" },
    ]);
    await undoBatch(app, actor, batch);

    expect(await catalogueOf(app)).toEqual(before);
    expect(await leftBy(app, batch)).toEqual({});
    expect(await resolveAddress(app.db.read, "products", "sehpa")).toBe(id);
    expect(
      await app.db.read.selectFrom("activity").selectAll().where("id", ">", revision).execute(),
    ).toMatchObject([
      { action: "products.imported", subjectId: batch },
      { action: "products.importUndone", subjectId: batch },
    ]);
    const history = await app.db.read.selectFrom("priceHistory").selectAll().orderBy("id").execute();
    expect(history.map(({ priceKurus }) => priceKurus)).toEqual([100_00, 250_00, 100_00]);
    await expect(undoBatch(app, actor, batch)).rejects.toThrow("zaten geri alınmış");
  });

  test("works on two batches in reverse order", async () => {
    const { app } = openTestApp();
    const before = await catalogueOf(app);
    const first = await importRows(app, ["A;Masa;Masalar;100;Mavi|#0000ff;"]);
    const second = await importRows(app, ["A;Büyük Masa;Büyükler;200;Mavi|#0000aa, Siyah;"]);
    await undoBatch(app, actor, second);
    await undoBatch(app, actor, first);
    expect(await catalogueOf(app)).toEqual(before);
  });

  test("offers the later imports that keep its products, categories and finishes, and no others", async () => {
    const { app } = openTestApp();
    const other = await addProduct(app, "Raf", { code: "R" });
    await importRows(app, ["R;;;150;;"]);
    const before = await catalogueOf(app);
    const first = await importRows(app, ["A;Masa;Masalar;100;Mavi|#0000ff;"]);
    const renaming = await importRows(app, ["A;Büyük Masa;;;Mavi|#0000aa;"]);
    const joining = await importRows(app, ["B;Sehpa;Masalar;100;;"]);
    const editing = await importRows(app, ["B;;;200;;"]);
    const unrelated = await importRows(app, ["R;;;170;;"]);

    const { alone, together } = await previewUndo(app, first);
    expect(alone).toMatchObject({ isPossible: false, leftTotal: 3 });
    expect(together?.batches.map(({ id }) => id)).toEqual([editing, joining, renaming]);
    expect(together?.summary).toMatchObject({
      effects: ["Eklenen 2 ürün silinir.", "Eklenen 1 kategori silinir.", "Eklenen 1 renk silinir."],
      leftTotal: 0,
    });
    await undoBatch(app, actor, first, [renaming, joining, editing]);
    expect((await storedProduct(app, other)).draft.priceKurus).toBe(170_00);
    await undoBatch(app, actor, unrelated);
    expect(await catalogueOf(app)).toEqual(before);
  });

  test("leaves alone, and lists, what was edited, deleted or put to use", async () => {
    const { app } = openTestApp();
    const old = await addCategory(app, "Eski");
    const moved = await addProduct(app, "Taşınan", { code: "T", categoryId: old });
    const refinished = await addProduct(app, "Boyanan", {
      code: "R",
      categoryId: await addCategory(app, "Genel"),
      finishIds: [1, 2],
    });
    const names = ["Düzenlenen", "Silinen", "Öne Çıkan", "Kampanyalı", "Dokunulmayan", "Teklifteki"];
    const batch = await importRows(app, [
      "T;;Yeni;;;",
      "R;;;;Siyah;",
      ...names.map((name, index) => `K${index};${name};Yeni;100;Mavi;`),
    ]);
    await editProduct(app, 3, { stock: 7 });
    await deleteProducts(app, actor, [4]);
    await featureProduct(app, actor, 5);
    await addCampaign(app, { target: "products", productCodes: ["K3"] });
    await editProduct(app, 7, {});
    await quoteIn(app, "sent", { productIds: [8, null] });
    await deleteCategory(app, actor, old, null);
    await deleteFinishes(app, actor, [1]);

    await undoBatch(app, actor, batch);
    expect(await leftBy(app, batch)).toEqual({
      Taşınan: "Kategori: Eski kategorisi silinmiş.",
      Düzenlenen: "Sonradan değiştirilmiş. Bu yüzden silinmez.",
      "Öne Çıkan": IN_USE,
      Kampanyalı: IN_USE,
      Teklifteki: IN_USE,
      Yeni: IN_USE,
      Mavi: IN_USE,
    });
    expect((await catalogueOf(app)).products.map(({ id }) => id)).toEqual([moved, refinished, 3, 5, 6, 8]);
    expect((await storedProduct(app, 3)).draft.stock).toBe(7);
    expect((await storedProduct(app, refinished)).draft.finishIds).toEqual([2]);
  });

  test("still finds a replaced photo for as long as the batch is kept", async () => {
    const { app, clock } = openTestApp();
    const folder = tempFolder();
    for (const shade of [10, 200]) writeFileSync(path.join(folder, `${shade}.png`), await plainPng(shade));
    await importRows(app, ["A;Masa;Masalar;100;;10.png"], folder);
    const before = await catalogueOf(app);
    const batch = await importRows(app, ["A;;;;;200.png"], folder);
    await sweepFiles(app);
    clock.now += (UNDO_DAYS + 1) * DAY;
    await sweepFiles(app);

    await undoBatch(app, actor, batch);
    expect(await catalogueOf(app)).toEqual(before);
    await pruneBatches(app);
    expect(await listBatches(app.db.read, "import")).toMatchObject([{ id: batch }]);
  });
});

test("more namesakes than one statement holds each get their own slug and code", async () => {
  const { app } = openTestApp();
  await addProduct(app, "Masa 3");
  await importRows(
    app,
    Array.from({ length: 600 }, (_, row) => `K${row};Masa;Masalar;100;;`),
  );
  const slugs = (await readStoredProducts(app.db.read)).map(({ slug }) => slug);
  expect([...slugs.slice(0, 4), slugs.at(-1)]).toEqual(["masa-3", "masa", "masa-2", "masa-4", "masa-601"]);
});
