import { readFileSync } from "node:fs";
import { expect, test } from "../support/forms";

const SHEET = [
  "Ürün Kodu;Ürün Adı;Kategori;Tutar;Raf",
  "YENI-1;Deneme Sehpası;Sehpalar;1.100;A",
  "YENI-2;Deneme Pufu;Sehpalar;sorunuz;B",
].join("\n");

test("a price list is uploaded, corrected, previewed and applied", async ({ admin }) => {
  await admin.goto("/admin/import");
  admin.attach("Excel veya CSV dosyası", {
    name: "fiyat listesi.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(SHEET),
  });
  await admin.click("Yükle ve Önizle");
  expect(admin.text()).toContain("Aktarılmayan sütunlar (2): Tutar, Raf");

  admin.fill("Tutar", "Fiyat");
  admin.check("KDV dahil");
  await admin.click("Önizlemeyi Güncelle");
  expect(admin.texts("dd")).toEqual(["1", "0", "0", "1"]);
  expect(admin.within("Hatalı satır").text()).toMatch(/Satır 3.*Fiyat.*sorunuz/);

  admin.check("1 hatalı satırı atla");
  await admin.click("1 Ürünü Aktar");
  expect(admin.text()).toContain("Aktarım tamamlandı.");
  await admin.click(/Eklendi/);
  expect(admin.text("ul[aria-label=Eklendi]")).toMatch(/Deneme Sehpası.*1\.000/);
  expect(admin.href("Geri Al...")).toMatch(/^\/admin\/batches\/\d+$/);
});

test("a ticked column becomes a specification, once its preview has been seen", async ({ admin, page }) => {
  await admin.goto("/admin/import");
  const buffer = readFileSync("tests/fixtures/makers-list.csv");
  admin.attach("Excel veya CSV dosyası", { name: "liste.csv", mimeType: "text/csv", buffer });
  await admin.click("Yükle ve Önizle");
  expect(admin.all("[name=specification]:checked")).toEqual([]);
  expect(admin.description("Özellik olarak ekle: Tedarikçi")).toContain("Şirket içi");

  admin.check("Özellik olarak ekle: Koli Hacmi (m³)");
  admin.check("Özellik olarak ekle: Demonte");
  admin.within("Demonte").fill("Sitedeki adı", "Demonte Gönderim");
  await admin.click("5 Ürünü Aktar");
  expect(admin.text()).toContain("2 sütun sitede görünecek");
  await admin.click("5 Ürünü Aktar");

  await page.goto("/product/kiyi-masa");
  expect(page.text()).toMatch(/Koli Hacmi ?0,12 m³ ?Demonte Gönderim ?Evet/);
  expect(page.source).not.toContain("Metal Atölyesi");
});

test("the dashboard follows an import, and leads to what it reports", async ({ admin, site }) => {
  const before = site.db.prepare("select count(*) from products").pluck().get() as number;
  await admin.goto("/admin/dashboard");
  expect(admin.texts("dl > div")).toContain(`Toplam Ürün${before}katalogdaki ürün`);
  await site.importCsv("Ürün Adı;Kategori;Fiyat\nDeneme Sehpası;Masalar;100\n");
  await admin.reload();
  expect(admin.texts("dl > div")).toContain(`Toplam Ürün${before + 1}katalogdaki ürün`);
  expect(admin.within("Son Etkinlikler").texts("li")[0]).toMatch(/içe aktarıldı.*Komut satırı · az önce/);

  await admin.click("Tümünü gör");
  admin.fill("Alan", "Katalog");
  await admin.click("Uygula");
  expect(admin.texts("main p")).toContain("1 kayıt");

  await admin.goto("/admin/dashboard");
  await admin.click(/1 ürünün fotoğrafı yok/);
  expect(admin.url).toBe("/admin/photos");
  await admin.click("1 ürünün fotoğrafı yok");
  expect(admin.text("tbody tr")).toContain("Deneme Sehpası");

  await admin.goto("/admin/dashboard");
  await admin.within("Hızlı İşlemler").click("Ürün Ekle");
  await admin.click("Dashboard'a Dön");
  expect(admin.text("h1")).toBe("Dashboard");
});
