import { expect, test } from "vitest";
import { openTestApp } from "../support/app";
import { exported, run } from "../support/sheets";

const list = (first: string, second: string) =>
  `Kod;Ürün Adı;Kategori;${first}\nB-1;Sandalye;Sandalyeler;2500;40\n${second}\nB-2;Masa;Masalar;9000;12`;

test.each([
  ["Fiyat;Stok", "Kod;Ürün Adı;Kategori;Stok;Fiyat"],
  ["Fiyat;Stok", "Kod;Ürün Adı;Kategori;Alış Fiyatı;Stok"],
  ["Fiyat;Stok", "Ürün Kodu;MASALAR;Kategori;Bayi Payı;Stok"],
  ["Fiyat;Bayi Fiyatı", "Kod;Ürün Adı;Kategori;Bayi Fiyatı;Fiyat 2027"],
  ["Fiyat (%10 KDV Dahil);Stok", "Kod;Ürün Adı;Kategori;Fiyat (%20 KDV Dahil);Stok"],
  ["Fiyat;İndirimli Fiyat", "Kod;Ürün Adı;Kategori;Fiyat;Fiyat"],
  ["Fiyat (KDV Hariç);Stok", "Kod;Ürün Adı;Kategori;Fiyat (KDV Dahil);Stok"],
])("under %s, a second header %s stops the import", async (first, second) => {
  const { app } = openTestApp();
  await expect(run(app, list(first, second), { skipInvalid: true, prices: "net" })).rejects.toThrow(
    "Satır 3: Burada başka bir tablo",
  );
  expect(await exported(app)).toEqual([]);
});

test("the same header in other words is only repeated", async () => {
  const { app } = openTestApp();
  await run(app, list("Fiyat;Stok", "KOD;Ürün Adı;Kategori;Fiyat (TL);Stok"));
  expect(await exported(app)).toMatchObject([{ priceKurus: 2500_00 }, { priceKurus: 9000_00 }]);
});

test("the question about KDV names a note that may hold for a part of the list", async () => {
  const { app } = openTestApp();
  await expect(run(app, list("Fiyat;Stok", "Aşağıdaki fiyatlara KDV dahildir"))).rejects.toThrow(
    "yalnızca bir bölümü",
  );
});

test("a gross price is not taken apart at another rate than its title states", async () => {
  const { app } = openTestApp();
  const sheet =
    "Kod;Ürün Adı;Kategori;Fiyat (%20 KDV Dahil);KDV Oranı\nA;Masa;Masalar;1200;20\nB;Raf;Raflar;1200;";
  const report = await run(app, sheet, { prices: "gross", skipInvalid: true });
  expect(JSON.stringify(report)).toContain("%20 KDV dahil, ancak bu ürünün KDV oranı %10");
  expect(await exported(app)).toMatchObject([{ code: "A", priceKurus: 1000_00 }]);
});

test.each([
  ["Fiyatlara KDV dahildir (%20)", []],
  ["Fiyatlarımıza %10 ve %20 KDV dahildir", [1000_00]],
  ["Fiyatlara KDV dahildir. Nakliye için %20 KDV ayrıca eklenir.", [1000_00]],
])("under the note %j, a variant at the site's rate has the prices %j", async (note, prices) => {
  const { app } = openTestApp();
  const sheet = `${note}\nKod;Ana Ürün Kodu;Ürün Adı;Kategori;Varyant;Fiyat\nZ-A;Z;Masa;Masalar;Ölçü: 70;1100`;
  await run(app, sheet, { prices: "gross", skipInvalid: true });
  const variants = await app.db.read.selectFrom("variants").select("priceKurus").execute();
  expect(variants.map(({ priceKurus }) => priceKurus)).toEqual(prices);
});

test("a shop's export without its column of sale prices leaves the discounts", async () => {
  const { app } = openTestApp();
  const head = "ID,Type,SKU,Name,Published,Regular price,Categories";
  await run(app, `${head},Sale price\n1,simple,Z,Masa,1,400,Masalar,300`, { prices: "net" });
  await run(app, `${head}\n1,simple,Z,Masa,1,450,Masalar`, { prices: "net" });
  expect(await exported(app)).toMatchObject([{ priceKurus: 450_00, discountPriceKurus: 300_00 }]);
});
