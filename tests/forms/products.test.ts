import { expect, test } from "../support/forms";
import { phonePhoto, quartersOf, UPRIGHT } from "../support/images";

test("an admin adds a product with a phone photo, and a visitor finds it without Turkish letters", async ({
  admin,
  page,
}) => {
  await admin.goto("/admin/products");
  await admin.click("Ürün Ekle");
  expect(admin.texts("h2")[0]).toBe("Yeni Ürün Ekle");
  admin.fill("Ürün adı", "Işıklı Şömine Sehpası");
  admin.fill("Kategori", "Masalar");
  admin.fill("Fiyat (₺)", "12.499,90");
  admin.fill("Etiketler", "lobi, şömine");
  admin.check("Ceviz");
  admin.attach("Görseller", {
    name: "IMG_0001.JPG",
    mimeType: "image/jpeg",
    buffer: await phonePhoto(6, 3000, 4000),
  });
  await admin.click("Kaydet");
  expect(admin.toast()).toBe("BaşarılıYeni ürün eklendi.");
  expect(admin.texts("tbody tr")[0]).toContain("Işıklı Şömine Sehpası");

  await page.goto("/products?search=isikli+somine");
  expect(page.cardNames()).toEqual(["Işıklı Şömine Sehpası"]);
  await page.click("Işıklı Şömine Sehpası");
  expect(page.url).toBe("/product/isikli-somine-sehpasi");
  expect(page.text()).toContain("₺12.499,90");
  expect(page.within("Etiketler").texts("a")).toEqual(["lobi", "şömine"]);
  const photo = await page.fetch(page.within("Fotoğrafı büyüt").attribute("img", "src")!);
  expect(await quartersOf(Buffer.from(await photo.arrayBuffer()))).toEqual(UPRIGHT);
});

test("bad input gets a message beside its field, keeps what was typed, and stores nothing", async ({
  admin,
  site,
}) => {
  await admin.goto("/admin/products/new");
  admin.fill("Açıklama", "Birinci satır\nİkinci satır");
  admin.fill("Stok", "1,5");
  admin.fill("Fiyat (₺)", "ucuz");
  admin.check("İstiflenebilir");
  await admin.click("Kaydet");
  expect(admin.text("[role=alert]")).toBe("HataLütfen zorunlu alanları doldurun.");
  expect(admin.description("Ürün adı")).toBe("Bu alan zorunludur.");
  expect(admin.description("Stok")).toContain("“1,5” tam sayı değil");
  expect(admin.description("Fiyat (₺)")).toContain("“ucuz” sayı olarak okunamadı");

  admin.fill("Ürün adı", "Masa");
  admin.fill("Kategori", "Masalar");
  admin.fill("Stok", "");
  admin.fill("Fiyat (₺)", "900");
  admin.fill("İndirimli fiyat (₺)", "900");
  await admin.pressEnter("Ürün adı");
  expect(admin.description("İndirimli fiyat (₺)")).toBe("İndirimli fiyat, fiyattan düşük olmalıdır.");

  admin.fill("İndirimli fiyat (₺)", "");
  admin.fill("Ürün kodu", "snd-101");
  await admin.click("Kaydet");
  expect(admin.description("Ürün kodu")).toContain("Bu kod “Kavis Bistro Sandalye” ürününde kullanılıyor");
  expect(admin.field("Açıklama").value).toBe("Birinci satır\nİkinci satır");
  expect(admin.field("İstiflenebilir").checked).toBe(true);
  expect(site.db.prepare("select count(*) from products").pluck().get()).toBe(20);
});

test("the server refuses an eleventh tag", async ({ admin }) => {
  await admin.goto("/admin/products/1/edit");
  admin.fill("Etiketler", "a,b,c,d,e,f,g,h,j,k,l");
  await admin.click("Kaydet");
  expect(admin.description("Etiketler")).toMatch(/^Maksimum 10 etiket ekleyebilirsiniz\./);
});

test("the list searches and filters", async ({ admin, site }) => {
  await site.importCsv("Ürün Kodu;Ürün Adı;Kategori;Fiyat;Durum\nX1;Fotoğrafsız Masa;Masalar;9;Pasif");
  await admin.goto("/admin/products");
  expect(admin.attribute("main [type=search]", "placeholder")).toBe("Ürün adı veya kategori ara...");
  await admin.search("DIS MEKAN");
  expect(admin.texts("tbody tr")[0]).toContain("Havuz Başı");
  await admin.search("buzdolabı");
  expect(admin.text()).toContain("Arama kriterlerine uygun ürün bulunamadı.");
  await admin.click("Tüm Ürünleri Göster");
  expect(admin.all("tbody tr")).toHaveLength(21);

  await admin.click("Filtrele");
  admin.fill("Kategori", "Masalar");
  admin.fill("Stok", "Stokta yok");
  await admin.click("Uygula");
  expect(admin.text("tbody tr")).toMatch(/Harman Yemek Masası.*0 adet/);
  admin.field("Stok").value = "";
  admin.fill("Durum", "Pasif");
  admin.check("Fotoğrafı olmayanlar");
  await admin.click("Uygula");
  expect(admin.text("tbody tr")).toMatch(/Fotoğrafsız Masa.*Fotoğraf yok.*Pasif/);
});

test("a product is viewed, duplicated and deleted", async ({ admin }) => {
  await admin.goto("/admin/products");
  await admin.click("Ayrıntılar: Kuytu Berjer");
  expect(admin.text()).toContain("İndirimli fiyat₺14.365");
  await admin.click("Kapat");

  await admin.click("Kopyala: Kuytu Berjer");
  expect(admin.toast()).toContain("Ürün kopyalandı.");
  expect(admin.field("Ürün adı").value).toBe("Kuytu Berjer (Kopya)");
  expect(admin.field("Durum").value).toBe("false");
  await admin.click("İptal");

  await admin.click("Sil: Kuytu Berjer (Kopya)");
  expect(admin.text()).toContain("Bu işlem geri alınamaz.");
  await admin.click("Evet, Sil");
  expect(admin.toast()).toContain("Kuytu Berjer (Kopya) ürünü silindi.");
  expect(admin.all("tbody tr")).toHaveLength(20);
});

test("the second of two editors is told, keeps what they typed, and undoes nothing", async ({
  admin,
  site,
}) => {
  const stored = () => site.db.prepare("select name, stock from products where id = 1").get();
  await admin.goto("/admin/products/1/edit");
  admin.fill("Ürün adı", "Yeni Ad");

  const first = admin.newTab();
  await first.goto("/admin/products/1/edit");
  first.fill("Stok", "7");
  await first.click("Kaydet");
  expect(first.toast()).toContain("Ürün güncellendi.");

  await admin.click("Kaydet");
  expect(admin.text("[role=alert]")).toMatch(
    /başka biri tarafından değiştirildi.*güncel değerleriyle yenilendi: Stok\.$/,
  );
  expect([admin.field("Ürün adı").value, admin.field("Stok").value]).toEqual(["Yeni Ad", "7"]);
  expect(stored()).toEqual({ name: "Kavis Bistro Sandalye", stock: 7 });

  await admin.click("Kaydet");
  expect(admin.toast()).toContain("Ürün güncellendi.");
  expect(stored()).toEqual({ name: "Yeni Ad", stock: 7 });
});

test("a selection's prices are previewed, raised once and kept in the history", async ({ admin, site }) => {
  await site.importCsv("Ürün Adı;Kategori;Fiyat\nDeneme Sehpası;Masalar;1000\n");
  const id = site.db.prepare("select max(id) from products").pluck().get() as number;

  await admin.goto(`/admin/prices?ids=${id}`);
  admin.fill("Oran veya tutar", "on iki");
  admin.field("Yuvarlama").value = "50";
  await admin.click("Önizlemeyi Göster");
  expect(admin.text()).toContain("“on iki” sayı olarak okunamadı.");
  admin.fill("Oran veya tutar", "13");
  await admin.click("Önizlemeyi Göster");
  expect(admin.text("tbody tr")).toMatch(/Deneme Sehpası.*₺1\.000₺1\.150/);

  const preview = admin.url;
  await admin.click("1 Ürüne Uygula");
  expect(admin.url).toMatch(/^\/admin\/batches\/\d+$/);
  await admin.goto(preview);
  expect([admin.has("Önizlemeyi Yenile"), admin.has(/1 Ürüne Uygula/)]).toEqual([true, false]);

  await admin.goto(`/admin/products/${id}/edit`);
  admin.fill("İndirimli fiyat (₺)", "1000");
  await admin.click("Kaydet");
  expect(admin.toast()).toContain("yalnızca bir zammı geri alıyor");
  await admin.goto(`/admin/products/${id}`);
  expect(admin.texts("tbody tr")).toEqual(
    [/₺1\.150₺1\.000$/, /₺1\.150–$/, /₺1\.000–$/].map((row) => expect.stringMatching(row)),
  );
});
