import { writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { listAdminFinishes } from "~/features/catalogue/finishes/queries.server";
import { deleteProducts } from "~/features/catalogue/product-admin/commands.server";
import { readGrossPrices } from "~/features/catalogue/products/gross-prices.server";
import { BASIC_COLUMNS, columnTitle, describeProblem } from "~/features/import/spreadsheet/columns";
import { exportProducts } from "~/features/import/spreadsheet/export.server";
import type { App } from "~/platform/app.server";
import { storeImage } from "~/platform/files/images.server";
import { actor, editProduct, openTestApp, storedProduct } from "../support/app";
import { tempFolder } from "../support/folders";
import { plainPng } from "../support/images";
import { exported, read, run } from "../support/sheets";
import { addFinish, editVariant } from "../support/variants";
import { withEdit } from "../support/workbook";

const HEADER = "Ürün Kodu;Ana Ürün Kodu;Ürün Adı;Kategori;Varyant;Fiyat";
const SHORT = "Ürün Kodu;Ana Ürün Kodu;Varyant;Fiyat";
const TABLES = `${HEADER}
MS-10;;Kare Masa;Masalar;;
MS-10-A;MS-10;;;"Ölçü: 70x70; Tabla: Werzalit";3.900
MS-10-B;MS-10;;;"Ölçü: 80x80; Tabla: Compact";6.800
MS-10-C;MS-10;;;"Ölçü: 80x80; Tabla: Mermer";18.500
SND-1;;Düz Sandalye;Sandalyeler;;2.500`;
const LISTED = ["MS-10-A 70x70/Werzalit 3900", "MS-10-B 80x80/Compact 6800", "MS-10-C 80x80/Mermer 18500"];
const CHAIR = `Ürün Kodu;Ürün Adı;Kategori;Fiyat;Adet İndirimi;Maliyet;Renkler
S;Sandalye;Sandalyeler;2.500;"20: %5; 50: 2.150";1.380;Ahşap: Ceviz|#5b3a29, Kumaş: Bordo|#6b1f2a`;

async function stocked(sheet = TABLES) {
  const { app } = openTestApp();
  expect((await run(app, sheet)).errors).toEqual([]);
  return app;
}

async function variantsOf(app: App, id = 1) {
  const { variants } = (await storedProduct(app, id)).draft;
  return variants.map(({ code, options, priceKurus }) => `${code} ${options.join("/")} ${priceKurus / 100}`);
}

describe("variant rows", () => {
  test("follow their product's row, and a variant's code alone changes its price", async () => {
    const app = await stocked();
    expect(await exported(app)).toMatchObject([
      {
        code: "MS-10",
        priceKurus: 3900_00,
        variants: [
          { code: "MS-10-A", priceKurus: 3900_00, options: { Ölçü: "70x70", Tabla: "Werzalit" } },
          { code: "MS-10-B", priceKurus: 6800_00, options: { Ölçü: "80x80", Tabla: "Compact" } },
          { code: "MS-10-C", priceKurus: 18_500_00, options: { Ölçü: "80x80", Tabla: "Mermer" } },
        ],
      },
      { code: "SND-1", priceKurus: 2500_00, variants: [] },
    ]);
    expect(await run(app, TABLES)).toMatchObject({ unchanged: 2, updated: 0 });
    expect(await run(app, "Ürün Kodu;Fiyat\nms-10-a;7.000")).toMatchObject({ updated: 1, created: 0 });
    expect((await exported(app))[0]).toMatchObject({
      priceKurus: 6800_00,
      variants: [{ id: 1 }, { id: 2 }, { id: 3 }],
    });
    expect(await variantsOf(app)).toEqual(LISTED.with(0, "MS-10-A 70x70/Werzalit 7000"));
  });

  test("may stand before their product's row, or give a new product its name", async () => {
    const { app } = openTestApp();
    const sheet = `${HEADER}
A-1;A;;;Boy: Kısa;100
;B;Raf;Raflar;Boy: Kısa;300
A;A;Sehpa;Sehpalar;;100
;B;Raf Uzun;Raflar;Boy: Uzun;400`;
    const { errors, notes } = await run(app, sheet);
    expect([errors, notes]).toEqual([[], [expect.stringMatching(/ana ürüne aittir.*Satır: 5\.$/)]]);
    expect(await exported(app)).toMatchObject([
      { code: "B", name: "Raf", category: "Raflar", variants: [{ code: "B-KISA" }, { code: "B-UZUN" }] },
      { code: "A", name: "Sehpa", variants: [{ code: "A-1" }] },
    ]);
    expect(await run(app, sheet)).toMatchObject({ unchanged: 2, updated: 0 });
  });

  test("without codes are matched by their values, in any order and spelling", async () => {
    const app = await stocked();
    await run(
      app,
      `Ana Ürün Kodu;Varyant;Fiyat\nms-10;"tabla: MERMER; ölçü: 80 X 80";19.000\nMS-10;"Ölçü: 70×70; Tabla: mermer";15.000`,
    );
    expect(await variantsOf(app)).toEqual([
      ...LISTED.with(2, "MS-10-C 80x80/Mermer 19000"),
      "MS-10-70X70-MERMER 70x70/Mermer 15000",
    ]);
  });

  test("add an axis when every variant has a value on it", async () => {
    const app = await stocked(`${HEADER}\nA;M;Masa;Masalar;Boy: 70;100\nB;M;;;Boy: 80;200`);
    const rows = `${SHORT}\nA;;"Boy: 70; Ayak: Tek";\n;M;"Boy: 70; Ayak: Çift";150`;
    expect((await run(app, rows)).errors[0]).toMatch(/^Satır 2, Varyant.*“Ayak” yok.*: B$/);
    await run(app, `${rows}\nB;;"Ayak: Tek; Boy: 80";`);
    expect(await variantsOf(app)).toEqual(["A 70/Tek 100", "B 80/Tek 200", "M-70-CIFT 70/Çift 150"]);
  });

  test("give a plain product variants, whose prices are compared with the one it had", async () => {
    const app = await stocked();
    const slip = await run(app, `${SHORT}\n;SND-1;Kumaş: A;2,50`);
    expect(slip).toMatchObject({ refused: true, largeChanges: [{ row: 2, column: "priceKurus" }] });
    const { notes } = await run(app, `${SHORT}\nSND-1;;;2.500\n;SND-1;Kumaş: A;2.600`);
    expect(notes).toEqual([expect.stringContaining("İlk kez varyant")]);
    expect(await variantsOf(app, 2)).toEqual(["SND-1-A A 2600"]);
  });

  test("hold a variant's own state, finishes, photo and measures, and an export gives them back", async () => {
    const app = await stocked();
    await editVariant(app, 1, "MS-10-C", { options: ["1:2", "Mermer, Ton: Açık"] });
    const imagesFolder = tempFolder();
    writeFileSync(path.join(imagesFolder, "a.png"), await plainPng(40));
    const sheet = `Ürün Kodu;Durum;Stok;Genişlik;Renkler;Görseller;Adet İndirimi;Maliyet;İndirimli Fiyat
MS-10;;;60;Ayak: Siyah, Ayak: Krom;;10: %2,5;;
MS-10-A;Pasif;4;70;;;;;
MS-10-B;;5;;Krom;a.png;20: 6.100,50;4.000;6.500`;
    expect((await run(app, sheet, { imagesFolder })).errors).toEqual([]);
    const [table] = await exported(app);
    expect(table).toMatchObject({
      active: true,
      priceKurus: 6800_00,
      stock: 5,
      images: [],
      quantityBreaks: [{ from: 10, percent: 2.5 }],
    });
    expect(table.variants.slice(0, 2)).toMatchObject([
      { active: false, stock: 4, widthCm: 70, finishes: [] },
      { widthCm: null, finishes: ["Ayak: Krom|#c9cdd1"], images: [expect.any(String)], costKurus: 4000_00 },
    ]);
    for (const format of ["csv", "xlsx"] as const) {
      const file = await exportProducts(app, format);
      for (const laterEdits of ["keep", "overwrite"] as const)
        expect(await run(app, file, { laterEdits })).toMatchObject({
          unchanged: 2,
          errors: [],
          notes: [],
          laterEdits: [],
        });
      const other = openTestApp().app;
      await storeImage(other, path.join(imagesFolder, "a.png"), "photo");
      await run(other, file);
      expect((await exported(other))[0].variants).toEqual(table.variants);
    }

    await run(
      app,
      "Ürün Kodu;Stok;Renkler;Görseller;Adet İndirimi;Maliyet\nMS-10-B;[sil];[sil];[sil];[sil];[sil]",
    );
    expect((await exported(app))[0]).toMatchObject({
      finishes: { length: 2 },
      variants: [{}, { stock: null, finishes: [], images: [], quantityBreaks: [], costKurus: null }, {}],
    });
  });

  test("that cannot be right are refused with row and cause", async () => {
    const app = await stocked();
    const before = await exported(app);
    const many = Array.from({ length: 201 }, (_, n) => `;M;Masa;Masalar;Boy: ${n};100`).join("\n");
    const cases: [string, RegExp][] = [
      [
        `${HEADER}\nM-1;M;Masa;Masalar;Ölçü: 70x70;3.900\nM-2;M;Masa;Masalar;ölçü: 70X70;4.100`,
        /^Satır 3, Varyant.*iki kez/,
      ],
      [`${SHORT}\nMS-10-A;;"Ölçü: 80x80; Tabla: Mermer";`, /^Satır 2, Varyant.*iki kez/],
      [`${HEADER}\n;M;Masa;Masalar;"A: 1; B: 2; C: 3; D: 4";100`, /^Satır 2, Varyant.*en fazla 3/],
      [`${HEADER}\n${many}`, /^Satır 202, Varyant.*en fazla 200/],
      [`${SHORT}\nX;MS-10-A;Boy: 1;100`, /^Satır 2, Ana Ürün Kodu.*varyantın varyantı/],
      [
        `${HEADER}\nX;Y;Masa;Masalar;Boy: 1;100\nY;M;Masa;Masalar;Boy: 2;100`,
        /^Satır 2, Ana Ürün Kodu.*varyantın varyantı/,
      ],
      [`${SHORT}\nX;YOK;Boy: 1;100`, /^Satır 2, Ana Ürün Kodu.*“YOK” kodlu bir ürün yok/],
      [`${SHORT}\nX;;Boy: 1;100`, /^Satır 2, Ana Ürün Kodu.*hangi ürünün/],
      [`${SHORT}\nMS-10-A;SND-1;;100`, /^Satır 2, Ana Ürün Kodu.*taşınamaz/],
      [`${SHORT}\nSND-1;MS-10;"Ölçü: 1; Tabla: 2";4.000`, /^Satır 2, Ürün Kodu.*Düz Sandalye/],
      [`${SHORT}\nMS-10-A;;;4.000\nms-10-a;;;4.100`, /^Satır 3, Ürün Kodu.*2\. satırda/],
      [`${SHORT}\nX;SND-1;Ölçü: 90x90, Tabla: Cam;4.000`, /^Satır 2, Varyant.*noktalı virgülle/],
      ['Ürün Kodu;Renkler\nSND-1;"Ahşap: Ceviz; Kumaş: Bordo"', /^Satır 2, Renkler.*virgülle ayırın/],
      [`${SHORT}\nX;MS-10;90x90;4.000`, /^Satır 2, Varyant.*anlaşılamadı/],
      [`${SHORT}\nX;MS-10;Ölçü: 90x90;4.000`, /^Satır 2, Varyant.*Ölçü, Tabla/],
      [`${SHORT}\nX;MS-10;"Ölçü: 90x90; Tabla: Cam";`, /^Satır 2, Fiyat.*zorunlu/],
      [`${SHORT}\nMS-10-A;[sil];;`, /^Satır 2, Ana Ürün Kodu.*silinemez/],
      ["Ürün Kodu;Renkler\nMS-10-C;Kumaş: Deri", /Renkler.*“Kumaş: Deri”.*“70x70 · Werzalit”/],
      ["Ürün Kodu;Fiyat\nMS-10;4.200", /^Satır 2, Fiyat.*varyantları var/],
      ["Ürün Kodu;Stok\nMS-10;12", /^Satır 2, Stok.*varyantları var/],
      ["Ürün Kodu;Maliyet\nMS-10;900", /^Satır 2, Maliyet.*varyantları var/],
      ["Ürün Kodu;Adet İndirimi\nMS-10;20: 3.000", /^Satır 2, Adet İndirimi.*yalnızca yüzde/],
      ["Ürün Kodu;Adet İndirimi\nSND-1;20: 2.750", /^Satır 2, Adet İndirimi.*₺2\.750/],
      ["Ürün Kodu;Adet İndirimi\nMS-10-B;20: 6.900", /^Satır 2, Adet İndirimi.*₺6\.900/],
      ["Ürün Kodu;İndirimli Fiyat\nMS-10-B;6.900", /^Satır 2, İndirimli Fiyat/],
      ["Ürün Kodu;KDV\nMS-10-B;1", /^Satır 2, KDV.*ortaktır/],
      ["Ürün Kodu;Fiyat Gizli\nMS-10-B;Evet", /^Satır 2, Fiyat Gizli.*ortaktır/],
      ["Ürün Kodu;Durum\nMS-10-A;Pasif\nMS-10-B;Pasif\nMS-10-C;Pasif", /^Satır 4, Durum.*En az bir varyant/],
    ];
    for (const [sheet, cause] of cases) {
      const { refused, errors } = await run(app, sheet);
      expect([refused, errors], sheet).toEqual([
        true,
        expect.arrayContaining([expect.stringMatching(cause)]),
      ]);
    }
    expect(await exported(app)).toEqual(before);
    expect(await run(app, "Ürün Kodu;Fiyat\nMS-10;3.900")).toMatchObject({ unchanged: 1 });
  });

  test("are skipped one by one, or with their product's invalid row", async () => {
    const { app } = openTestApp();
    const sheet = `${HEADER}\nA;M;Masa;Masalar;Boy: 1;100\nB;M;;;Boy: 1;200\nC;M;;;Boy: 2;?\nR;;Raf;;;\nD;R;;;Boy: 1;100`;
    const { problems, created } = await run(app, sheet, { skipInvalid: true });
    expect([created, problems.map(({ row }) => row)]).toEqual([1, [3, 4, 5, 6]]);
    expect(await variantsOf(app)).toEqual(["A 1 100"]);
  });

  test("with a new code for a stored combination are asked about", async () => {
    const app = await stocked();
    const sheet = `${SHORT}\nYENI;MS-10;"Ölçü: 80x80; Tabla: Mermer";19.000`;
    expect(await run(app, sheet)).toMatchObject({
      refused: true,
      newCodes: [{ row: 2, message: expect.stringContaining("MS-10-C") }],
    });
    expect((await run(app, sheet, { newCodes: { all: "add" } })).errors).toEqual([
      expect.stringContaining("iki kez"),
    ]);
    await run(app, sheet, { newCodes: { all: "rename" } });
    expect((await exported(app))[0].variants[2]).toMatchObject({
      id: 3,
      code: "YENI",
      priceKurus: 19_000_00,
    });
  });

  test("are each guarded against large changes, and so are breaks", async () => {
    const app = await stocked();
    const { refused, largeChanges } = await run(
      app,
      "Ürün Kodu;Fiyat;Adet İndirimi\nMS-10-C;185.000;\nMS-10-B;;20: 6,50\nSND-1;;20: %95",
    );
    expect([refused, ...largeChanges.map(describeProblem)]).toEqual([
      true,
      expect.stringMatching(/^Satır 2, Fiyat.*₺18\.500 iken ₺185\.000/),
      expect.stringMatching(/^Satır 3, Adet İndirimi.*₺6,50/),
      expect.stringMatching(/^Satır 4, Adet İndirimi.*₺125 /),
    ]);
  });

  test("take off their product's KDV from prices and fixed breaks, but not from costs", async () => {
    const { app } = openTestApp();
    const sheet = `${HEADER};KDV;Adet İndirimi;Maliyet\nM;;Masa;Masalar;;;10;;\nA;M;;;Boy: 1;1.100;;"5: %5; 20: 990";500\nB;M;;;Boy: 2;999,95;;;`;
    await run(app, sheet, { prices: "gross" });
    expect((await exported(app))[0].variants[0]).toMatchObject({
      priceKurus: 1000_00,
      costKurus: 500_00,
      quantityBreaks: [{ percent: 5 }, { priceKurus: 900_00 }],
    });
    expect(await readGrossPrices(app.db.read)).toMatchObject([{ netKurus: 909_05, grossKurus: 999_95 }]);
    expect(await run(app, sheet, { prices: "gross" })).toMatchObject({ unchanged: 1 });
  });
});

describe("edits made in the panel after an export", () => {
  test("are kept for each variant of a workbook, with its new code or its deletion", async () => {
    const app = await stocked();
    const file = withEdit(await exportProducts(app, "xlsx"), 3900, 4000);
    await editVariant(app, 1, "MS-10-B", { priceKurus: 7000_00, code: "B" });
    await editProduct(app, 1, {
      code: "M",
      variants: (await storedProduct(app, 1)).draft.variants.slice(0, 2),
    });
    expect((await run(app, file)).laterEdits.map(({ message }) => message)).toEqual([
      expect.stringMatching(/Kare Masa \(80x80 \/ Compact\).*Fiyat/),
      expect.stringMatching(/Mermer.*silinmiş/),
    ]);
    expect(await variantsOf(app)).toEqual(["MS-10-A 70x70/Werzalit 4000", "B 80x80/Compact 7000"]);

    await deleteProducts(app, actor, [1]);
    expect(await run(app, file)).toMatchObject({ created: 0, errors: [], laterEdits: [{ row: 2 }] });
  });

  test("stay protected in a CSV file after it has changed another variant", async () => {
    const app = await stocked();
    const file = String(await exportProducts(app, "csv")).replace(";3900;", ";4000;");
    await editVariant(app, 1, "MS-10-B", { priceKurus: 7000_00 });
    for (const updated of [1, 0])
      expect(await run(app, file)).toMatchObject({ updated, laterEdits: [{ row: 4 }] });
    expect((await variantsOf(app)).slice(0, 2)).toEqual([
      "MS-10-A 70x70/Werzalit 4000",
      "MS-10-B 80x80/Compact 7000",
    ]);
    await run(app, file, { laterEdits: "overwrite" });
    expect((await variantsOf(app))[1]).toBe(LISTED[1]);
  });
});

describe("breaks, costs and finish groups", () => {
  test("are read, and exported only where a product uses them", async () => {
    const app = await stocked(CHAIR);
    expect(await exported(app)).toMatchObject([
      {
        priceKurus: 2500_00,
        quantityBreaks: [
          { from: 20, percent: 5 },
          { from: 50, priceKurus: 2150_00 },
        ],
        costKurus: 1380_00,
        finishes: ["Ahşap: Ceviz|#5b3a29", "Kumaş: Bordo|#6b1f2a"],
      },
    ]);
    const titles = async () =>
      (await read(await exportProducts(app, "csv"))).titles.map(({ title }) => title);
    expect(await titles()).toEqual([...BASIC_COLUMNS.map(columnTitle), "Adet İndirimi", "Maliyet"]);
    expect((await run(app, "Kod;Fiyat\nS;2.100")).errors).toEqual([
      expect.stringMatching(/Adet İndirimi.*₺2\.150/),
    ]);
    await run(app, "Kod;Adet İndirimi;Maliyet\nS;[sil];[sil]");
    expect((await titles()).slice(23)).toEqual(["Dış Mekân"]);
  });

  test("a finish is found as written, then by its group, and keeps its photo when recoloured", async () => {
    const app = await stocked(CHAIR);
    const file = path.join(tempFolder(), "bordo.png");
    writeFileSync(file, await plainPng(90));
    const { id: imageId } = await storeImage(app, file, "photo");
    await app.db.write((tx) =>
      tx.updateTable("finishes").set({ imageId }).where("name", "=", "Bordo").execute(),
    );
    const asWritten = await addFinish(app, "", "Ahşap: Ceviz");
    await run(app, "Kod;Ad;Kategori;Fiyat;Renkler\nT;Tabure;Tabureler;900;ahşap: ceviz, kumaş:bordo|#700000");
    const bordo = (await listAdminFinishes(app.db.read)).at(-2)!;
    expect((await storedProduct(app, 2)).draft.finishIds).toEqual([bordo.id, asWritten]);
    expect(bordo).toMatchObject({
      group: "Kumaş",
      name: "Bordo",
      swatch: "#700000",
      imageId,
    });
    expect(await run(app, await exportProducts(app, "csv"))).toMatchObject({ unchanged: 2 });
    expect(await run(app, "Kod;Renkler\nS;Ceviz, Bordo")).toMatchObject({ unchanged: 1 });
  });

  test("a supplier's cost is never a price, nor read in another currency", async () => {
    const sheet = "Kod;Alış Fiyatı;Maliyet (USD)\nS;900;30";
    expect(await read(sheet)).toMatchObject({
      problem: null,
      values: [{ code: "S" }],
      ignoredColumns: { length: 2 },
    });
    expect((await read(sheet, { columns: ["code", "priceKurus", null] })).problem).toContain(
      "maliyet sütunu",
    );
    expect(
      (
        await run(
          openTestApp().app,
          "Kod;Ad;Kategori;Fiyat;Maliyet;Alış Para Birimi\nS-1;Raf;Raflar;9000;30;USD",
        )
      ).errors,
    ).toEqual([expect.stringMatching(/Maliyet.*USD/)]);
  });
});
