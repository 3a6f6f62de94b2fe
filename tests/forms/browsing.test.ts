import { expect, test } from "../support/forms";

test("a visitor goes from the home page through a category to a product", async ({ page }) => {
  await page.goto("/");
  expect(page.document.title).toMatch(/^Örnek Mobilya \| /);
  expect(page.source).not.toContain('aria-label="Sayfa yolu"');
  await page.click(/Dış Mekân ?Teras/);

  expect(page.text("h1")).toBe("Dış Mekân");
  expect(page.cardNames()).toEqual([
    "Avlu Bahçe Masası",
    "Dizi İstiflenebilir Sandalye",
    "Gölge Şemsiye",
    "İmbat Bahçe Sandalyesi",
    "Kumsal Şezlong",
  ]);
  await page.click("Kumsal Şezlong");

  expect(page.url).toBe("/product/kumsal-sezlong");
  expect(page.within("Sayfa yolu").texts("li")).toEqual([
    "Ana Sayfa",
    "Dış Mekân",
    "Havuz Başı",
    "Kumsal Şezlong",
  ]);
  expect(page.texts("header a[aria-current=true]")).toContain("Ürünler");
});

test("the header's search finds a product without Turkish letters", async ({ page }) => {
  await page.goto("/");
  page.fill("Ürün ara", "sezlong");
  await page.pressEnter("Ürün ara");
  expect(page.url).toBe("/products?search=sezlong");
  expect(page.cardNames()).toEqual(["Kumsal Şezlong"]);
  expect(page.attribute("main [type=search]", "value")).toBe("sezlong");

  await page.search("buzdolabı");
  expect(page.text()).toContain("Arama kriterlerinize uygun ürün bulunamadı.");
  await page.click("Tüm Ürünleri Göster");
  expect(page.cardNames()).toHaveLength(20);
  expect(page.attribute("main [type=search]", "value")).toBe("");
});

test("filters, order and view live in the address", async ({ page }) => {
  await page.goto("/products");
  page.check("Sandalyeler 4");
  await page.click("Uygula");
  page.check("Ceviz 2");
  page.field("Sırala").value = "price-high";
  await page.click("Uygula");
  // The second costs more before its discount.
  const names = ["Sazlık Çubuklu Sandalye", "Kavis Bistro Sandalye"];
  expect(page.cardNames()).toEqual(names);

  await page.click("Liste görünümü");
  expect(page.url).toBe("/products?category=sandalyeler&finish=ceviz&sort=price-high&view=list");
  expect(page.cardNames()).toEqual(names);
  expect(page.text()).toContain("SND-102");
  expect(page.all("[type=checkbox]:checked")).toHaveLength(2);

  await page.click("Filtreleri temizle");
  expect(page.cardNames()).toHaveLength(20);
  expect(page.all("[type=checkbox]:checked")).toEqual([]);
});

test("specifications and ranges narrow a list, and each can be removed", async ({ page }) => {
  await page.goto("/products");
  page.check("BS 5852 4");
  await page.click("Martindale");
  page.field("Martindale (devir), en az").value = "70.000";
  await page.click("Uygula");
  expect(page.cardNames()).toHaveLength(2);
  await page.click("Filtreyi kaldır: Martindale ≥ 70.000 devir");
  expect(page.url).toBe("/products?spec.yanmazlik=BS+5852");
  expect(page.cardNames()).toHaveLength(4);
});

test("a long list has pages that keep its filters", async ({ page, site }) => {
  const rows = Array.from({ length: 26 }, (_, index) => `Z${index};Zigon ${index + 1};Sehpalar;900`);
  await site.importCsv(["Ürün Kodu;Ürün Adı;Kategori;Fiyat", ...rows].join("\n"));
  await page.goto("/products?category=sehpalar");
  expect(page.cardNames()).toHaveLength(24);
  await page.click("Sonraki");
  expect(page.url).toBe("/products?category=sehpalar&page=2");
  expect(page.cardNames()).toEqual(["Zigon 25", "Zigon 26"]);
});

test("missing pages say so and offer a way on", async ({ page }) => {
  await page.goto("/product/yok");
  expect(page.text()).toContain("Ürün BulunamadıAradığınız ürün mevcut değil.");
  await page.goto("/category/yok");
  expect(page.text("h1")).toBe("Kategori Bulunamadı");
  expect(page.href("Kategorilere Dön")).toBe("/categories");

  await page.goto("/boyle-bir-sayfa-yok");
  await page.search("sedir");
  expect(page.cardNames()).toEqual(["Oluk Sedir"]);
});

test("a page that fails shows the error screen inside the site, and recovers", async ({ page, site }) => {
  const reference = () => /Hata kodu: (\S+)/.exec(page.texts("main p").join(" "))![1];
  site.db.exec("alter table productFinishes rename to broken");
  await page.goto("/products");
  expect(page.text()).toContain("Bir Şeyler Ters GittiÜrünler yüklenirken hata oluştu");
  expect(page.source).not.toContain("productFinishes");
  const first = reference();
  await page.click("Tekrar Dene");
  expect(reference()).not.toBe(first);
  for (const logged of ["no such table", `"requestId":"${first}"`, `"requestId":"${reference()}"`])
    await expect.poll(() => site.output.stderr, { timeout: 10_000 }).toContain(logged);
  site.output.stderr = "";

  site.db.exec("alter table broken rename to productFinishes");
  await page.click("Tekrar Dene");
  expect(page.cardNames()).toHaveLength(20);
});

test("favourites are kept, show today's price, and can be removed", async ({ page, site }) => {
  const name = "Turna Hazeranlı Bar Taburesi";
  await page.goto("/products?category=bar-tabureleri");
  await page.click(`Favorilere ekle: ${name}`);
  expect(page.toast()).toBe("Favorilere EklendiÜrün favoriler listenize eklendi.");
  expect(page.url).toContain("/products?category=bar-tabureleri");

  await site.importCsv("Ürün Kodu;Fiyat\nTBR-403;6.000");
  await page.click("Favorilerim 1");
  expect(page.cardNames()).toEqual([name]);
  expect(page.text()).toContain("₺6.000");
  expect(page.href(/^İncele/)).toBe("/product/turna-hazeranli-bar-taburesi");

  await page.click(`Favorilerden çıkar: ${name}`);
  expect(page.toast()).toContain("Favorilerden Çıkarıldı");
  expect(page.text()).toContain("Henüz Favori Ürününüz Yok");
  expect(page.href("Ürünleri Keşfet")).toBe("/products");
});

test("a withdrawn product leaves the favourites and their count", async ({ page, site }) => {
  page.cookies.setCookieSync("vitrin_favorites=1.2.999", site.url);
  await site.importCsv("Ürün Kodu;Durum\nSND-101;Pasif");
  await page.goto("/favorites");
  expect(page.cardNames()).toEqual(["Sazlık Çubuklu Sandalye"]);
  expect(page.has("Favorilerim 1")).toBe(true);
});
