import { expect, test } from "vitest";
import { exportProducts } from "~/features/product-sheet/export.server";
import { importProducts } from "~/features/product-sheet/import.server";
import { readSheet } from "~/features/product-sheet/read.server";
import { actor, openTestApp } from "../support/app";

async function importTwice(lines: string[]) {
  const file = Buffer.from(lines.join("\n"));
  const { app } = openTestApp();
  expect((await importProducts(app, actor, "shop.csv", file, {})).problems).toEqual([]);
  expect(await importProducts(app, actor, "shop.csv", file, {})).toMatchObject({
    created: 0,
    updated: 0,
    problems: [],
  });
  const products: { name: string }[] = JSON.parse(String(await exportProducts(app, "json")));
  const { format, notes, skipped } = readSheet(file, { isKnown: () => false });
  return {
    format,
    skipped,
    notes: notes.join("\n"),
    products: products.toSorted((a, b) => a.name.localeCompare(b.name)),
  };
}

test("a WooCommerce export folds its variations, converts its units and says what it left", async () => {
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
      category: "Benches",
      description: "Solid oak\n\n• Oiled",
      priceKurus: 12000,
      discountPriceKurus: 9000,
      stock: 7,
      weightKg: 4.54,
      depthCm: 50.8,
      widthCm: 1.27,
      finishes: [expect.stringMatching(/^Ceviz/), expect.stringMatching(/^Siyah/)],
      features: ["Size: S, L"],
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
  for (const note of [
    /para birimi/,
    /görseller.*: 2\./,
    /en düşük fiyat.*: 2\./,
    /bitiş tarihi.*: 5\./,
    /ilk kategori/,
  ])
    expect(notes).toMatch(note);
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
      code: "007",
      description: "Warm\n\nlight",
      priceKurus: 7500,
      discountPriceKurus: 5990,
      stock: 2,
      weightKg: 1.25,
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
