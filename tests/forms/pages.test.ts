import { expect, test } from "../support/forms";
import { pngUpload } from "../support/images";

test("a slide is added and moved, and the slider's arrows reach it", async ({ admin }) => {
  await admin.goto("/admin/hero-slider/new");
  admin.fill("Bağlantı", "javascript:alert(1)");
  await admin.click("Kaydet");
  expect(admin.description("Başlık")).toBe("Başlık zorunludur");
  expect(admin.description("Bağlantı")).toMatch(/^Bağlantı https:/);
  expect(admin.text()).toContain("En az bir görsel yüklemeniz veya görsel URL'si girmeniz gerekir");

  admin.fill("Başlık", "Fuardayız");
  admin.fill("Bağlantı", "https://example.com/fuar");
  admin.attach("Görsel", await pngUpload(7));
  await admin.click("Kaydet");
  await admin.click("Yukarı taşı: Fuardayız");
  expect(admin.toast()).toContain("Slide sırası güncellendi");

  await admin.goto("/");
  const slider = admin.within("Vitrin görselleri");
  expect(slider.control("Koleksiyonu İncele").getAttribute("target")).toBeNull();
  for (const title of ["Terasınız dört mevsime hazır", "Fuardayız"]) {
    await slider.click("Önceki görsel");
    expect(slider.text("h2")).toBe(title);
  }
  expect(slider.control("İncele").getAttribute("target")).toBe("_blank");
});

test("the home page follows its editor's texts and sections", async ({ admin, page, site }) => {
  site.db.exec("update heroSlides set active = 0");
  await admin.goto("/admin/homepage/edit");
  admin.fill("Hero başlığı", "Yeni Başlık");
  admin.fill("SEO başlığı", "Arama Başlığı");
  await admin.click("Kaydet");
  expect(admin.toast()).toContain("Ana sayfa içeriği güncellendi");

  await page.goto("/");
  expect(page.document.title).toBe("Arama Başlığı");
  await admin.click("Gizle: Kategoriler");
  expect(admin.toast()).toContain("Bölüm görünürlüğü güncellendi");
  await admin.click("Yukarı taşı: Kampanyalar");
  expect(admin.toast()).toContain("Bölüm sırası güncellendi");

  await page.reload();
  const headings = page.texts("main h2");
  expect(headings[0]).toBe("Yeni Başlık");
  expect(headings.join()).not.toMatch(/kategoriler/i);
  expect(headings.indexOf("Projeler")).toBeGreaterThan(headings.indexOf("Öne çıkan ürünler") + 1);
});

test("the sample content goes in one step, and what the owner edited stays", async ({ admin, site }) => {
  await site.importCsv("Ürün Kodu;Stok\nKLT-304;3");
  await admin.goto("/admin/products");
  await admin.click("Örnek içeriği kaldır");
  await admin.click("Evet, Kaldır");
  expect(admin.toast()).toContain("Örnek içerik kaldırıldı.");
  await admin.goto("/admin/products");
  expect(admin.text("tbody tr")).toMatch(/Kuytu Berjer.*Koltuk ve Kanepeler/);
  expect(admin.source).not.toContain("Sitenizde örnek içerik var");
  expect(site.db.prepare("select name from finishes").pluck().all()).toContain("Hardal");

  for (const address of ["/campaigns", "/blog", "/about", "/faq", "/privacy", "/contact", "/"]) {
    await admin.goto(address);
    expect(admin.source, address).not.toMatch(/Örnek|example\.com|000 00 00/);
  }
  expect(admin.texts("main h2")).toEqual([
    "Mekânınıza yakışan mobilyalar",
    "Kategoriler",
    "Öne çıkan ürünler",
    "Yeniliklerden ilk siz haberdar olun",
  ]);
});

test("the about page shows a new heading, and a new team member where they were moved", async ({ admin }) => {
  await admin.goto("/admin/about/texts");
  admin.fill("Başlık", "Ustadan çırağa");
  await admin.click("Kaydet");
  await admin.click("Kişi Ekle");
  admin.fill("Ad soyad", "Döşeme Ustası");
  admin.attach("Görsel", await pngUpload(40));
  expect(admin.all("progress, [role=progressbar]")).toEqual([]);
  await admin.click("Kaydet");
  await admin.click("Yukarı taşı: Döşeme Ustası");
  expect(admin.toast()).toContain("Sıralama güncellendi.");

  await admin.goto("/about");
  expect(admin.text("h1")).toBe("Ustadan çırağa");
  expect(admin.all("main img[alt*='kadife sedir']")).toHaveLength(1);
  const team = admin.all("section").find((section) => section.textContent.includes("Ekibimiz"))!;
  const member = team.querySelectorAll("li")[2]!;
  expect(member.textContent).toBe("Döşeme Ustası");
  expect(member.querySelectorAll("img")).toHaveLength(1);
});

test("questions are narrowed by chips and a search", async ({ page }) => {
  await page.goto("/faq");
  await page.click("Sipariş ve Teslimat");
  expect(page.all("main summary")).toHaveLength(2);
  expect(page.attribute("main [type=search]", "placeholder")).toBe("Soru ara...");
  await page.search("UCRET");
  expect(page.url).toBe("/faq?search=UCRET&category=siparis-ve-teslimat");
  expect(page.text("main summary")).toBe("Kargo ücreti ödeyecek miyim?");
  expect(page.source).toContain('<meta name="robots" content="noindex"');
  await page.click("Genel");
  expect(page.text()).toContain("Aradığınız soru bulunamadı");
  expect(page.href("WhatsApp'tan Yazın")).toBe("https://wa.me/905320000000");
});

test("a question in a new category reaches the page and its structured data", async ({ admin }) => {
  await admin.goto("/admin/faq/categories/new");
  admin.fill("Kategori adı", "Bakım");
  await admin.click("Kaydet");
  await admin.click("Soru Ekle");
  admin.fill("Soru", "Tik yağlanır mı?");
  admin.fill("Yanıt", "Yılda **bir** kez.");
  admin.fill("Kategori", "Bakım");
  await admin.click("Kaydet");
  expect(admin.toast()).toContain("Yeni soru eklendi.");

  await admin.goto("/faq?category=bakim");
  expect(admin.text("main summary")).toBe("Tik yağlanır mı?");
  expect(admin.structuredData().find((data) => data["@type"] === "FAQPage")).toMatchObject({
    mainEntity: [{ name: "Tik yağlanır mı?", acceptedAnswer: { text: "Yılda bir kez." } }],
  });
});

test("the privacy text survives a refused save and then replaces the built-in one", async ({ admin }) => {
  await admin.goto("/admin/privacy");
  admin.fill("Metin", "## Veri sorumlusu\n\nÖrnek Mobilya");
  admin.fill("Sayfa başlığı", "");
  await admin.click("Kaydet");
  expect(admin.description("Sayfa başlığı")).toBe("Bu alan zorunludur.");
  admin.fill("Sayfa başlığı", "Aydınlatma Metni");
  await admin.click("Kaydet");
  expect(admin.toast()).toContain("Gizlilik metinleri güncellendi.");

  await admin.goto("/privacy");
  expect(admin.texts("main :is(h1, h2, h3, h4)")).toEqual(["Aydınlatma Metni", "Veri sorumlusu"]);
  expect(admin.text()).toContain("Son güncelleme:");
});
