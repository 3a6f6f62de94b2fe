import { expect, test } from "vitest";
import { exportProducts } from "~/features/import/spreadsheet/export.server";
import { importProducts, type ImportOptions } from "~/features/import/spreadsheet/import.server";
import { actor, openTestApp } from "../support/app";
import { read, run } from "../support/sheets";

async function importTwice(lines: string[], options: ImportOptions = { prices: "net" }) {
  const file = Buffer.from(lines.join("\n"));
  const { app } = openTestApp();
  expect((await importProducts(app, actor, "shop.csv", file, options)).problems).toEqual([]);
  expect(await importProducts(app, actor, "shop.csv", file, options)).toMatchObject({
    created: 0,
    updated: 0,
    problems: [],
  });
  const products: { name: string }[] = JSON.parse(String(await exportProducts(app, "json")));
  const { format, notes, skipped } = await read(file);
  return {
    format,
    skipped,
    notes: notes.join("\n"),
    products: products.toSorted((a, b) => a.name.localeCompare(b.name)),
  };
}

test("a WooCommerce export gives its variations, converts its units and says what it left", async () => {
  const { format, products, notes, skipped } = await importTwice([
    "ID,Type,SKU,Name,Published,Description,Date sale price ends,In stock?,Stock,Weight (lbs),Length (in),Width (in),Sale price,Regular price,Categories,Images,Parent,Attribute 1 name,Attribute 1 value(s),Attribute 2 name,Attribute 2 value(s)",
    '1,variable,B-1,Bench &amp; Back,1,<p>Solid <b>oak</b></p>\\n<ul><li>Oiled</li></ul><script>x()</script>,,1,,10,20,.5,,,"Seats, Seats > Benches, Garden",https://example.com/a.jpg,,Color,"Ceviz, Siyah",Size,"S, L"',
    "2,variation,B-1-C,Bench - Ceviz,1,,,1,3,,,,90,120,,,id:1,Color,Ceviz,,",
    "3,variation,B-1-S,Bench - Siyah,1,,,1,4,,,,,100,,,B-1,Color,Siyah,,",
    "4,simple,,Chair,'-1,One\\nTwo,2020-01-01,0,,,,,40,49.5,Seats,,,,,,",
    "5,grouped,G,Set,1,,,1,,,,,,,Seats,,,,,,",
    "6,simple,T,Table,1,,,1,,,,,,,,,,,,,",
  ]);
  expect(format).toBe("woocommerce");
  expect(products).toMatchObject([
    {
      code: "B-1",
      name: "Bench & Back",
      category: "Seats > Benches",
      otherCategories: ["Garden"],
      description: "Solid oak\n\n• Oiled",
      priceKurus: 10000,
      discountPriceKurus: 9000,
      stock: 7,
      weightKg: 4.54,
      depthCm: 50.8,
      widthCm: 1.27,
      variants: [
        { code: "B-1-C", options: { Color: "Ceviz" }, priceKurus: 12000, discountPriceKurus: 9000, stock: 3 },
        { code: "B-1-S", options: { Color: "Siyah" }, priceKurus: 10000, discountPriceKurus: null, stock: 4 },
      ],
      specifications: { Size: "L, S" },
      images: [],
      active: true,
    },
    {
      name: "Chair",
      active: false,
      description: "One\nTwo",
      priceKurus: 4950,
      discountPriceKurus: null,
      stock: 0,
    },
    { name: "Table", category: "Genel", priceHidden: true, stock: null },
  ]);
  expect(skipped).toEqual([{ row: 6, text: "Set" }]);
  for (const note of [/para birimi/, /görseller.*: 2\./, /bitiş tarihi.*: 5\./]) expect(notes).toMatch(note);
});

test("a Turkish WooCommerce export is read with its decimal commas and grams", async () => {
  const { products } = await importTwice([
    "Kimlik,Tür,Stok kodu (SKU),İsim,Yayımlanmış,Ağırlık (g),Yükseklik (mm),İndirimli satış fiyatı,Normal fiyat,Kategoriler,Nitelik 1 ismi,Nitelik 1 değer(ler)i",
    '7,simple,00420,Şark Koltuğu,1,3600,825,"999,9","1249,90",Koltuklar,Kumaş Rengi,Bordo',
  ]);
  expect(products).toMatchObject([
    {
      code: "00420",
      priceKurus: 124990,
      discountPriceKurus: 99990,
      weightKg: 3.6,
      heightCm: 82.5,
      finishes: [expect.stringMatching(/^Bordo/)],
    },
  ]);
});

test("a Shopify export takes the compare-at price as the price, and keeps namesakes apart", async () => {
  const { format, products } = await importTwice([
    "Handle,Title,Body (HTML),Type,Published,Option1 Name,Option1 Value,Variant SKU,Variant Grams,Variant Inventory Tracker,Variant Inventory Qty,Variant Price,Variant Compare At Price,Image Src,Variant Weight Unit,Status",
    "lamp,Lamp,<h2>Warm</h2><p>light&nbsp;</p>,Lights,TRUE,Colour,Ceviz,'007,1250,shopify,2,59.90,75.00,,lb,active",
    "lamp,,,,,,Siyah,008,1250,shopify,-1,69.90,,,lb,",
    "lamp,,,,,,,,,,,,,https://example.com/a.jpg,,",
    "stool,Stool,,Seats,true,Title,Default Title,,0,,5,20.00,10.00,,kg,draft",
    "stool-1,Stool,,Seats,true,Title,Default Title,,0,,0,30.00,,,kg,active",
  ]);
  expect(format).toBe("shopify");
  expect(products).toMatchObject([
    {
      description: "Warm\n\nlight",
      variants: [
        { code: "007", priceKurus: 7500, discountPriceKurus: 5990, stock: 2, weightKg: 1.25 },
        { code: "008", priceKurus: 6990, discountPriceKurus: null, stock: 0 },
      ],
      active: true,
    },
    {
      code: "stool",
      priceKurus: 2000,
      discountPriceKurus: null,
      stock: null,
      weightKg: null,
      features: [],
      active: false,
    },
    { code: "stool-1", active: true },
  ]);
});

test("an export that does not say whether KDV is included is asked about", async () => {
  const { app } = openTestApp();
  const file = Buffer.from("Handle,Title,Variant Price,Type\nlamp,Lamp,110,Uncategorized");
  await expect(importProducts(app, actor, "shop.csv", file, {})).rejects.toThrow(/--prices/);
  const { products } = await importTwice([String(file)], { prices: "gross" });
  expect(products).toMatchObject([{ priceKurus: 100_00, category: "Genel" }]);
});

const TICIMAX =
  "URUNKARTIID;STOKKODU;VARYASYONKODU;URUNADI;ONYAZI;ACIKLAMA;KATEGORILER;STOKADEDI;ALISFIYATI;SATISFIYATI;INDIRIMLIFIYAT;KDVORANI;KDVDAHIL;PARABIRIMI;URUNAKTIF";

test("a Ticimax export converts the rows that include KDV, and never publishes a cost", async () => {
  const { format, products } = await importTwice(
    [
      TICIMAX,
      "1;M;M-1;Masa;Kısa;<p>Uzun</p>;Salon/Masalar;2;500;1200;0;20;1;TL;1",
      "1;M;M-2;Masa;Kısa;<p>Uzun</p>;Salon/Masalar;3;500;1200;0;20;1;TL;1",
      "2;P;;Puf;;;Puflar;0;50;300;270;10;0;TRY;0",
    ],
    {},
  );
  expect(format).toBe("ticimax");
  expect(products).toMatchObject([
    {
      code: "M",
      category: "Salon > Masalar",
      description: "Kısa\n\nUzun",
      priceKurus: 1000_00,
      discountPriceKurus: null,
      vatPercent: 20,
      stock: 5,
    },
    { code: "P", priceKurus: 300_00, discountPriceKurus: 270_00, active: false },
  ]);
});

test("one variant in dollars refuses its product, at its own row", async () => {
  const rows = ["1;M;M-1;Masa;;;Masalar;2;;1200;0;20;1;TL;1", "1;M;M-2;Masa;;;Masalar;2;;30;0;20;1;USD;1"];
  expect((await run(openTestApp().app, [TICIMAX, ...rows].join("\n"), { prices: "net" })).errors).toEqual([
    expect.stringMatching(/^Satır 2: Aynı ürünün 3/),
    expect.stringMatching(/^Satır 3, Para Birimi.*TRY/),
  ]);
});

test("an ikas export adds up its depots, and leaves out what was deleted", async () => {
  const { format, products, skipped } = await importTwice([
    "Ürün Grup ID,İsim,Açıklama,Satış Fiyatı,İndirimli Fiyatı,Alış Fiyatı,SKU,Silindi mi?,Kategoriler,Varyant Tip 1,Varyant Değer 1,Stok:Ana Depo,Stok:Mağaza,Varyant Aktiflik",
    "a1,Berjer,<p>Keten</p>,900.5,,400,,false,Salon;Salon>Koltuklar;Fırsat,Renk,Gri,1,2,true",
    "a1,Berjer,<p>Keten</p>,900.5,,400,,false,Salon;Salon>Koltuklar;Fırsat,Renk,Mavi,4,0,true",
    "a1,Berjer,<p>Keten</p>,1,,400,,false,Salon;Salon>Koltuklar;Fırsat,Renk,Mor,9,9,false",
    "b2,Eski Puf,,100,,,,true,Puflar,,,0,0,true",
  ]);
  expect(format).toBe("ikas");
  expect(skipped).toEqual([{ row: 5, text: "Eski Puf" }]);
  expect(products).toMatchObject([
    {
      name: "Berjer",
      category: "Salon > Koltuklar",
      otherCategories: ["Fırsat"],
      description: "Keten",
      priceKurus: 900_50,
      stock: 7,
      finishes: { length: 2 },
    },
  ]);
});

test("a Trendyol export takes the market price as the price", async () => {
  const { format, products } = await importTwice(
    [
      "Barkod;Model Kodu;Ürün Rengi;Beden;Kategori İsmi;Ürün Adı;Piyasa Satış Fiyatı (KDV Dahil);Trendyol'da Satılacak Fiyat (KDV Dahil);BuyBox Fiyatı;Ürün Stok Adedi;KDV Oranı",
      "8,69E+12;S-1;Siyah;Tek Ebat;Sandalye;Tel Sandalye;2200;1650;1500;30;10",
      "8,69E+12;S-1;Beyaz;Tek Ebat;Sandalye;Tel Sandalye;2200;1650;1500;10;10",
    ],
    { prices: "gross" },
  );
  expect(format).toBe("trendyol");
  expect(products).toMatchObject([
    {
      code: "S-1",
      priceKurus: 2000_00,
      discountPriceKurus: 1500_00,
      stock: 40,
      features: [],
      finishes: { length: 2 },
    },
  ]);
});
