import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { exportProducts } from "~/features/import/spreadsheet/export.server";
import { commitImport, prepareImport } from "~/features/import/spreadsheet/import.server";
import { cleanLine, cleanText, distinctNames } from "~/lib/turkish-text";
import { actor, addProduct, openTestApp } from "../support/app";
import { tempFolder } from "../support/folders";
import { damagedHeic, phonePhoto, plainPng } from "../support/images";
import { exported, importByCommand, run } from "../support/sheets";

const CASES = "tests/fixtures/import-cases";
const HEADER = "Ürün Kodu;Ürün Adı;Kategori;Fiyat";

describe("price lists as owners save them", () => {
  const cases: {
    file: string;
    why: string;
    after?: string;
    args?: string[];
    says?: string[];
    products?: object[];
    refused?: { row?: number; column?: string };
  }[] = JSON.parse(readFileSync(`${CASES}/cases.json`, "utf8"));

  test.each(cases)("$file: $why", async ({ file, after, args = [], says = [], products, refused }) => {
    const { app } = openTestApp();
    if (after) await run(app, readFileSync(`${CASES}/${after}`));
    const { status, output } = await importByCommand(app, `${CASES}/${file}`, args);
    expect(status).toBe(refused ? 1 : 0);
    const place = refused?.row
      ? [`Satır ${refused.row}${refused.column ? `, ${refused.column} sütunu` : ""}`]
      : [];
    for (const words of [...place, ...says]) expect(output).toContain(words);
    expect(await exported(app)).toMatchObject(products ?? []);
  });

  test.each<[string, string | Buffer, RegExp]>([
    ["a PDF", "%PDF-1.7", /PDF.*xlsx/],
    ["an empty file", "\n", /boş/],
    ["a list without a header", "A;Masa;Masalar;900", /Başlık satırı bulunamadı/],
    ["a header alone", HEADER, /ürün bulunamadı/],
    [
      "a DOS code page",
      Buffer.from("Kod;\x9ar\x81n Ad\x8d;Kategori;Fiyat\nA;K\x94\x9fe;Masalar;9", "latin1"),
      /Türkçe harfler/,
    ],
    ["prices in francs", "Kod;Ad;Kategori;Fiyat (CHF)\nA;Masa;Masalar;9", /Satır 1.*Fiyat \(CHF\)/],
    ["millimetres", `${HEADER};Genişlik (mm)\nA;Masa;Masalar;9;700`, /Genişlik \(mm\)/],
    ["two price columns", `${HEADER};Liste Fiyatı\nA;Masa;Masalar;9;10`, /ikisi de Fiyat/],
    ["an open quote", `${HEADER}\nA;Masa;Masalar;9\nB;"Sehpa;Masalar;9\nC;Raf;Raflar;9`, /Satır 3.*tırnak/],
  ])("%s is refused with the reason", async (_kind, sheet, reason) => {
    await expect(run(openTestApp().app, sheet)).rejects.toThrow(reason);
  });
});

test("without a category column, a one-cell row heads the products below it", async () => {
  const { app } = openTestApp();
  const report = await run(
    app,
    "Kod;Ad;Fiyat;Not\nMASALAR\nA;Masa;9;x\nKod;Ad;Fiyat;Not\nKoltuklar\nB;Berjer;9\nTeslimat 10 gündür.",
  );
  expect(await exported(app)).toMatchObject([{ category: "MASALAR" }, { category: "Koltuklar" }]);
  expect(report).toMatchObject({
    ignoredColumns: ["Not"],
    skipped: [{ row: 4 }, { row: 7, text: "Teslimat 10 gündür." }],
  });
});

test("a product whose other cells are blank is not taken for a heading", async () => {
  const { app } = openTestApp();
  await run(app, `${HEADER}\nA;Masa;Masalar;9\nB;Sehpa;Masalar;9`);
  expect(await run(app, "Ürün Kodu;Fiyat\nA;\nB;10")).toMatchObject({
    unchanged: 1,
    updated: 1,
    newCategories: [],
  });
  expect(await run(app, "Ürün Adı;Fiyat\nMasa;\nSehpa;11")).toMatchObject({
    unchanged: 1,
    updated: 1,
    newCategories: [],
  });
  expect(await run(app, "Ürün Kodu;Fiyat\nYOK-1;\nB;12")).toMatchObject({ refused: true, newCategories: [] });
});

test("every error names its row, column and cause, and one invalid row stops all", async () => {
  const { app } = openTestApp();
  const sheet = [
    `${HEADER};İndirimli Fiyat;Stok;Durum;Açıklama`,
    'A;Masa;Masalar;900;;;;"iki\nsatır"',
    "B;Sehpa;Masalar;900;900",
    "C;Raf;;;;1",
    "D;Puf;Masalar;900;;-1;Belki",
    "E;Bank;Masalar;900;;;;;fazla",
  ].join("\n");
  expect((await run(app, sheet)).errors).toEqual([
    "Satır 3, İndirimli Fiyat sütunu: İndirimli fiyat, fiyattan düşük olmalıdır.",
    "Satır 4, Kategori sütunu: Yeni ürün için bu alan zorunludur.",
    "Satır 4, Fiyat sütunu: Yeni ürün için bu alan zorunludur.",
    "Satır 5, Stok sütunu: Sıfırdan küçük olamaz.",
    "Satır 5, Durum sütunu: “Belki” anlaşılamadı. Aktif veya Pasif yazın.",
    expect.stringMatching(/^Satır 6: .*fazla hücre/),
  ]);
  expect(await app.changes.revision()).toBe(0);

  expect(await run(app, sheet, { skipInvalid: true, dryRun: true })).toMatchObject({
    created: 1,
    newCategories: ["Masalar"],
  });
  expect(await app.changes.revision()).toBe(0);
  await run(app, sheet, { skipInvalid: true });
  expect(await exported(app)).toMatchObject([{ code: "A", description: "iki\nsatır", stock: null }]);
  expect(await app.changes.revision()).toBe(1);
});

test("a row without a code matches by name only when that is certain", async () => {
  const { app } = openTestApp();
  await run(app, `${HEADER}\n00420;Işıklı Raf;Raflar;9\nB;Masa;Masalar;9\nC;Masa;Masalar;9`);
  expect(await run(app, "Ürün Adı;Stok\nIşıklı Raf;4")).toMatchObject({ updated: 1, created: 0 });
  expect((await run(app, "Ürün Adı;Stok\nMasa;4")).errors).toEqual([expect.stringContaining("2 ürün var")]);
  expect((await run(app, `${HEADER}\n420;Işıklı Raf;Raflar;9`)).errors).toEqual([
    expect.stringContaining("baştaki sıfırları"),
  ]);
});

test("a generated code never takes one that the sheet gives", async () => {
  const { app } = openTestApp();
  await run(app, `${HEADER}\n;Masa;Masalar;9\nURN-0001;Sehpa;Masalar;9`);
  expect(await exported(app)).toMatchObject([
    { code: "URN-0002", name: "Masa" },
    { code: "URN-0001", name: "Sehpa" },
  ]);
});

test("prices that include KDV are refused until that is settled", async () => {
  const { app } = openTestApp();
  const sheet = "Kod;Ad;Kategori;Fiyat (KDV dahil);KDV\nA;Masa;Masalar;1100;\nB;Sehpa;Masalar;1200;%20";
  await expect(run(app, sheet)).rejects.toThrow(/--prices/);
  await expect(run(app, `${HEADER}\nA;Masa;Masalar;9\nFiyatlara %10 KDV dahildir.`)).rejects.toThrow(
    /--prices/,
  );
  await run(app, sheet, { prices: "gross" });
  expect(await exported(app)).toMatchObject([{ priceKurus: 100000 }, { priceKurus: 100000, vatPercent: 20 }]);
});

describe("photos", () => {
  async function photoFolder() {
    const folder = tempFolder();
    mkdirSync(path.join(folder, "alt"));
    writeFileSync(path.join(folder, "Şömine.JPG".normalize("NFD")), await phonePhoto());
    writeFileSync(path.join(folder, "alt/b.png"), await plainPng(1));
    writeFileSync(path.join(folder, "telefon.jpg"), damagedHeic());
    return folder;
  }

  test("are attached with their finishes, and a second run changes nothing", async () => {
    const { app } = openTestApp();
    const options = { imagesFolder: await photoFolder() };
    const sheet = `${HEADER};Renkler;Görseller\nA;Masa;Masalar;9;Bordo|#7C3535, ceviz, siyah;şömine.jpg|Siyah, alt\\b.png`;
    expect(await run(app, sheet, options)).toMatchObject({ created: 1 });
    expect(await exported(app)).toMatchObject([
      {
        finishes: ["Ceviz|#5e402c", "Siyah|#222121", "Bordo|#7c3535"],
        images: [expect.stringMatching(/^\w+\.webp\|Siyah$/), expect.stringMatching(/^\w+\.webp$/)],
      },
    ]);
    expect(await run(app, sheet, options)).toMatchObject({ unchanged: 1, updated: 0 });
    expect(await run(app, await exportProducts(app, "csv"))).toMatchObject({ unchanged: 1, updated: 0 });
  });

  test("that cannot be used are refused by row, and none is stored", async () => {
    const { app } = openTestApp();
    const folder = await photoFolder();
    const names = ["b.png", "yok.jpg", "../telefon.jpg", "https://example.com/a.jpg"];
    const rows = names.map((name, index) => `K${index};Masa;Masalar;9;${name}`);
    const sheet = [`${HEADER};Görseller`, ...rows].join("\n");
    expect((await run(app, sheet, { imagesFolder: path.join(folder, "alt") })).errors).toEqual([
      expect.stringMatching(/^Satır 3, Görseller.*böyle bir dosya yok/),
      expect.stringMatching(/^Satır 4, Görseller.*böyle bir dosya yok/),
      expect.stringMatching(/^Satır 5, Görseller.*Web adresinden/),
    ]);
    expect(
      (await run(app, `${HEADER};Görseller\nA;Masa;Masalar;9;telefon.jpg`, { imagesFolder: folder })).errors,
    ).toEqual([expect.stringContaining("bozuk")]);
    expect(readdirSync(app.uploadsDir)).toEqual([]);
  });
});

describe("export", () => {
  test("is a CSV for Turkish Excel, in which no cell is a formula", async () => {
    const { app } = openTestApp();
    await addProduct(app, '=HYPERLINK("x")', {
      code: "00420",
      priceKurus: 1249990,
      weightKg: 3.6,
      description: "-",
    });
    const [header, row] = String(await exportProducts(app, "csv")).split("\r\n");
    expect(header).toMatch(/^\uFEFFÜrün Kodu;Ürün Adı;Kategori;Fiyat;İndirimli Fiyat;Fiyat Gizli;KDV;Stok;/);
    expect(row).toBe(
      `00420;"'=HYPERLINK(""x"")";Genel;12499,9;;Hayır;;;1;;Aktif;'-;;;;;;;;;;3,6;Hayır;Hayır`,
    );
  });

  test("is a workbook in which codes are text and no cell is a formula", async () => {
    const { app } = openTestApp();
    await addProduct(app, "=1+1", { code: "00420" });
    const parts = unzipSync(await exportProducts(app, "xlsx"));
    expect(strFromU8(parts["xl/worksheets/sheet1.xml"]!)).not.toContain("<f");
    expect(strFromU8(parts["xl/sharedStrings.xml"]!)).toContain("<t>00420</t></si><si><t>=1+1</t>");
  });

  test("imports into another site as the same products, and into its own as no change", async () => {
    const piece = fc.constantFrom(
      "=",
      "+",
      "-",
      "@",
      "'",
      '"',
      ";",
      ",",
      "\\",
      "\n",
      "\t",
      " ",
      "[sil]",
      "İ",
      "ş",
      "0",
      "</script>",
      "#YOK",
      "1E+12",
      "ç”a",
      "_x0041_",
      "constructor",
      "&amp;",
      "<b>",
    );
    const text = fc.string({ unit: piece, maxLength: 3 });
    const line = text.map(cleanLine);
    const measure = fc.option(fc.integer({ min: 1, max: 999_900 }).map((value) => value / 100));
    const product = fc.record({
      name: line.filter(Boolean),
      description: text.map(cleanText),
      material: line,
      tags: fc.array(line.filter(Boolean), { maxLength: 3 }).map(distinctNames),
      features: fc.array(line.filter(Boolean), { maxLength: 3 }),
      priceKurus: fc.nat({ max: 1e9 }),
      stock: fc.option(fc.nat({ max: 99_999 })),
      widthCm: measure,
      weightKg: measure,
      active: fc.boolean(),
      outdoor: fc.boolean(),
    });
    const { app } = openTestApp();
    for (const [index, draft] of fc.sample(product, 150).entries()) {
      await addProduct(app, draft.name, { ...draft, code: ["1E+12", '="7"', "-"][index] ?? "" });
    }

    for (const format of ["csv", "xlsx"] as const) {
      const file = await exportProducts(app, format);
      expect(await run(app, file)).toMatchObject({
        errors: [],
        skipped: [],
        created: 0,
        updated: 0,
        unchanged: 150,
      });
      const other = openTestApp().app;
      await run(other, file, { allowLargeChanges: true });
      expect(await exported(other)).toEqual(await exported(app));
    }
  });
});

test("a new finish is named in the report, and takes its swatch from its name unless it has one", async () => {
  const { app } = openTestApp();
  await run(app, `${HEADER};Renk\nA;Masa;Masalar;9;Meşe|#112233`);
  const sheet = `${HEADER};Renk\nB;Puf;Puflar;9;meşe, YEŞİL, Tik, Mat Siyah, Açık Gri, Antik, Siyah Beyaz, Mavi|#0000ff`;
  expect((await run(app, sheet)).newFinishes.join()).toBe(
    "YEŞİL,Tik,Mat Siyah,Açık Gri,Antik,Siyah Beyaz,Mavi",
  );
  const finishes = await app.db.read.selectFrom("finishes").select("swatch").orderBy("id").execute();
  expect(
    finishes
      .slice(-8)
      .map(({ swatch }) => swatch)
      .join(" "),
  ).toBe("#112233 #4a7550 #a9743f #1f1f1f #c6c8ca #b9b2a6 #b9b2a6 #0000ff");
  expect(await run(app, sheet)).toMatchObject({ unchanged: 1, newFinishes: [] });
});

test("a price on request and a lead time in weeks are refused with remedies that work", async () => {
  const { app } = openTestApp();
  const { errors } = await run(
    app,
    `${HEADER};Termin\nA;Masa;Masalar;Fiyat sorunuz;3-4 hafta\nB;Puf;Puflar;TEKLİF İSTEYİN;5`,
  );
  expect(errors).toEqual([
    expect.stringMatching(/Satır 2.*belli değilse 0.*Fiyat Gizli/),
    expect.stringMatching(/Satır 2.*iş günü.*20/),
    expect.stringMatching(/Satır 3.*Fiyat Gizli/),
  ]);
  await run(
    app,
    `${HEADER};Termin;Fiyat Gizli;Min. Sipariş;Min. Sipariş (TL)\nA;Masa;Masalar;0;20 iş günü;Evet;4;5000`,
  );
  expect(await exported(app)).toMatchObject([{ priceHidden: true, leadTimeDays: 20, minQuantity: 4 }]);
});

test.each([
  ["Ölçü (GxDxY)", "45x52x82", [45, 52, 82]],
  ["Ebat (Y x G x D) cm", "82 × 45,5 × 52 cm", [45.5, 52, 82]],
  ["Ölçü", "45x52x82", null],
  ["Ölçü (GxDxY) mm", "450x520x820", null],
  ["Ölçü (GxDxY)", "Ø60x75", null],
])("%s holding %s gives the sides %j", async (title, cell, sides) => {
  const { app } = openTestApp();
  const { notes } = await run(app, `${HEADER};${title};Stok\nA;Masa;Masalar;9;${cell};3`);
  const [widthCm, depthCm, heightCm] = sides ?? [null, null, null];
  expect(await exported(app)).toMatchObject([{ widthCm, depthCm, heightCm, stock: 3 }]);
  expect(notes).toEqual(sides ? [] : [expect.stringContaining(`“${title}” sütunu okunmadı`)]);
});

test("an edit between an import's planning and its writing is kept", async () => {
  const { app } = openTestApp();
  await run(app, `${HEADER}\nA;Masa;Masalar;900`);
  const prepared = await prepareImport(app, Buffer.from("Ürün Kodu;Fiyat\nA;950"), {});
  await run(app, "Ürün Kodu;Ürün Adı\nA;Meşe Masa");
  await commitImport(app, actor, "liste.csv", prepared);
  expect(await exported(app)).toMatchObject([{ name: "Meşe Masa", priceKurus: 95000 }]);
});
