import { expect, test } from "../support/forms";
import { pngUpload } from "../support/images";

test("a visitor pages, filters, searches and reads", async ({ page }) => {
  await page.goto("/blog");
  expect(page.text("article")).toContain("Kafede oturma planı");
  await page.click("Sonraki");
  expect(page.text("main h3")).toMatch(/^Döşemeli/);
  await page.click("Bakım");
  expect(page.texts("main h3")).toEqual([expect.stringMatching(/^Tik/), expect.stringMatching(/^Döşemeli/)]);

  page.fill("Yazılarda ara", "ZIMPARA");
  await page.inside("main").click("Ara");
  expect(page.text("main h3")).toMatch(/^Tik/);
  expect(page.url).toBe("/blog?search=ZIMPARA&category=bakim");

  await page.click(page.text("main h3"));
  await page.click(/Önceki Yazı/);
  expect(page.text("h1")).toContain("Bar taburesinde");
  expect(page.texts("dd")[2]).toMatch(/^[1-9]/);
});

test("a post is drafted, previewed, published at a new address and deleted", async ({ admin }) => {
  const status = async (path: string) => (await admin.fetch(path)).status;
  await admin.goto("/admin/blog/new");
  admin.fill("İçerik", "**Kalın** <b>söz</b>");
  admin.attach("Kapak görseli", await pngUpload(40));
  await admin.click("Kaydet");
  expect(admin.text("[role=alert]")).toContain("Başlık, slug ve içerik alanları zorunludur.");
  admin.fill("Başlık", "Çay Bahçesi");

  const preview = await admin.click(/Önizle/);
  expect(preview.text(".prose")).toBe("Kalın <b>söz</b>");
  await admin.click("Kaydet");
  await admin.click("Önizle: Çay Bahçesi");
  expect(admin.text(".prose strong")).toBe("Kalın");
  expect(await status("/blog/cay-bahcesi")).toBe(404);

  await admin.click("Düzenle");
  admin.fill("Slug", "bahce");
  admin.check("Yayımla");
  await admin.click("Kaydet");
  expect(admin.toast()).toContain("Blog yazısı güncellendi.");
  expect(await status("/blog/cay-bahcesi")).toBe(301);
  expect(await (await admin.fetch("/blog/rss.xml")).text()).toContain("/blog/bahce</link>");
  await admin.goto("/blog/bahce");
  expect(admin.text("h1")).toBe("Çay Bahçesi");
  expect(admin.attribute("article img", "width")).toBe("200");

  await admin.goto("/admin/blog?search=cay+bahcesi");
  await admin.click("Sil: Çay Bahçesi");
  await admin.click("Evet, Sil");
  expect(admin.toast()).toContain("Blog yazısı silindi.");
  expect(await status("/blog/bahce")).toBe(404);
});

test("the blog's about card is edited", async ({ admin }) => {
  await admin.goto("/admin/blog/about");
  admin.fill("Tanıtım metni", "Atölyeden notlar.");
  await admin.click("Kaydet");
  expect(admin.toast()).toContain("Tanıtım metni güncellendi.");
  await admin.goto("/blog");
  expect(admin.text()).toContain("Atölyeden notlar.");
});
