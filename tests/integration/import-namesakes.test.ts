import { describe, expect, test } from "vitest";
import { editProduct, openTestApp, storedProduct } from "../support/app";
import { exported, run } from "../support/sheets";
import { workbook } from "../support/workbook";

const HEADER = "Ad;Kategori;Fiyat";
const CHAIR = { name: "Lina", category: "Sandalyeler", priceKurus: 2000_00 };
const TABLE = { name: "Lina", category: "Masalar", priceKurus: 4500_00 };

async function withChair(category = "Sandalyeler") {
  const { app } = openTestApp();
  await run(app, `${HEADER}\nLina;${category};2000`);
  return app;
}

describe("a row without a code that has the name of a product in another category", () => {
  const tables = `${HEADER}\nLina;Masalar;4500`;

  test("changes nothing until it is answered", async () => {
    const app = await withChair();
    expect(await run(app, tables, { skipInvalid: true })).toMatchObject({
      refused: true,
      newCodes: [{ row: 2, message: expect.stringContaining("“Sandalyeler” kategorisinde de") }],
    });
    expect(await exported(app)).toMatchObject([CHAIR]);
    await run(app, tables, { newCodes: { all: "rename" } });
    expect(await exported(app)).toMatchObject([TABLE]);
  });

  test.each([`${HEADER}\nLina;Masalar;`, "Ad;Kategori;Stok\nLina;Masalar;5"])(
    "is asked about without a price too: %j",
    async (list) => {
      expect(await run(await withChair(), list)).toMatchObject({ refused: true, newCodes: { length: 1 } });
    },
  );

  test("can be another product, and from then on each list finds its own", async () => {
    const app = await withChair();
    await run(app, tables, { newCodes: { all: "add" } });
    expect(await run(app, tables)).toMatchObject({ refused: false, unchanged: 1 });
    await run(app, `${HEADER}\nLina;Masalar;4600\nLina;Sandalyeler;2100`);
    expect(await exported(app)).toMatchObject([
      { ...CHAIR, priceKurus: 2100_00 },
      { ...TABLE, priceKurus: 4600_00 },
    ]);
    expect((await run(app, `${HEADER}\nLina;Sehpalar;900`)).errors).toEqual([
      expect.stringContaining("2 ürün var"),
    ]);
  });

  test("with a row for each size takes nothing of the stored one", async () => {
    const { app } = openTestApp();
    await run(app, `${HEADER};Özellikler\nLina;Sandalyeler;2000;Ölçü: 45x50, İstiflenir`);
    const sizes = "Ad;Kategori;Ölçü;Fiyat\nLina;Masalar;70x70;4500\nLina;Masalar;80x80;4900";
    expect(await run(app, sizes, { variants: "yes" })).toMatchObject({ refused: true });
    await run(app, sizes, { variants: "yes", newCodes: { all: "add" } });
    expect(await exported(app)).toMatchObject([
      { ...CHAIR, variants: [] },
      { name: "Lina", category: "Masalar", features: [], variants: { length: 2 } },
    ]);
    expect(await run(app, sizes, { variants: "yes" })).toMatchObject({ refused: false, unchanged: 1 });
  });

  test.each([
    ["Lina;Masalar;2000", "Lina;Sandalyeler;2000"],
    ["Lina;Sandalyeler;2000", "Lina;Masalar;2000"],
  ])("makes no second product beside that product's own row: %s first", async (...rows) => {
    const report = await run(await withChair(), [HEADER, ...rows].join("\n"));
    expect(report).toMatchObject({ refused: true, errors: [expect.stringContaining("Ürün Kodu yazın")] });
  });
});

describe("a workbook with a sheet for each kind", () => {
  const sheetOf = (name: string, ...cells: (string | number)[]) =>
    workbook({ name: "Kapak", rows: [["Liste"]] }, { name, rows: [["Ad", "Fiyat", "Kod"], cells] });

  test.each([[[]], [["M-1"]]])(
    "does not give the chair the table's price, with the code %j",
    async (code) => {
      const app = await withChair();
      const tables = sheetOf("Masalar", "Lina", 4500, ...code);
      expect(await run(app, tables)).toMatchObject({ refused: true, newCodes: { length: 1 } });
      await run(app, tables, { newCodes: { all: "add" } });
      expect(await run(app, tables)).toMatchObject({ refused: false, unchanged: 1 });
      expect(await run(app, sheetOf("Sandalyeler", "Lina", 2000))).toMatchObject({ unchanged: 1 });
      expect(await exported(app)).toMatchObject([CHAIR, TABLE]);
    },
  );

  test("leaves the same product in its category", async () => {
    const app = await withChair();
    await run(app, sheetOf("Ocak", "Lina", 2100), { newCodes: { all: "rename" } });
    expect(await exported(app)).toMatchObject([{ ...CHAIR, priceKurus: 2100_00 }]);
  });
});

describe("nothing is asked", () => {
  test.each([
    ["in other letters", "Sandalyeler", "SANDALYELER"],
    ["with a level above", "Sandalyeler", "Oturma > Sandalyeler"],
    ["with a level less", "Sandalyeler > Ahşap", "Sandalyeler"],
    ["for a product that had none", "Genel", "Sandalyeler"],
  ])("about a category %s", async (_, stored, stated) => {
    const report = await run(await withChair(stored), `${HEADER}\nLina;${stated};2100`);
    expect(report).toMatchObject({ refused: false, updated: 1, created: 0 });
  });

  test("about the category that a product has left in the panel", async () => {
    const app = await withChair();
    await run(app, `${HEADER}\nNova;Koltuklar;3000`);
    await editProduct(app, 1, { categoryId: (await storedProduct(app, 2)).draft.categoryId });
    await run(app, `${HEADER}\nLina;Sandalyeler;2100`, { laterEdits: "keep" });
    expect(await exported(app)).toMatchObject([{ category: "Koltuklar", priceKurus: 2100_00 }, {}]);
  });
});
