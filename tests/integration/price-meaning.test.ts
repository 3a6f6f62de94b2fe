import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findPublicProduct } from "~/features/catalogue/product-page/queries.server";
import { exportProducts } from "~/features/import/spreadsheet/export.server";
import { editProduct, openTestApp } from "../support/app";
import { exported, read, run } from "../support/sheets";
import { workbook } from "../support/workbook";

const HEADER = "Kod;Ad;Kategori;Fiyat";
const ROW = "A-1;Masa;Masalar;1100";

const placesFor = (note: string) => [
  `${note}\n${HEADER}\n${ROW}`,
  `${HEADER}\n${ROW}\n\n${note}`,
  `${HEADER}\n${ROW}\nNot:;${note}`,
  `${HEADER}\n${note}\n${ROW}`,
  `${HEADER};${note}\n${ROW}`,
  `${HEADER}\n${ROW}\n;;;${note}`,
];
const list = [HEADER.split(";"), ["A-1", "Masa", "Masalar", 1100]];

const currenciesOf = async (...args: Parameters<typeof read>) => {
  const { errors, values } = await read(...args);
  return [...errors, ...values.filter(({ priceKurus }) => priceKurus).map(({ currency }) => currency)];
};

describe("another currency", () => {
  test.each([
    ["Fiyatlar Euro'dur", "EUR"],
    ["FİYATLARIMIZ DOLARDIR.", "USD"],
    ["All prices in USD", "USD"],
    ["2027 Listesi - €", "EUR"],
  ])(
    "in the note %j is the list's above the table, and never leaves a price in lira",
    async (note, currency) => {
      const [above, ...others] = placesFor(note);
      expect(await currenciesOf(above!)).toEqual([currency]);
      for (const file of others)
        expect(await currenciesOf(file).catch((error) => [error.message])).toEqual([
          expect.stringMatching(new RegExp(`^(${currency}$|Satır \\d: )`)),
        ]);
    },
  );

  test.each([
    "Liste dövize endekslidir",
    "İTHAL ÜRÜNLER (EURO)",
    "Para birimi: AED",
    "Ödemeler dolar üzerinden yapılır",
    "Fiyatlar bin TL olarak yazılmıştır",
  ])("in the doubtful note %j refuses the file, wherever it stands", async (note) => {
    for (const file of placesFor(note)) await expect(read(file)).rejects.toThrow(/^Satır \d: .*Para Birimi/);
  });

  test.each([
    "Euro Mobilya A.Ş.",
    "Euro paletle sevk edilir",
    "IBAN (EUR): TR00 0000",
    "satis@euro.example",
    "Fiyatlar TL'dir",
  ])("is not seen in %j", async (note) => {
    expect((await read(`${note}\n${HEADER}\n${ROW}`)).errors).toEqual([]);
  });

  test("in a text box or the sheet's name is the list's, and on a cover sheet refuses the workbook", async () => {
    expect(await currenciesOf(workbook({ rows: list, textBox: "Fiyatlar EUR" }))).toEqual(["EUR"]);
    expect(await currenciesOf(workbook({ rows: list, name: "USD" }))).toEqual(["USD"]);
    const beside = (...cells: string[]) => read(workbook({ name: "Kapak", rows: [cells] }, { rows: list }));
    await expect(beside("Fiyatlar Euro cinsindendir")).rejects.toThrow(/^“Kapak” sayfası/);
    expect((await beside("EUR", "52,40")).errors).toEqual([]);
  });

  test.each([
    ["", "TL", "usd", "USD"],
    ["Cins", "Türk Lirası", "Dolar", "USD"],
    ["Döviz", "TL/Adet", "€/adet", "EUR"],
  ])("under %j, beside %j, %j is its row's", async (title, lira, foreign, currency) => {
    const file = `${HEADER};${title}\n${ROW};${lira}\nB-1;Raf;Raflar;9;${foreign}`;
    expect(await currenciesOf(file)).toEqual(["TRY", currency]);
    expect(await currenciesOf(file, { columns: ["code", "name", "category", "priceKurus"] })).toEqual([
      "TRY",
      currency,
    ]);
  });

  test.each([
    ["Birim", "Adet", "€"],

    ["Döviz Tipi", "TRY", "2"],
    ["K", "₺", "SAR"],
    ["Birim", "Adet", "EURO"],
    ["Kur", "1,00", "52,40"],
    ["Açıklama", "Meşe", "EUR"],
    ["Not", "Stokta", "Fiyatı Euro'dur"],
  ])("under %j, beside %j, %j refuses its row", async (title, lira, foreign) => {
    const file = `${HEADER};${title}\n${ROW};${lira}\nB-1;Raf;Raflar;9;${foreign}`;
    const refusal = [expect.stringMatching(new RegExp(`^Satır 3, .*“${foreign}”`))];
    expect((await read(file)).errors).toEqual(refusal);
    expect((await read(file, { columns: ["code", "name", "category", "priceKurus"] })).errors).toEqual(
      refusal,
    );
  });

  test("is not seen in a series named Euro, or in what the owner pays", async () => {
    const file = `${HEADER};Seri;Alış Para Birimi\n${ROW};Euro;USD\nB-1;Raf;Raflar;9;Kavis;EUR`;
    expect((await read(file)).errors).toEqual([]);
  });

  test("in a hidden column still counts", async () => {
    const rows = [
      ["Ad", "Fiyat", "PB"],
      ["Masa", 9, "EUR"],
    ];
    expect(await currenciesOf(workbook({ rows, hiddenColumns: [2] }))).toEqual(["EUR"]);
  });

  test("in a repeated header refuses the file, and as a unit above the header is the list's", async () => {
    await expect(read(`${HEADER}\n${ROW}\n${HEADER} (EUR)\nB-1;Raf;Raflar;9`)).rejects.toThrow(/^Satır 3/);
    await expect(read(`${HEADER}\nCode;Name;Group;Price (USD)\n${ROW}`)).rejects.toThrow(/^Satır 2/);
    await expect(read(`${HEADER}\n${ROW}\n1.;Tüm fiyatlar Euro'dur`)).rejects.toThrow(/^Satır 3/);
    expect(await currenciesOf(`Liste;;;Dolar\n${HEADER}\n${ROW}`)).toEqual(["USD"]);
  });
});

test("a row of units under the header belongs to the titles", async () => {
  const withUnits = (units: string) => read(`${HEADER};En\n;;;${units}\n${ROW};70`);
  expect(await withUnits("TL + KDV;cm")).toMatchObject({
    problem: null,
    errors: [],
    vatQuestion: null,
    values: [{ widthCm: 70 }],
  });
  expect((await withUnits("(€);cm")).values).toMatchObject([{ currency: "EUR" }]);
  expect((await withUnits("bin TL;cm")).problem).toContain("Fiyat (bin TL)");
  expect((await withUnits("TL;mm")).problem).toContain("En (mm)");
  expect((await withUnits("K.D.V. dahil;")).vatQuestion).toContain("K.D.V. dahil");
});

describe("KDV", () => {
  test.each([
    "Fiyatlarımıza K.D.V. dahildir.",
    "Fiyatlara tüm vergiler dâhildir",
    "FİYATLARA %10 KDV VE NAKLİYE DAHİLDİR",
    "Katma değer vergisi fiyatın içindedir",
    "KDV'li fiyatlardır",
    "%10 KDV dahil",
    "Fiyatlar KDV içerir",
    "Nakliye hariç, KDV dahil liste",
    "Prices include VAT",
  ])("is asked about for the note %j, wherever it stands", async (note) => {
    for (const file of placesFor(note)) expect((await read(file)).vatQuestion).toContain(note);
  });

  test.each([
    "Fiyatlarımıza K.D.V. dahil değildir.",
    "KDV hariç, nakliye dahildir",
    "Fiyatlar +KDV, montaj dahil",
    "Fiyatlara KDV dahil edilmemiştir",
    "Vergi No: 123, Dahili: 12",
    "Prices do not include VAT",
  ])("is not asked about for %j", async (note) => {
    expect((await read(`${note}\n${HEADER}\n${ROW}`)).vatQuestion).toBeNull();
  });

  test.each([
    ["KDV Dahil", "1", "0"],
    ["K.D.V. dahil mi?", "Evet", "hayır"],
    ["KDV Hariç", "H", "E"],
    ["KDV", "Dahil", "Hariç"],
    ["Vergi", "DAHİL", "HARİÇ"],
    ["Fiyat Tipi", "Brüt", "Net"],
    ["Not", "KDV dahil", "KDV hariç"],
  ])("under %j is read from %j and %j, whatever --prices says", async (title, gross, net) => {
    for (const prices of [undefined, "gross", "net"] as const) {
      const { app } = openTestApp();
      await run(app, `${HEADER};${title}\n${ROW};${gross}\nB-1;Raf;Raflar;1100;${net}`, { prices });
      expect(await exported(app)).toMatchObject([{ priceKurus: 1000_00 }, { priceKurus: 1100_00 }]);
    }
  });

  test.each([
    ["KDV Dahil", "Evet", "", true],
    ["KDV Durumu", "1", "0", true],
    ["KDV Durumu", "İçinde", "Dışında", true],
    ["KDV Dahil", "✓", "", true],
    ["KDV Dahil", "1.210", "9,90", false],
    ["Tür", "Dahil", "Hariç", true],
    ["Nakliye", "Dahil", "Hariç", false],
    ["KDV", "1", "0", false],
  ])("under %j, %j and %j raise the question: %s", async (title, first, second, isAsked) => {
    const { vatQuestion } = await read(`${HEADER};${title}\n${ROW};${first}\nB-1;Raf;Raflar;9;${second}`);
    expect(vatQuestion).toEqual(isAsked ? expect.stringContaining(title) : null);
  });

  test("that cannot be read, or is hidden, or differs between two price columns, is never guessed", async () => {
    const { errors } = await read(`${HEADER};KDV Dahil\n${ROW};Evet\nB-1;Raf;Raflar;9;Belki`);
    expect(errors).toEqual([expect.stringMatching(/^Satır 3.*Belki/)]);
    const rows = [
      ["Ad", "Fiyat", "KDV Dahil"],
      ["Masa", 9, 1],
    ];
    expect((await read(workbook({ rows, hiddenColumns: [2] }))).vatQuestion).toContain("Gizli “KDV Dahil”");
    expect((await read("Ad;Fiyat (KDV Hariç);İndirimli Fiyat (KDV Dahil)\nMasa;9;8")).problem).toContain(
      "aynı biçimde",
    );
  });

  test("is asked about for a note in a description, unless the file is our own export", async () => {
    const { app } = openTestApp();
    const file = `${HEADER};Açıklama\n${ROW};KDV dahil`;
    await expect(run(app, file)).rejects.toThrow("--prices");
    await run(app, file, { prices: "net" });
    expect(await run(app, await exportProducts(app, "csv"))).toMatchObject({ unchanged: 1 });
  });

  test("in a price's number format is read", async () => {
    const rows = [
      ["Ad", "Fiyat"],
      ["Masa", { value: 1100, format: '0 "TL KDV Dahil"' }],
    ];
    expect(await read(workbook({ rows }))).toMatchObject({
      vatQuestion: null,
      rows: [{ vatIncluded: true }],
    });
  });

  test("a price that was given with it shows with it to the kuruş, until the price is edited", async () => {
    const { app } = openTestApp();
    const random = fc.sample(
      fc.tuple(fc.integer({ min: 100, max: 9_999_999 }), fc.constantFrom(1, 10, 20)),
      60,
    );
    const prices = [[4999_00, 10], ...random];
    const rows = prices.map(
      ([kurus, rate], n) => `K${n};Ürün ${n};Genel;${(kurus! / 100).toFixed(2)};${rate}`,
    );
    const sheet = [`${HEADER};KDV`, ...rows].join("\n");
    await run(app, sheet, { prices: "gross" });
    for (const [n, [kurus]] of prices.entries())
      expect((await findPublicProduct(app, String(n + 1)))?.grossKurus).toBe(kurus);
    expect(await run(app, sheet, { prices: "gross" })).toMatchObject({ updated: 0 });

    await editProduct(app, 1, { priceKurus: 5000_00 });
    expect((await findPublicProduct(app, "1"))?.grossKurus).toBe(5500_00);
  });
});

test("a large change blocks the import even where invalid rows are skipped, unless the price is hidden", async () => {
  const { app } = openTestApp();
  await run(app, `${HEADER}\n${ROW}`);
  const outcome = async (cells: string) =>
    (
      await run(app, `Kod;Fiyat;İndirimli Fiyat;Fiyat Gizli\nA-1;${cells}`, {
        skipInvalid: true,
        dryRun: true,
      })
    ).refused;
  expect([await outcome("3301"), await outcome("0"), await outcome(";99")]).toEqual([true, true, true]);
  expect([await outcome("3300"), await outcome("0;;Evet")]).toEqual([false, false]);
});
