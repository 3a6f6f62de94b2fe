import { expect, test } from "vitest";
import { listSpecifications } from "~/features/catalogue/specifications/queries.server";
import type { App } from "~/platform/app.server";
import { openTestApp } from "../support/app";
import { exported, read, run } from "../support/sheets";

const WOO =
  "Type,SKU,Name,Published,Regular price,Categories,Attribute 1 name,Attribute 1 value(s),Attribute 1 visible,Attribute 2 name,Attribute 2 value(s),Attribute 2 visible";

async function importTwice(lines: string[], app: App = openTestApp().app) {
  const { errors, notes } = await run(app, lines.join("\n"), { prices: "net" });
  expect(errors).toEqual([]);
  expect(await run(app, lines.join("\n"), { prices: "net" })).toMatchObject({ created: 0, updated: 0 });
  const products: { name: string; specifications: object }[] = await exported(app);
  return {
    app,
    notes: notes.join("\n"),
    products: products.toSorted((a, b) => a.name.localeCompare(b.name)),
  };
}

test("WooCommerce's paths stay apart at any depth, and only visible attributes become specifications", async () => {
  const { app, products, notes } = await importTwice([
    WOO,
    'simple,A,A,1,10,"Mobilya, Mobilya > Oturma > İç > Sandalye, Ev &amp; Ofis",Kullanım,"Otel, Kafe\\, Bar",1,Tedarikçi,Gizli Ltd,0',
    "simple,B,B,1,10,Mobilya > Oturma > Dış > Sandalye,Kullanım,Otel,1,Yük,120 kg,1",
    "simple,C,C,1,10,Oturma,Renk,Mor,0,Malzeme,Kayın,1",
  ]);
  expect(products).toMatchObject([
    { category: "Mobilya > Oturma > İç / Sandalye", otherCategories: ["Ev & Ofis"], features: [] },
    { category: "Mobilya > Oturma > Dış / Sandalye", specifications: { Kullanım: "Otel", Yük: "120" } },
    { category: "Oturma", finishes: [], material: "Kayın" },
  ]);
  expect(products[0]?.specifications).toEqual({ Kullanım: "Kafe\\, Bar, Otel" });
  expect(await listSpecifications(app.db.read)).toMatchObject([
    { kind: "choices" },
    { kind: "number", unit: "kg" },
  ]);
  expect(notes).toMatch(/Üç düzeyden derin.*2, 3\./);
  expect(notes).toMatch(/gizlenen nitelikler.*2, 4\./);
});

test("an attribute that fits no specification is a feature, and refuses nothing", async () => {
  const { app } = openTestApp();
  await run(app, "Kod;Ad;Kategori;Fiyat;Özellik: Yük (kg)\nA;A;Masalar;10;90");
  const many = Array.from({ length: 100 }, (_, at) => `simple,N${at},N${at},1,10,Masalar,Nitelik ${at},x,1`);
  const { products } = await importTwice([WOO, "simple,A,A,1,10,Masalar,Yük,Çok ağır,1", ...many], app);
  expect(products[0]).toMatchObject({ features: ["Yük: Çok ağır"], specifications: { Yük: "90" } });
  expect(products.at(-1)).toMatchObject({ features: ["Nitelik 99: x"] });
});

test("a site with the flat categories and features of an earlier import keeps what it can, and shows nothing twice", async () => {
  const { app } = openTestApp();
  await run(
    app,
    'Kod;Ad;Kategori;Fiyat;Özellikler\nA;A;Sandalyeler;10;"Ayak: Metal\nTedarikçi: X\nYıkanır"\nB;B;Sandalyeler;10;\nC;C;Masalar;10;',
  );
  const { products, notes } = await importTwice(
    [
      WOO,
      "simple,A,A,1,10,İç > Sandalyeler,Ayak,Metal,1,Tedarikçi,X,0",
      "simple,B,B,1,10,Dış > Sandalyeler",
      "simple,C,C,1,10,İç > Masalar",
      "simple,D,D,1,10,İç > Masalar",
    ],
    app,
  );
  expect(products).toMatchObject([
    { category: "İç > Sandalyeler", features: ["Yıkanır"], specifications: { Ayak: "Metal" } },
    { category: "Dış > Sandalyeler" },
    { category: "Masalar" },
    { category: "Masalar" },
  ]);
  expect(notes).toMatch(/yerinde bırakıldı.*: 4\./);
  expect(notes).toMatch(/alt kategorilere ayrıldı.*: 2, 3\./);
});

test("Shopify's category attributes are read, other metafields are not, and one that becomes an axis goes", async () => {
  const header =
    "Handle,Title,Type,Product Category,Option1 Name,Option1 Value,Variant Price,Backrest type (product.metafields.shopify.backrest-type),Raf (product.metafields.custom.raf)";
  const row = "a,A,Sandalye,Furniture > Chairs,Boy,S,10,padded; curved,B4";
  const { app, products } = await importTwice([header, row]);
  expect(products).toMatchObject([{ category: "Sandalye", otherCategories: ["Furniture > Chairs"] }]);
  expect(products[0]?.specifications).toEqual({ "Backrest type": "curved, padded", Boy: "S" });
  const later = await importTwice([header, row, "a,,,,,L,12"], app);
  expect(later.products[0]?.specifications).toEqual({ "Backrest type": "curved, padded" });
});

test("Ticimax's breadcrumb is the main category, and Trendyol's attributes are specifications", async () => {
  const ticimax = await importTwice([
    "URUNKARTIID,STOKKODU,URUNADI,SATISFIYATI,BREADCRUMBKAT,KATEGORILER",
    "1,A,A,10,Bahçe>Masalar,Fırsat;Bahçe;Masalar",
  ]);
  expect(ticimax.products).toMatchObject([{ category: "Bahçe > Masalar", otherCategories: ["Fırsat"] }]);
  const trendyol = await importTwice([
    "Model Kodu;Ürün Adı;Kategori İsmi;Trendyol'da Satılacak Fiyat;Ayak Malzemesi;Kumaş Tipi;Üretici Mail Adresi",
    "A;A;Berjer;10;Ahşap;Belirtilmemiş;uretici@example.com",
  ]);
  expect(trendyol.products[0]?.specifications).toEqual({ "Ayak Malzemesi": "Ahşap" });
});

test("a shop's other columns are specifications only when chosen, and its private ones never", async () => {
  const file = [
    "Ürün Grup ID,İsim,Satış Fiyatı,Marka,Barkod Listesi,Tedarikçi,Alış Fiyatı,Varyant Tip 1,Varyant Değer 1",
    "a,A,10,Ege,111,X,5,Boy,S",
    "a,A,12,Ege,222,X,5,Boy,L",
  ].join("\n");
  expect((await read(file)).values[0]?.specifications).toBeUndefined();
  const { values, notes } = await read(file, { columns: Array(9).fill("specifications") });
  expect(values[0]?.specifications).toEqual([{ name: "Marka", value: "Ege" }]);
  expect(notes.join()).toContain("Varyanttan varyanta değişen");
});
