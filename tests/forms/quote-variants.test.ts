import { expect, test } from "../support/forms";
import { TABLE_SHEET } from "../support/variant-sheet";

test("variants and finishes are chosen, and the margin follows both discounts", async ({ admin, site }) => {
  await site.importCsv(TABLE_SHEET);
  const line = (position: number) => admin.within(new RegExp(`^${position}\\. `));
  await admin.goto("/admin/quotes/new");
  admin.fill(/^Ad soyad/, "Kafe Sahibi");
  admin.fill("Ürün ekle", "MS-10");
  await admin.pressEnter("Ürün ekle");
  await admin.click("Ekle: Kare Masa, 80x80 · Compact");
  expect(admin.text()).not.toMatch(/maliyet|marj/i);

  await admin.click("Ekle: Kare Masa, 80x80 · Compact");
  line(2).fill("Ölçü", "70x70");
  line(2).fill("Ayak", "Krom");
  line(2).fill("Kenar", "Pahlı");
  line(2).fill("Adet", "20");
  line(2).fill("İskonto (%)", "10");
  line(1).fill("Birim fiyat (₺)", "7.000");
  admin.fill("Genel iskonto", "5");
  await admin.click("Gözden Geçir");
  expect(admin.text()).toContain("Taslak henüz kaydedilmedi");
  expect(line(2).field("Tabla").value).toBe("Werzalit");
  expect(line(2).field("Birim fiyat (₺)").value).toBe("3.800");
  expect(line(2).text()).toContain("Birim maliyet: ₺3.000 Kâr marjı: ₺4.980 (%7,7)");
  expect(admin.text("#margin")).toMatch(/₺60\.000.*₺4\.980 \(%7,7\).*hesaba katılmadı: 1\./);

  line(1).check("Katalog fiyatını kullan: ₺6.460");
  line(2).fill("İskonto (%)", "20");
  await admin.click("Yeniden Hesapla");
  expect(admin.text("#margin")).toContain("−₺2.240 (−%3,9)");
  await admin.click("Gözden Geçir");
  expect(admin.text()).toMatch(
    /1 × ₺6\.460.*MS-10-A · Ölçü: 70x70 · Tabla: Werzalit · Ayak: Krom · Kenar: Pahlı/,
  );
});
