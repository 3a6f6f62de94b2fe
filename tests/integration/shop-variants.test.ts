import sharp from "sharp";
import { expect, test } from "vitest";
import { undoBatch } from "~/features/import/undo/commands.server";
import type { App } from "~/platform/app.server";
import { actor, editProduct, openTestApp, storedProduct } from "../support/app";
import { tempFolder } from "../support/folders";
import { exported, run } from "../support/sheets";

const WOO =
  "ID,Type,SKU,Name,Published,Stock,Sale price,Regular price,Categories,Parent,Attribute 1 name,Attribute 1 value(s),Attribute 2 name,Attribute 2 value(s)";
const SHOPIFY =
  "Handle,Title,Type,Option1 Name,Option1 Value,Option2 Name,Option2 Value,Variant SKU,Variant Inventory Qty,Variant Price";
const TICIMAX = "URUNKARTIID|STOKKODU|VARYASYONKODU|URUNADI|KATEGORILER|SATISFIYATI|VARYASYON";

const send = (app: App, lines: string[]) => run(app, lines.join("\n"), { prices: "net" });
const finishNames = (finishes: string[]) => finishes.map((finish) => finish.split("|")[0]);

async function importTwice(lines: string[], app = openTestApp().app) {
  const report = await send(app, lines);
  expect(report).toMatchObject({ errors: [], refused: false });
  expect(await send(app, lines)).toMatchObject({ created: 0, updated: 0, errors: [], newCodes: [] });
  return { app, report, notes: report.notes.join("\n"), products: await exported(app) };
}

test("colours at one price stay finishes beside a priced axis, and a variant keeps only its own", async () => {
  const { products, notes } = await importTwice([
    SHOPIFY,
    "masa,Masa,Masalar,Ölçü,80x80,Renk,Ceviz,M-80-C,2,3900",
    "masa,,,,80x80,,Siyah,M-80-S,3,3900",
    "masa,,,,120x80,,Ceviz,M-120-C,1,6800",
  ]);
  expect(products).toMatchObject([
    {
      variants: [
        { options: { Ölçü: "80x80" }, priceKurus: 3900_00, stock: 5, finishes: [] },
        { options: { Ölçü: "120x80" }, priceKurus: 6800_00, code: "M-120-C", finishes: { length: 1 } },
      ],
    },
  ]);
  expect(finishNames(products[0].finishes)).toEqual(["Ceviz", "Siyah"]);
  expect(notes).toMatch(/renkler birleştirildi/);
});

test("a colour that was priced stays an axis when its sale ends, also under a new name", async () => {
  const rows = (name: string, price: number) => [
    SHOPIFY,
    `puf,${name},Puflar,Renk,Gri,,,P-G,2,900`,
    `puf,,,,Mor,,,P-M,3,${price}`,
  ];
  const { app } = await importTwice(rows("Puf", 700));
  expect((await importTwice(rows("Yuvarlak Puf", 900), app)).products).toMatchObject([
    { name: "Yuvarlak Puf", variants: [{ stock: 2 }, { code: "P-M", priceKurus: 900_00, stock: 3 }] },
  ]);
});

test("a product that was stored under its first variant's code hands that code over, until undone", async () => {
  const { app } = openTestApp();
  await run(app, "Ürün Kodu;Ürün Adı;Kategori;Fiyat;Stok\nM-80;Masa;Masalar;3900;3");
  const [before] = await exported(app);
  const { products, report } = await importTwice(
    [SHOPIFY, "masa,Kare Masa,Masalar,Ölçü,80x80,,,M-80,2,3900", "masa,,,,120x80,,,M-120,1,18500"],
    app,
  );
  expect(products).toMatchObject([
    { id: before.id, code: "URN-0001", variants: [{ code: "M-80" }, { code: "M-120" }] },
  ]);
  await undoBatch(app, actor, report.batchId!);
  expect(await exported(app)).toEqual([before]);
});

test("colours and sizes that were finishes and features are offered once, with their photos", async () => {
  const { app } = openTestApp();
  const imagesFolder = tempFolder();
  await sharp({ create: { width: 40, height: 40, channels: 3, background: "gray" } }).toFile(
    `${imagesFolder}/gri.png`,
  );
  await run(
    app,
    'Kod;Ad;Kategori;Fiyat;Renkler;Görseller;Özellikler\nP;Puf;Puflar;700;Gri, Mor;gri.png|Gri;"Boy: S, L\nYıkanır"',
    { imagesFolder },
  );
  const { products } = await importTwice(
    [SHOPIFY, "puf,Puf,Puflar,Renk,Gri,Boy,S,P,2,900", "puf,,,,Mor,,S,,3,700", "puf,,,,Mor,,L,,3,800"],
    app,
  );
  expect(products).toMatchObject([
    {
      finishes: [],
      features: ["Yıkanır"],
      images: { length: 1 },
      variants: [{ images: products[0].images }, { images: [] }, { images: [] }],
    },
  ]);
});

test("WooCommerce's open values, shared stock, shared codes and disabled variations", async () => {
  const { products, notes } = await importTwice([
    WOO,
    '1,variable,M,Masa,1,9,,,Masalar,,Ölçü,"80, 120, 160",Tabla,"Lam, Mermer"',
    "2,variation,M,Masa,1,parent,,4000,,M,Ölçü,80,Tabla,",
    "3,variation,M-80-M,Masa,1,2,7000,8000,,M,Ölçü,80,Tabla,Mermer",
    "4,variation,,Masa,1,parent,,5000,,M,Ölçü,120,Tabla,Lam",
    "5,variation,M-X,Masa,0,1,,9000,,M,Ölçü,120,Tabla,Mermer",
    "6,variation,M-Y,Masa,1,1,,,,M,Ölçü,160,Tabla,Lam",
    '7,variable,,Taslak,-1,,,,Masalar,,Boy,"S, L",,',
    "8,variation,,Taslak,-1,,,10,,id:7,Boy,S,,",
    "9,variation,,Taslak,-1,,,10,,id:7,Boy,L,,",
  ]);
  expect(products).toMatchObject([
    {
      code: "M",
      variants: [
        { code: "M-80-LAM", options: { Ölçü: "80", Tabla: "Lam" }, priceKurus: 4000_00, stock: null },
        { code: "M-80-M", priceKurus: 8000_00, discountPriceKurus: 7000_00, stock: 2 },
        { code: "M-120-LAM", stock: null, active: true },
        { code: "M-X", active: false },
      ],
    },
    { name: "Taslak", active: false, variants: [{ active: true }, { active: true }] },
  ]);
  expect(notes).toMatch(/Fiyatı olmayan varyantlar.*: 7\./);
  expect(notes).toMatch(/ortak kullandığı stok/);
});

test("a fourth axis joins the third, and a 201st variant refuses its product", async () => {
  const { products } = await importTwice([
    TICIMAX,
    "1|M|M-1|Masa|Masalar|100|En: 80,5, Boy: 80, Tabla: Lam, Ayak: Döküm",
    "1|M|M-2|Masa|Masalar|200|En: 90, Boy: 90, Tabla: Cam, Ayak: Ahşap",
  ]);
  expect(products[0].variants[0].options).toEqual({ En: "80,5", Boy: "80", "Tabla / Ayak": "Lam / Döküm" });

  const many = Array.from({ length: 201 }, (_, n) => `1|M|M-${n}|Masa|Masalar|${100 + n}|Boy: ${n}`);
  const report = await send(openTestApp().app, [TICIMAX, ...many]);
  expect(report.refused).toBe(true);
  expect(report.errors).toContainEqual(expect.stringMatching(/^Satır 202, Varyant.*200/));
});

test.each([
  ["Ölçü;80,Tabla;Lam", "Ölçü;90,Tabla;Cam", { Ölçü: "90", Tabla: "Cam" }],
  ["80x80 - Lam", "90x90; Cam", { Seçenek: "90x90, Cam" }],
  ["", "", { Seçenek: "M-2" }],
])("Ticimax's variations “%s” and “%s” keep both prices", async (first, second, options) => {
  const { products } = await importTwice([
    TICIMAX,
    `1|M|M-1|Masa|Masalar|100|${first}`,
    `1|M|M-2|Masa|Masalar|200|${second}`,
  ]);
  expect(products).toMatchObject([
    { code: "M", variants: [{ priceKurus: 100_00 }, { code: "M-2", priceKurus: 200_00, options }] },
  ]);
});

test("two prices for one combination are refused, not chosen between", async () => {
  const report = await send(openTestApp().app, [
    SHOPIFY,
    "masa,Masa,Masalar,Ölçü,80x80,,,A,1,100",
    "masa,,,,80 x 80,,,B,1,200",
  ]);
  expect(report.errors).toEqual([expect.stringMatching(/^Satır 3, Varyant/)]);
});

test("an option that every WooCommerce variation leaves open is a finish group, and the codes stay", async () => {
  const { products } = await importTwice([
    WOO,
    '1,variable,M,Masa,1,,,,Masalar,,Ölçü,"80, 120",Ayak,"Metal, Ahşap"',
    "2,variation,M-80,Masa,1,3,,4000,,M,Ölçü,80,Ayak,",
    "3,variation,M-120,Masa,1,2,,5000,,M,Ölçü,120,Ayak,",
    '4,variable,S,Sehpa,1,,,,Masalar,,Ölçü,"40, 50",Kullanım,"Otel, Kafe"',
    "5,variation,S-40,Sehpa,1,3,,900,,S,Ölçü,40,,",
    "6,variation,S-50,Sehpa,1,3,,950,,S,Ölçü,50,,",
  ]);
  expect(finishNames(products[0].finishes)).toEqual(["Ayak: Metal", "Ayak: Ahşap"]);
  expect(products).toMatchObject([
    { features: [], variants: [{ code: "M-80", stock: 3 }, { code: "M-120" }] },
    { specifications: { Kullanım: "Kafe, Otel" }, finishes: [] },
  ]);
});

test("a colour that gets its own price later is imported once its axis is added, as the refusal says", async () => {
  const rows = (price: number) => [
    SHOPIFY,
    "masa,Masa,Masalar,Ölçü,80x80,Renk,Ceviz,M-80-C,2,3900",
    `masa,,,,80x80,,Siyah,M-80-S,3,${price}`,
    "masa,,,,120x80,,Ceviz,M-120-C,1,6800",
  ];
  const { app, products } = await importTwice(rows(3900));
  expect((await send(app, rows(4200))).errors[0]).toContain("Varyantlar ekranında");

  const { id } = products[0];
  const { variants } = (await storedProduct(app, id)).draft;
  await editProduct(app, id, {
    axes: ["Ölçü", "Renk"],
    variants: variants.map((each) => ({ ...each, options: [...each.options, "Ceviz"] })),
  });
  await run(app, rows(4200).join("\n"), { prices: "net", newCodes: { all: "rename" } });
  expect((await exported(app))[0].variants).toMatchObject([
    { code: "M-80-C", priceKurus: 3900_00 },
    { code: "M-120-C" },
    { code: "M-80-S", priceKurus: 4200_00 },
  ]);
});
