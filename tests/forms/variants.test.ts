import { expect, test } from "../support/forms";

test("a new product gets its variants from a pasted price list, without JavaScript", async ({ admin }) => {
  await admin.goto("/admin/products/new");
  expect(admin.has("Maliyet (₺)")).toBe(false);
  admin.fill("Ürün adı", "Kare Masa");
  admin.fill("Kategori", "Masalar");
  admin.fill("Fiyat (₺)", "3.900");
  admin.check("Ceviz");
  admin.check("Siyah");
  await admin.click("Varyantlar, adet indirimi ve maliyet");
  await admin.click("Kaydet ve Varyantlara Geç");

  await admin.click("Yapıştır veya doldur");
  admin.fill(/kopyalanan hücreler/, "Ölçü\tCompact\tMermer\n70x70\t3.900\t-\n80x80\t6.800\t18.500\n");
  await admin.click("Tabloya Yaz");
  await admin.click("Renkler ve fotoğraf: Mermer");
  admin.check("Siyah");
  await admin.click("Uygula");
  admin.fill("Kod: 80x80 · Mermer", "SND-101");
  await admin.pressEnter("Kod: 80x80 · Mermer");
  expect(admin.description("Kod: 80x80 · Mermer")).toContain("ürününde kullanılıyor");
  expect(admin.within("2. seçenek").description("Seçenek adı")).toContain("bir ad verin");
  admin.within("2. seçenek").fill("Seçenek adı", "Tabla");
  admin.fill("Kod: 80x80 · Mermer", "ZX-4471");
  await admin.click("Kaydet");
  expect(admin.toast()).toContain("Ürün güncellendi.");
  expect(admin.field("70x70 · Mermer").checked).toBe(false);
  expect(admin.has("Siyah: 80x80 · Mermer")).toBe(true);

  await admin.click("Ürünü Düzenle");
  expect(admin.text()).toContain("3 varyant · ₺3.900 – ₺18.500");
  expect(admin.has("Fiyat (₺)")).toBe(false);
  await admin.click("Kaydet");
  await admin.search("zx-4471");
  expect(admin.text("tbody tr")).toMatch(/Kare Masa.*₺3\.900.*3 varyant/);
});

test("the details give a variant's stored prices and breaks, and strike none through", async ({
  admin,
  site,
}) => {
  await site.importCsv(`Ürün Kodu;Ana Ürün Kodu;Ürün Adı;Kategori;Varyant;Fiyat;İndirimli Fiyat;Adet İndirimi
KM-1-A;KM-1;Kare Masa;Masalar;Ölçü: 70x70;3.900;3.500;10: 3.000`);
  await admin.goto("/admin/products?search=KM-1");
  await admin.goto(admin.all("tbody a[href*='/edit']")[0]!.getAttribute("href")!.replace("/edit", ""));
  expect(admin.text("dialog li")).toMatch(/Adet indirimi: 10: 3\.000\s*₺3\.900\s*İndirimli ₺3\.500/);
  expect(admin.all("dialog s")).toEqual([]);
});

test("the grid names a cheap class that still comes in the dear classes' fabrics", async ({
  admin,
  site,
}) => {
  const notice = "daha pahalı varyantların renkleriyle de satılıyor";
  await admin.goto("/admin/products/3/variants");
  expect(admin.text()).not.toContain(notice);
  site.db.exec(`delete from variantFinishes
    where variantId = (select id from variants where productId = 3 order by priceKurus limit 1)`);
  await admin.reload();
  expect(admin.text()).toContain(notice);
});
