import { describe, expect, test } from "vitest";
import { SHEET_LIMITS } from "~/features/import/spreadsheet/limits";
import { read } from "../support/sheets";
import { workbook, zipOf, type TestCell } from "../support/workbook";

const oneCell = (title: string, cell: TestCell) =>
  read(workbook({ rows: [["Ad", title], [], [], ["Masa", cell]] }));
const list = (name: string): TestCell[][] => [
  ["Ad", "Fiyat"],
  [name, 9],
];

describe("a workbook's cell", async () => {
  test.each<[string, TestCell, object]>([
    ["Fiyat", 849.8999999, { priceKurus: 84990 }],
    ["Fiyat", 12.345, { priceKurus: 1235 }],
    ["Fiyat", { xml: "<f>B1*1.15</f><v>977.38499999999988</v>" }, { priceKurus: 97739 }],
    [
      "Fiyat",
      { value: 2750, format: "#,##0.00\\ [$₺-41F];[Red]\\-#,##0.00" },
      { priceKurus: 275000, currency: "TRY" },
    ],
    ["Fiyat", { value: 2750, format: '_-* #,##0.00\\ "TL"_-' }, { priceKurus: 275000, currency: "TRY" }],
    ["Fiyat", { value: 5, format: "[$-41F]0.00" }, { priceKurus: 500 }],
    ["Fiyat", { value: 2750, format: '#,##0 "TL NET"' }, { priceKurus: 275000, currency: "TRY" }],
    ["Fiyat", { value: 90, format: "#,##0.00\\ [$€-407]" }, { priceKurus: 9000, currency: "EUR" }],
    ["Fiyat", { value: 90, format: "0.00 EUR" }, { priceKurus: 9000, currency: "EUR" }],
    ["Fiyat", { value: 90, format: '"$"#,##0' }, { priceKurus: 9000, currency: "USD" }],
    ["Fiyat", "£1,250.50", { priceKurus: 125050, currency: "GBP" }],
    ["Fiyat", { type: "inlineStr", xml: "<v>1</v><is><t>750</t></is>" }, { priceKurus: 75000 }],
    ["Fiyat", { xml: "<v>750</v><is><t>750</t></is>" }, { priceKurus: 75000 }],
    ["Fiyat", { value: 410, format: ";;;" }, {}],
    ["Fiyat", "2.400,-", { priceKurus: 240000 }],
    ["Fiyat", "₺2400.--", { priceKurus: 240000, currency: "TRY" }],
    ["Fiyat", "1.2345E+03", { priceKurus: 123450 }],
    ["İndirimli Fiyat", 0, { discountPriceKurus: null }],
    ["Stok", { value: 0, format: "#" }, { stock: 0 }],
    ["Açıklama", "<b>Meşe</b> tabla\nÇelik&nbsp;&amp; cam", { description: "Meşe tabla\nÇelik\u00a0& cam" }],
    ["Açıklama", "En <50 cm> & boy", { description: "En <50 cm> & boy" }],
    ["Kod", "\u202aSND\u00ad-7\u2060", { code: "SND-7" }],
    ["Kategori", "Uncategorized", { category: "Genel" }],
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
  ])("under %s, %j is read", async (title, cell, values) => {
    expect((await oneCell(title, cell)).rows.flatMap((row) => [row.values, ...row.problems])).toEqual(
      Object.keys(values).length > 0 ? [{ name: "Masa", ...values }] : [],
    );
  });

  test.each<[string, TestCell, RegExp]>([
    ["Fiyat", { value: 90, format: "[$SAR]\\ 0" }, /SAR/],
    ["Fiyat", { value: 46154, format: 16 }, /tarihe çevirmiş \(12\.05\.2026\)/],
    ["Fiyat", { xml: "<f>B1*2</f><v/>" }, /Formülün sonucu/],
    ["Fiyat", { type: "e", xml: "<f>1/0</f><v>#NUM!</v>" }, /Excel hatası/],
    ["Fiyat", { type: "b", xml: "<v>1</v>" }, /sayı olarak okunamadı/],
    ["Açıklama", '"', /tırnak/],
    ["Açıklama", "Me\uFFFDe", /bozuk bir harf/],
    ["Açıklama", "KÃ¶şe", /bozuk bir harf/],
    ["Fiyat", -5, /Sıfırdan küçük/],
    ["İndirimli Fiyat", { value: 0.15, format: 9 }, /yüzde/],
    ["KDV", 0.1, /tam sayı değil/],
    ["Genişlik", { value: 700, format: '0 "mm"' }, /700 mm/],
    ["Ürün Kodu", { value: 46023, format: "mmm\\-yy" }, /tarihe/],
    ["Ürün Kodu", { value: 12000, format: 11 }, /basamakları kaybolmuş/],
    ["Ürün Kodu", 1234567890123450000, /basamakları kaybolmuş/],
    ["Ürün Kodu", 101.1, /sayıya çevirmiş/],
  ])("under %s, %j is refused", async (title, cell, cause) => {
    const { errors } = await oneCell(title, cell);
    expect(errors).toEqual([expect.stringMatching(cause)]);
    expect(errors[0]).toContain(`Satır 4, ${title} sütunu`);
  });

  test("that is a number does not settle how the text cells beside it are read", async () => {
    const rows = [
      ["Ad", "Fiyat"],
      ["Masa", 849.95],
      ["Raf", "2,750"],
      ["Puf", "1,250.50"],
    ];
    expect((await read(workbook({ rows }))).values.map(({ priceKurus }) => priceKurus)).toEqual([
      84995, 275000, 125050,
    ]);
  });

  test("that is merged downwards belongs to each product beside it", async () => {
    const rows = [
      ["Kategori", "Ad", "Ölçüler"],
      [null, null, "En", "Derinlik"],
      ["Masalar", "Masa", 70, 80],
      [],
      [null, "Sehpa", 40, 50, "not"],
    ];
    const sheet = await read(workbook({ rows, merges: ["A1:A2", "B1:B2", "C1:D1", "A3:A5", "B3:B4"] }));
    expect(sheet.errors).toEqual([]);
    expect(sheet.values).toEqual([
      { category: "Masalar", name: "Masa", widthCm: 70, depthCm: 80 },
      { category: "Masalar", name: "Sehpa", widthCm: 40, depthCm: 50 },
    ]);
  });
});

test("the one visible sheet with products is read, and between two the owner chooses", async () => {
  const sheets = [
    { name: "Kapak", rows: [["Fiyat listesi"]] },
    { name: "Eski", hidden: true, rows: list("Eski") },
    { name: "Masalar", rows: list("Masa") },
  ];
  expect(await read(workbook(...sheets))).toMatchObject({
    format: "xlsx",
    sheetNames: ["Kapak", "Masalar"],
    values: [{ name: "Masa", category: "Masalar" }],
    notes: [expect.stringContaining("“Kapak”, “Eski”"), expect.stringContaining("sayfanın adını taşıyan")],
  });
  const two = workbook(...sheets, { name: "Raflar", rows: list("Raf") });
  expect(await read(two)).toMatchObject({
    rows: [],
    problem: expect.stringContaining("“Masalar”, “Raflar”"),
  });
  expect(await read(two, { sheetName: "Raflar" })).toMatchObject({
    problem: null,
    values: [{ name: "Raf" }],
  });
});

test("unknown titles can be mapped by position", async () => {
  const file = "Liste\nMal;Tutar\nMasa;9";
  expect(await read(file)).toMatchObject({
    problem: expect.stringContaining("Başlık satırı"),
    titles: [{ title: "Mal", column: null, examples: ["Masa"] }, { title: "Tutar" }],
  });
  expect((await read(file, { columns: ["name", "priceKurus"] })).values).toEqual([
    { name: "Masa", priceKurus: 900 },
  ]);
});

test("a row of totals is no product", async () => {
  expect(await read("Ad;Fiyat;Stok\nMasa;9;2\nGENEL TOPLAM:;9 TL;2")).toMatchObject({
    values: [{ name: "Masa" }],
    skipped: [{ row: 3 }],
  });
});

test("a formula counts only if a spreadsheet computed it", async () => {
  const rows = [
    ["Ad", "Fiyat"],
    ["Masa", { xml: "<f>750*1.2</f><v>880</v>" }],
  ];
  for (const calc of ['fullCalcOnLoad="1"', 'calcCompleted="0"', 'calcMode="manual" calcOnSave="0"'])
    expect((await read(workbook({ rows, calc }))).errors).toEqual([
      expect.stringContaining("Formülün sonucu"),
    ]);
  expect((await read(workbook({ rows, calc: 'calcId="191029"' }))).errors).toEqual([]);
});

test("a hidden column is named, and read only when it is picked", async () => {
  const rows = [
    ["Ad", "Fiyat", "Fiyat", "Açıklama"],
    ["MASALAR", null, null, "Atölyeden"],
    ["Masa", 410, 900, "Gizli not"],
  ];
  const file = workbook({ rows, hiddenColumns: [1, 3] });
  const sheet = await read(file);
  expect(sheet).toMatchObject({ problem: null, notes: ["Gizli sütunlar okunmadı: Fiyat, Açıklama."] });
  expect(sheet.values).toEqual([{ name: "Masa", category: "MASALAR", priceKurus: 90000 }]);
  expect((await read(file, { columns: ["name", "priceKurus"] })).values).toMatchObject([
    { priceKurus: 41000 },
  ]);
});

describe("text", () => {
  test("in which one byte is damaged loses that row alone", async () => {
    const rows = Array.from({ length: 12 }, (_, n) => `K${n};Köşe takımı ve sandalye;9`).join("\n");
    const file = Buffer.concat([
      Buffer.from("Ürün Kodu;Ürün Adı;Fiyat\nA;Me"),
      Buffer.of(0xc5),
      Buffer.from(`e;9\n${rows}`),
    ]);
    const { errors, values } = await read(file);
    expect(errors).toEqual([expect.stringMatching(/^Satır 2, Ürün Adı.*bozuk/)]);
    expect(values[1]).toMatchObject({ name: "Köşe takımı ve sandalye" });
  });

  test("too short to look Turkish is still Windows-1254", async () => {
    expect((await read(Buffer.from("Kod;Fiyat\n\xde1;9", "latin1"))).values).toMatchObject([{ code: "Ş1" }]);
  });

  test.each([
    ['Kod;Ad;Kategori;Fiyat\nA;Masa;Masalar;9\nB;Raf;";9\nC;Puf;";9', 3],
    ['Kod,Ad,Fiyat,Not\nA,"Masa,9,x\nB,Raf,9\nC,Ekran 24",9,y', 2],
    ['Kod;Ad;Açıklama\nA;Masa;"\nB;Raf;"', 2],
    ['Kod;Ad;Kategori;Fiyat;Stok\nA;Masa;Masalar;9;1\nB;";";950;4', 3],
    ['Kod\tAd\tFiyat\r\nA\t"Masa\t9\r\nB\t"Raf"\t9\r\nC\tPuf\t9', 2],
  ])("%j, in which a quotation mark swallows cells, is refused at row %i", async (file, row) => {
    await expect(read(file)).rejects.toThrow(new RegExp(`^Satır ${row}: .*tırnak`));
  });

  test("keeps a description of several lines with separators in it", async () => {
    const description = "Ölçüler: 45, 52, 82\nRenk: gri, mavi, 3 ton\nKayın, meşe, ceviz";
    const { values } = await read(`Kod,Ad,Açıklama,Fiyat\nA,Masa,"${description}",9`);
    expect(values).toEqual([{ code: "A", name: "Masa", description, priceKurus: 900 }]);
  });
});

describe("a row with one cell", () => {
  const kindOf = async (cell: TestCell, above: TestCell[][] = []) => {
    const rows = [
      ["Ad", "Fiyat"],
      ["Oval Masa", 9],
      ...above,
      [cell],
      ["Kavis Sandalye", 9],
      ["Tel Sandalye", 9],
    ];
    return (await read(workbook({ rows }))).loneRows.map(({ kind }) => kind).join();
  };

  test.each<[TestCell, string]>([
    ["Sandalyeler", "heading"],
    ["DIŞ MEKÂN", "heading"],
    ["Oturma Grubu", "heading"],
    ["Bahçe:", "heading"],
    ["Sandalye", "heading"],
    [{ type: "str", xml: "<v>Bahçe</v>", bold: true }, "heading"],
    ["Rattan Berjer", "product"],
    ["MASA 80X80", "product"],
    ["Fiyatlarımıza KDV dahil değildir", "note"],
    ["Teslim süresi 10 gündür.", "note"],
  ])("%j is a %s", async (cell, kind) => {
    expect(await kindOf(cell)).toBe(kind);
  });

  test("after an empty row is a heading, and the owner has the last word", async () => {
    expect(await kindOf("Bahçe", [[]])).toBe("heading");
    const file = "Ad;Fiyat\n--- MASALAR ---\nOval Masa;9\nBahçe\nŞezlong;9";
    expect((await read(file)).values.map(({ category }) => category)).toEqual([
      "MASALAR",
      "MASALAR",
      "MASALAR",
    ]);
    const corrected = await read(file, { loneRows: { 2: "note", 4: "heading" } });
    expect(corrected.values.map(({ category }) => category)).toEqual([undefined, "Bahçe"]);
  });
});

describe("a file is refused with what to do about it", async () => {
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
    ["too many bytes", () => Buffer.alloc(SHEET_LIMITS.bytes + 1), /250 MB/],
    ["too much text", () => Buffer.alloc(SHEET_LIMITS.textBytes + 1, "a"), /CSV.* 50 MB/],
    ["UTF-16 without its mark", () => Buffer.from("Kod;Ad\nA;Masa", "utf16le"), /CSV UTF-8/],
    ["too many lines", () => `Ad\n${"a\n".repeat(SHEET_LIMITS.rows)}`, /60\.000 satır/],
    [
      "too many rows",
      () => workbook({ rows: Array.from({ length: SHEET_LIMITS.rows + 1 }, () => [1]) }),
      /60\.000/,
    ],
  ])("%s", async (_kind, file, advice) => {
    await expect(read(file())).rejects.toThrow(advice);
  });
});
