import { describe, expect, test } from "vitest";
import type { Role } from "~/features/import/spreadsheet/table";
import type { App } from "~/platform/app.server";
import { openTestApp } from "../support/app";
import { exported, read, run } from "../support/sheets";
import { workbook } from "../support/workbook";

interface Exported {
  name: string;
  priceKurus: number;
  variants: { code: string; options: Record<string, string>; priceKurus: number; active: boolean }[];
}

const fileOf = (sheet: string[] | Buffer) => (Array.isArray(sheet) ? sheet.join("\n") : sheet);

async function importTwice(sheet: string[] | Buffer, app = openTestApp().app) {
  expect(await run(app, fileOf(sheet), { variants: "yes" })).toMatchObject({ errors: [], refused: false });
  expect(await run(app, fileOf(sheet), { variants: "yes" })).toMatchObject({
    created: 0,
    updated: 0,
    errors: [],
  });
  return app;
}

/** A line for each price on offer. */
async function prices(app: App) {
  const products: Exported[] = await exported(app);
  return products.flatMap(({ name, priceKurus, variants }) =>
    variants.length === 0
      ? `${name} ${priceKurus / 100}`
      : variants
          .filter(({ active }) => active)
          .map((each) =>
            [name, ...Object.entries(each.options).map((pair) => pair.join("=")), each.priceKurus / 100].join(
              " ",
            ),
          ),
  );
}

test("beside a matrix, a product with only the plain price stays plain and keeps its code", async () => {
  const app = await importTwice([
    "Kod;Ürün Adı;Kategori;Fiyat;Mermer Fiyatı",
    "M-1;Masa;Masalar;1.000;1.800",
    "S-1;Sandalye;Sandalyeler;900;",
  ]);
  expect(await prices(app)).toEqual(["Masa Tabla=Standart 1000", "Masa Tabla=Mermer 1800", "Sandalye 900"]);
  expect(await exported(app)).toContainEqual(expect.objectContaining({ code: "S-1", variants: [] }));
});

describe("a name repeated with a size column", () => {
  const SIZES = [
    "Kod;Ürün Adı;Ölçü;Fiyat",
    "MASALAR",
    "M-70;Kare Masa;70x70;3.900",
    "M-80;;80x80;6.800",
    "M-90;Kare Masa;90x90;8.250,50",
    "S-1;Sehpa;40x40;900",
  ];

  test("is one product, whose variants have the rows' codes and are found by them", async () => {
    const app = await importTwice(SIZES);
    expect(await exported(app)).toMatchObject([
      {
        category: "MASALAR",
        variants: [{ code: "M-70" }, { code: "M-80" }, { code: "M-90", priceKurus: 8250_50 }],
      },
      { code: "S-1", variants: [], features: ["Ölçü: 40x40"] },
    ]);
    await importTwice(
      [
        "Kod;Ürün Adı;Ebat;Fiyat",
        "M-70;Masa;70 x 70;4.200",
        "M-80;Masa;80x80;7.000",
        "S-1;Sehpa;40x40;950",
        "S-2;Sehpa;50x50;1.100",
      ],
      app,
    );
    expect(await prices(app)).toEqual([
      "Masa Ölçü=70x70 4200",
      "Masa Ölçü=80x80 7000",
      "Masa Ölçü=90x90 8250.5",
      "Sehpa Ebat=40x40 950",
      "Sehpa Ebat=50x50 1100",
    ]);
  });

  test("is refused by the command until it is told, and stays apart once it was told so", async () => {
    const { app } = openTestApp();
    const sheet = SIZES.join("\n").replace("M-80;;", "M-80;Kare Masa;");
    await expect(run(app, sheet)).rejects.toThrow(/“Ölçü”.*--variants yes.*--variants no/);
    expect(await run(app, sheet, { variants: "no" })).toMatchObject({ created: 4 });
    expect(await run(app, sheet)).toMatchObject({ unchanged: 4 });
  });

  test("is not seen in a product sheet whose namesakes have their own codes", async () => {
    const sheet = "Kod;Ürün Adı;Kategori;Genişlik;Fiyat\nA;Masa;Masalar;70;100\nB;Masa;Masalar;80;200";
    expect(await run(openTestApp().app, sheet)).toMatchObject({ created: 2, errors: [] });
  });

  test("may have one code, a second axis under a size that is written once, and its measures", async () => {
    const app = await importTwice([
      "Kod;Ürün Adı;Kategori;Ölçü (GxDxY);Tabla;Fiyat",
      "M;Masa;Masalar;70x70x75;Lam;100",
      ";;;;Cam;200",
      ";;;80x80x75;Lam;300",
    ]);
    expect(await exported(app)).toMatchObject([
      {
        code: "M",
        variants: [
          { widthCm: 70 },
          { options: { "Ölçü (GxDxY)": "70x70x75", Tabla: "Cam" }, widthCm: 70 },
          { widthCm: 80, priceKurus: 300_00 },
        ],
      },
    ]);
  });

  test("refuses a repeated size, a missing one, and a nameless row under a heading", async () => {
    const { errors } = await run(
      openTestApp().app,
      [
        "Ürün Adı;Ölçü;Fiyat",
        "MASALAR",
        "Masa;70x70;100",
        "Masa;80x80;200",
        "Masa;80 x 80;300",
        "Masa;;400",
        "SEHPALAR",
        ";40x40;50",
      ].join("\n"),
      { variants: "yes" },
    );
    expect(errors).toEqual([
      expect.stringMatching(/^Satır 5, Varyant/),
      expect.stringMatching(/^Satır 6: “Ölçü” sütunu boş/),
      expect.stringMatching(/^Satır 8.*ürün adı da yok/),
    ]);
  });
});

describe("a price column for each top", () => {
  const list = (rows: (string | number | null)[][]) =>
    workbook({
      rows: [
        ["Fiyat Listesi"],
        ["Kod", "Ürün Adı", "Kategori", "Ölçü", "Tabla Fiyatları", null, null, "Bayi Fiyatı", null, null],
        [null, null, null, null, "Werzalit", "Compact", "Mermer", "Werzalit", "Compact", "Mermer"],
        ...rows.map((cells) => [...cells, 1111, 2222, 3333]),
      ],
      merges: ["A2:A3", "B2:B3", "C2:C3", "D2:D3", "E2:G2", "H2:J2", "B4:B5", "C4:C5"],
    });

  test("combines with sizes under two-row titles, and next season's list updates the same variants", async () => {
    const app = await importTwice(
      list([
        ["M-70", "Masa", "Masalar", "70x70", 3900, 5200, "-"],
        ["M-80", null, null, "80x80", null, 6800, 18500],
      ]),
    );
    expect(await prices(app)).toEqual([
      "Masa Ölçü=70x70 Tabla=Werzalit 3900",
      "Masa Ölçü=70x70 Tabla=Compact 5200",
      "Masa Ölçü=80x80 Tabla=Compact 6800",
      "Masa Ölçü=80x80 Tabla=Mermer 18500",
    ]);
    await importTwice(
      list([
        ["M-70", "Masa", "Masalar", "70x70", 4300, "-", 15000],
        ["M-80", null, null, "80x80", null, 7500, 20000],
      ]),
      app,
    );
    expect((await exported(app))[0].variants).toMatchObject([
      { code: "M-70-WERZALIT", priceKurus: 4300_00 },
      { code: "M-70-COMPACT", active: false },
      { code: "M-80-COMPACT", priceKurus: 7500_00 },
      { code: "M-80-MERMER", priceKurus: 20000_00 },
      { code: "M-70-MERMER", priceKurus: 15000_00 },
    ]);
  });

  test("reads a price that is merged over two tops, and never a dealer's under a title above", async () => {
    const app = await importTwice(
      workbook({
        rows: [
          ["MASALAR", null, "TABLA SEÇENEKLERİ", null, null, "BAYİ"],
          ["Ürün Adı", "Kategori", "Lam", "Cam", "Mermer", "Ahşap", "Granit"],
          ["Masa", "Masalar", 100, null, 300, 80, 90],
        ],
        merges: ["C3:D3"],
      }),
    );
    expect(await prices(app)).toEqual(["Masa Tabla=Lam 100", "Masa Tabla=Cam 100", "Masa Tabla=Mermer 300"]);
  });

  test("asks about KDV, and takes the place of a product's single price", async () => {
    const { app } = openTestApp();
    await run(app, "Kod;Ürün Adı;Kategori;Fiyat\nB;Berjer;Koltuklar;1000");
    const sheet = "Kod;Ürün Adı;A Sınıfı (KDV Dahil);B Sınıfı (KDV Dahil)\nB;Berjer;1.100;2.200";
    await expect(run(app, sheet, { variants: "yes" })).rejects.toThrow(/--prices/);
    await run(app, sheet, { variants: "yes", prices: "gross" });
    expect(await prices(app)).toEqual([
      "Berjer Kumaş Sınıfı=A Sınıfı 1000",
      "Berjer Kumaş Sınıfı=B Sınıfı 2000",
    ]);
  });

  test("one bad cell makes its whole row invalid, and a second table with other titles stops the file", async () => {
    const head = "Ürün Adı;Werzalit;Mermer\nMasa;100;200";
    expect((await read(`${head}\nSehpa;100;sorunuz`)).errors).toEqual([
      expect.stringMatching(/^Satır 3: “Mermer” sütunu/),
    ]);
    expect((await read(`${head}\nÜrün Adı;Werzalit;Mermer\nSehpa;50;60`)).problem).toBeNull();
    expect((await read(`${head}\nKOLTUKLAR;Kumaş;Deri\nBerjer;50;60`)).problem).toMatch(/^Satır 3.*“Kumaş”/);
  });

  test("a column of dashes or of bad cells still belongs to the matrix", async () => {
    const { shape, errors } = await read(
      "Ürün Adı;Werzalit;Cam;Mermer\nA;100;-;sorunuz\nB;100;-;sorunuz\nC;100;-;300",
    );
    expect(shape?.prices).toEqual(["Werzalit", "Cam", "Mermer"]);
    expect(errors).toHaveLength(2);
  });

  test.each([
    ["Fiyat;Deri Fiyatı", ["Standart", "Deri"]],
    ["Werzalit Fiyatı (TL);18 mm Compact;Koli Adedi", ["Werzalit", "18 mm Compact"]],
    ["Lam 2026;Mermer 2026;Lam Fiyatı 2027;Cam Fiyatı 2027", ["Lam", "Cam"]],
    ["Liste Fiyatı;İskontolu Fiyat", undefined],
    ["Fiyat;KDV Dahil Fiyat", undefined],
    ["Net Fiyat;%10 KDV'li Fiyat", undefined],
    ["Perakende Fiyatı;Bayi Fiyatı;Toptan Fiyat", undefined],
    ["Mermer Alış;Mermer Satış", undefined],
    ["Küçük Boy;Büyük Boy;Tabla Çapı", ["Küçük Boy", "Büyük Boy"]],
    ["Werzalit;Compact;Yeni Seramik", ["Werzalit", "Compact", "Seramik"]],
    ["Lam (KDV Dahil);Lam;Mermer (KDV Dahil);Mermer", ["Lam", "Mermer"]],
    ["Lam;Mermer;Lam;Mermer", undefined],
    ["Ocak Fiyatı;Şubat Fiyatı", undefined],
    ["Eski Fiyat;Yeni Fiyat", undefined],
    ["2026 Fiyatı;2027 Fiyatı", undefined],
    ["Fiyat (TL);Fiyat (EUR)", undefined],
    ["Peşin Fiyat;Vadeli Fiyat", undefined],
    ["1-10 Adet Fiyatı;11-50 Adet Fiyatı", undefined],
    ["Fiyat;Trendyol Fiyatı;Deri Farkı", undefined],
    ["Fiyat 1;Fiyat 2", undefined],
    ["İstanbul;Ankara", undefined],
  ])("the titles %s propose %j", async (titles, values) => {
    const cells = titles.split(";").map((_, index) => 1000 + index);
    expect((await read(`Ürün Adı;${titles}\nMasa;${cells.join(";")}`)).shape?.prices).toEqual(values);
  });

  test.each<[Role[], RegExp]>([
    [["variantPrice", "variantPrice", "variantPrice"], /“Bayi Fiyatı” bir bayi fiyatı veya maliyet/],
    [["variantPrice", "variantPrice", "stock"], /hangisine ait/],
    [["costKurus", "minQuantity", "priceKurus"], /“Bayi Fiyatı” bir bayi fiyatı veya maliyet/],
  ])("the mapping %j is refused", async (roles, cause) => {
    const sheet = await read("Ürün Adı;Lam;Mermer;Bayi Fiyatı\nMasa;100;200;50", {
      columns: ["name", ...roles],
    });
    expect(sheet.problem).toMatch(cause);
  });
});
