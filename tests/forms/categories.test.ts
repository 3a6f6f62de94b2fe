import { expect, test } from "../support/forms";
import { pngUpload } from "../support/images";

test("a category is added with an image, renamed, and keeps its old address", async ({ admin }) => {
  await admin.goto("/admin/categories");
  await admin.click("Kategori Ekle");
  admin.attach("Görsel", await pngUpload(40));
  await admin.click("Kaydet");
  expect(admin.text("[role=alert]")).toContain("Kategori adı ve slug alanları zorunludur.");
  expect(admin.all("li")).toHaveLength(1);

  admin.fill("Kategori adı", "Çay Bahçesi");
  expect(admin.field("Slug").value).toBe("");
  await admin.click("Kaydet");
  expect(admin.toast()).toContain("Yeni kategori eklendi.");
  expect(admin.text("main li:last-child")).toMatch(/Çay Bahçesi.*\/cay-bahcesi.*Sıra: 6/);
  expect(admin.attribute("main li:last-child img", "width")).toBe("200");

  await admin.click("Düzenle: Çay Bahçesi");
  admin.fill("Slug", "Kır Kahvesi");
  await admin.click("Kaydet");
  expect(admin.toast()).toContain("Kategori güncellendi.");
  await admin.goto("/category/cay-bahcesi");
  expect(admin.url).toBe("/category/kir-kahvesi");
  expect(admin.text()).toContain("Bu kategoride henüz ürün bulunmuyor.");
});

test("categories are searched and switched off", async ({ admin }) => {
  await admin.goto("/admin/categories");
  await admin.search("BAHCE VE HAVUZ BASI");
  expect(admin.cardNames()).toEqual(["Dış Mekân"]);
  await admin.click("Pasif yap: Dış Mekân");
  expect(admin.texts("dd")).toEqual(["9", "4", "5"]);
  expect(admin.cardNames()).toEqual(["Dış Mekân"]);

  await admin.goto("/admin/products/new");
  const offered = admin.texts("[name=category_id] option");
  expect(offered).toHaveLength(9);
  expect(offered).not.toContain("Dış Mekân");
  await admin.goto("/categories");
  expect(admin.source).not.toContain("Dış Mekân");
});

test("a subcategory is added and put first, and so is a product", async ({ admin }) => {
  await admin.goto("/admin/categories");
  await admin.click("Dış Mekân");
  await admin.click("Alt Kategori Ekle");
  admin.fill("Kategori adı", "Masalar");
  await admin.click("Kaydet");
  expect(admin.text("main li:last-child")).toContain("/dis-mekan-masalar");

  await admin.click("Alt kategorileri sırala");
  admin.fill("Sıra: Masalar", "1");
  await admin.click("Bu sıraya taşı: Masalar");
  expect(admin.texts("main ol h2")).toEqual(["Masalar", "Teras ve Bahçe", "Havuz Başı"]);

  await admin.click("Ürünlerini sırala: Havuz Başı");
  await admin.click("Yukarı taşı: Kumsal Şezlong");
  await admin.goto("/category/havuz-basi");
  expect(admin.cardNames().slice(-2)).toEqual(["Kumsal Şezlong", "Gölge Şemsiye"]);
});

test("deleting a category asks where its products go", async ({ admin }) => {
  const target = "Bu kategoride 4 ürün var. Nereye taşınsın?";
  await admin.goto("/admin/categories");
  await admin.click("Sil: Bar Tabureleri");
  await admin.click("Evet, Sil");
  expect(admin.description(target)).toMatch(/^Ürünlerin taşınacağı kategoriyi seçin\./);
  admin.fill(target, "Sandalyeler");
  await admin.click("Evet, Sil");
  expect(admin.toast()).toContain("Kategori silindi.");
  expect(admin.has("8 ürün")).toBe(true);
});

test("a finish is added, renamed and deleted", async ({ admin }) => {
  await admin.goto("/admin/finishes");
  await admin.click("Renk Ekle");
  admin.fill("Renk adı", "Lacivert");
  admin.fill("Renk tonu", "#112244");
  await admin.click("Kaydet");
  expect(admin.one("main section:first-of-type li:last-child span[style]").style.backgroundColor).toBe(
    "rgb(17, 34, 68)",
  );

  await admin.click("Düzenle: Ceviz");
  admin.fill("Renk adı", "Koyu Ceviz");
  await admin.click("Kaydet");
  await admin.click("Sil: Siyah");
  expect(admin.text()).toContain("Bu renk 6 üründen kaldırılacak.");
  await admin.click("Evet, Sil");
  expect(admin.toast()).toContain("Renk silindi.");

  await admin.goto("/product/1");
  expect(admin.texts("main fieldset .chip")).toEqual(["Doğal", "Koyu Ceviz"]);
});

test("the star features a product, up to the limit", async ({ admin }) => {
  await admin.goto("/admin/products");
  await admin.click("Öne çıkar: Oluk Sedir");
  expect(admin.toast()).toBe("Limit AşıldıMaksimum 8 ürün öne çıkarılabilir.");
  await admin.click("Öne çıkanlardan kaldır: Kuytu Berjer");
  expect(admin.toast()).toContain("Ürün öne çıkanlardan kaldırıldı.");
  await admin.click("Öne çıkar: Oluk Sedir");
  expect(admin.toast()).toContain("Ürün öne çıkanlara eklendi.");

  await admin.goto("/");
  expect(admin.texts("main li[id^=urun] h3").at(-1)).toBe("Oluk Sedir");
  expect(admin.has("Kuytu Berjer")).toBe(false);
});

test("the order of featured products follows the buttons", async ({ admin }) => {
  await admin.goto("/admin/featured-products");
  expect(admin.control("Yukarı taşı: Kavis Bistro Sandalye").matches(":disabled")).toBe(true);
  await admin.click("Aşağı taşı: Kavis Bistro Sandalye");
  expect(admin.toast()).toContain("Ürün sıralaması güncellendi.");
  await admin.goto("/");
  expect(admin.cardNames().slice(5, 8)).toEqual([
    "Hale Mermer Masa",
    "Kavis Bistro Sandalye",
    "Sedef Döşemeli Sandalye",
  ]);
});

test("several featured products are removed at once, and others chosen in the dialog", async ({ admin }) => {
  await admin.goto("/admin/featured-products");
  await admin.click("Yönet");
  expect(admin.text()).toContain("Limit doldu.");
  expect(admin.control("Öne çıkar: Oluk Sedir").matches(":disabled")).toBe(true);
  await admin.click("Kapat");

  admin.check("Seç: Kuytu Berjer");
  admin.check("Seç: Gölge Şemsiye");
  await admin.click(/Seçilenleri Kaldır/);
  expect(admin.texts("dd")).toEqual(["62 boş yer", "20katalogda", "%756 / 8"]);

  await admin.click("Yönet");
  await admin.search("sedir");
  expect(admin.all("li")).toHaveLength(1);
  await admin.click("Öne çıkar: Oluk Sedir");
  expect(admin.toast()).toContain("Ürün öne çıkanlara eklendi.");
  expect(admin.text()).toContain("7 / 8");
  await admin.click("Kapat");

  admin.check("Tümünü seç");
  await admin.click(/Seçilenleri Kaldır/);
  expect(admin.text()).toContain("Henüz öne çıkan ürün eklenmemiş.");
});
