import { describe, expect, test } from "vitest";
import { describeProblem } from "~/features/product-sheet/columns";
import { SHEET_LIMITS } from "~/features/product-sheet/limits";
import { readSheet, type ReadOptions } from "~/features/product-sheet/read.server";
import { workbook, zipOf, type TestCell } from "../support/workbook";

function read(file: Buffer | string, options: Partial<ReadOptions> = {}) {
  const sheet = readSheet(Buffer.from(file), { isKnown: () => false, ...options });
  const errors = sheet.rows.flatMap(({ problems }) => problems.map(describeProblem));
  return { ...sheet, errors, values: sheet.rows.map(({ values }) => values) };
}

const oneCell = (title: string, cell: TestCell) =>
  read(workbook({ rows: [["Ad", title], [], [], ["Masa", cell]] }));
const list = (name: string): TestCell[][] => [
  ["Ad", "Fiyat"],
  [name, 9],
];

describe("a workbook's cell", () => {
  test.each<[string, TestCell, object]>([
    ["Fiyat", 849.8999999, { priceKurus: 84990 }],
    ["Fiyat", 12.345, { priceKurus: 1235 }],
    ["Fiyat", { xml: "<f>B1*1.15</f><v>977.38499999999988</v>" }, { priceKurus: 97739 }],
    ["Fiyat", { value: 2750, format: "#,##0.00\\ [$₺-41F];[Red]\\-#,##0.00" }, { priceKurus: 275000 }],
    ["Fiyat", { value: 2750, format: '_-* #,##0.00\\ "TL"_-' }, { priceKurus: 275000 }],
    ["Fiyat", { value: 5, format: "[$-41F]0.00" }, { priceKurus: 500 }],
    ["Fiyat", "2.750", { priceKurus: 275000 }],
    ["Fiyat", { type: "str", xml: '<f>""</f><v></v>' }, {}],
    ["KDV", { value: 0.1, format: 9 }, { vatPercent: 10 }],
    ["KDV", { value: 0.07, format: "%0" }, { vatPercent: 7 }],
    ["KDV", { value: 20, format: '"%"0' }, { vatPercent: 20 }],
    ["Stok", 11.999999999, { stock: 12 }],
    ["Ağırlık", { value: 3.125, format: '0.0 "kg"' }, { weightKg: 3.13 }],
    ["Kod", { value: 420, format: "00000" }, { code: "00420" }],
    ["Kod", { value: 7, format: '"SND-"000' }, { code: "SND-007" }],
    ["Kod", { xml: "<v>8.690123456789E+12</v>" }, { code: "8690123456789" }],
    ["Durum", { type: "b", xml: "<v>0</v>" }, { active: false }],
    [
      "Açıklama",
      {
        type: "inlineStr",
        xml: "<is><r><rPr><b/></rPr><t>Ceviz </t></r><r><t>ayak_x000D_\n&amp; cam</t></r><rPh><t>x</t></rPh></is>",
      },
      { description: "Ceviz ayak\n& cam" },
    ],
  ])("under %s, %j is read", (title, cell, values) => {
    expect(oneCell(title, cell).rows.flatMap((row) => [row.values, ...row.problems])).toEqual(
      Object.keys(values).length > 0 ? [{ name: "Masa", ...values }] : [],
    );
  });

  test.each<[string, TestCell, RegExp]>([
    ["Fiyat", { value: 90, format: "#,##0.00\\ [$€-407]" }, /“90 €” Türk lirası değil/],
    ["Fiyat", { value: 90, format: '"$"#,##0' }, /Türk lirası değil/],
    ["Fiyat", { value: 90, format: "[$SAR]\\ 0" }, /Türk lirası değil/],
    ["Fiyat", { value: 46154, format: 16 }, /tarihe çevirmiş \(12\.05\.2026\)/],
    ["Fiyat", { xml: "<f>B1*2</f><v/>" }, /Formülün sonucu/],
    ["Fiyat", { type: "e", xml: "<f>1/0</f><v>#NUM!</v>" }, /Excel hatası/],
    ["Fiyat", { type: "b", xml: "<v>1</v>" }, /sayı olarak okunamadı/],
    ["Fiyat", -5, /Sıfırdan küçük/],
    ["İndirimli Fiyat", { value: 0.15, format: 9 }, /yüzde/],
    ["KDV", 0.1, /tam sayı değil/],
    ["Genişlik", { value: 700, format: '0 "mm"' }, /700 mm/],
    ["Ürün Kodu", { value: 46023, format: "mmm\\-yy" }, /tarihe/],
    ["Ürün Kodu", { value: 12000, format: 11 }, /basamakları kaybolmuş/],
    ["Ürün Kodu", 1234567890123450000, /basamakları kaybolmuş/],
    ["Ürün Kodu", 101.1, /sayıya çevirmiş/],
  ])("under %s, %j is refused", (title, cell, cause) => {
    const { errors } = oneCell(title, cell);
    expect(errors).toEqual([expect.stringMatching(cause)]);
    expect(errors[0]).toContain(`Satır 4, ${title} sütunu`);
  });

  test("that is a number does not settle how the text cells beside it are read", () => {
    const rows = [
      ["Ad", "Fiyat"],
      ["Masa", 849.95],
      ["Raf", "2,750"],
      ["Puf", "1,250.50"],
    ];
    expect(read(workbook({ rows })).values.map(({ priceKurus }) => priceKurus)).toEqual([
      84995, 275000, 125050,
    ]);
  });

  test("that is merged downwards belongs to each product beside it", () => {
    const rows = [
      ["Kategori", "Ad", "Ölçüler"],
      [null, null, "En", "Derinlik"],
      ["Masalar", "Masa", 70, 80],
      [],
      [null, "Sehpa", 40, 50, "not"],
    ];
    const sheet = read(workbook({ rows, merges: ["A1:A2", "B1:B2", "C1:D1", "A3:A5", "B3:B4"] }));
    expect(sheet.errors).toEqual([]);
    expect(sheet.values).toEqual([
      { category: "Masalar", name: "Masa", widthCm: 70, depthCm: 80 },
      { category: "Masalar", name: "Sehpa", widthCm: 40, depthCm: 50 },
    ]);
  });
});

test("the one visible sheet with products is read, and between two the owner chooses", () => {
  const sheets = [
    { name: "Kapak", rows: [["Fiyat listesi"]] },
    { name: "Eski", hidden: true, rows: list("Eski") },
    { name: "Masalar", rows: list("Masa") },
  ];
  expect(read(workbook(...sheets))).toMatchObject({
    format: "xlsx",
    sheetNames: ["Kapak", "Masalar"],
    values: [{ name: "Masa" }],
    notes: [expect.stringContaining("“Kapak”, “Eski”")],
  });
  const two = workbook(...sheets, { name: "Raflar", rows: list("Raf") });
  expect(read(two)).toMatchObject({ rows: [], problem: expect.stringContaining("“Masalar”, “Raflar”") });
  expect(read(two, { sheetName: "Raflar" })).toMatchObject({ problem: null, values: [{ name: "Raf" }] });
});

test("unknown titles can be mapped by position", () => {
  const file = "Liste\nMal;Tutar\nMasa;9";
  expect(read(file)).toMatchObject({
    problem: expect.stringContaining("Başlık satırı"),
    titles: [{ title: "Mal", column: null, examples: ["Masa"] }, { title: "Tutar" }],
  });
  expect(read(file, { columns: ["name", "priceKurus"] }).values).toEqual([{ name: "Masa", priceKurus: 900 }]);
});

test("a row of totals is no product", () => {
  expect(read("Ad;Fiyat;Stok\nMasa;9;2\nGENEL TOPLAM:;9 TL;2")).toMatchObject({
    values: [{ name: "Masa" }],
    skipped: [{ row: 3 }],
  });
});

test("a currency column keeps euros from being read as lira", () => {
  expect(read("Ad;Fiyat;Para Birimi\nMasa;9;TL\nRaf;9;EUR").errors).toEqual([
    expect.stringMatching(/^Satır 3, Fiyat.*EUR/),
  ]);
});

describe("a file is refused with what to do about it", () => {
  const compound = Buffer.from("d0cf11e0a1b11ae1", "hex");
  const declaring = (size: number) => {
    const file = workbook({ rows: list("Masa") });
    file.writeUInt32LE(size, file.lastIndexOf("xl/worksheets/sheet0.xml") - 46 + 24);
    return file;
  };
  test.each<[string, () => Buffer | string, RegExp]>([
    ["an old .xls", () => compound, /eski Excel.*\.xlsx/],
    [
      "a password",
      () => Buffer.concat([compound, Buffer.from("EncryptedPackage", "utf16le")]),
      /parolayı silip/,
    ],
    ["an .ods", () => zipOf({ "content.xml": "" }), /LibreOffice/],
    ["a .numbers", () => zipOf({ "Index/Document.iwa": "" }), /Dışa Aktar/],
    ["another archive", () => zipOf({ "word/document.xml": "" }), /XLSX veya CSV değil/],
    ["a web page named .xls", () => "\uFEFF <html><table>", /web sayfası/],
    ["half a workbook", () => workbook({ rows: list("Masa") }).subarray(0, 600), /bozuk/],
    ["a part larger than it declares", () => declaring(10), /bozuk/],
    ["a part too large to unpack", () => declaring(SHEET_LIMITS.unpackedBytes + 1), /100 MB/],
    ["too many bytes", () => Buffer.alloc(SHEET_LIMITS.bytes + 1), /50 MB/],
    ["too many lines", () => `Ad\n${"a\n".repeat(SHEET_LIMITS.rows)}`, /25\.000 satır/],
    [
      "too many rows",
      () => workbook({ rows: Array.from({ length: SHEET_LIMITS.rows + 1 }, () => [1]) }),
      /25\.000/,
    ],
  ])("%s", (_kind, file, advice) => {
    expect(() => read(file())).toThrow(advice);
  });
});
