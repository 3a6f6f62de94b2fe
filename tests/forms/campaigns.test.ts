import { expect, test } from "../support/forms";

test("a campaign is added for chosen products, lowers their price, and is deleted", async ({ admin }) => {
  const products = "Kampanyadaki ürünler";
  await admin.goto("/admin/campaigns/new");
  admin.fill("Başlık", "Tabure Şenliği");
  admin.fill("İndirim oranı (%)", "20");
  admin.fill("Bitiş tarihi", "2099-06-01");
  admin.check("Seçili ürünler");
  admin.fill(products, "YOK-1");
  await admin.click("Kaydet");
  expect(admin.description(products)).toContain("Şu kodlarla ürün bulunamadı: YOK-1");

  admin.fill(products, "tbr-403");
  await admin.click("Kaydet");
  expect(admin.toast()).toContain("Yeni kampanya eklendi.");
  expect(admin.texts("dd")).toEqual(["4", "3", "1", "%16"]);

  const shown = await admin.click("Sitede Gör: Tabure Şenliği");
  expect(shown.text("main li[id]")).toMatch(/Turna.*₺4\.200.*₺5\.250/);
  await admin.goto("/admin/campaigns?search=SENLIGI");
  expect(admin.cardNames()).toEqual(["Tabure Şenliği"]);
  await admin.click("Sil: Tabure Şenliği");
  await admin.click("Evet, Sil");
  expect(admin.toast()).toContain("Kampanya silindi.");
});

test("an edit shows on the site, in Istanbul's days, and every old address leads there", async ({
  admin,
  page,
}) => {
  await admin.goto("/admin/campaigns/1/edit");
  admin.fill("Başlangıç tarihi", "2020-06-01");
  admin.fill("Bitiş tarihi", "2099-06-15");
  admin.one("input[name=target][value=categories]").click();
  for (const category of ["Masalar", "Dış Mekân"]) admin.check(category);
  admin.fill("Slug", "yaz");
  await admin.click("Kaydet");
  expect(admin.toast()).toContain("Kampanya güncellendi.");

  for (const address of ["/campaigns/1", "/campaign/1", "/campaign/yaz", "/campaigns/teras-sezonu"]) {
    const { status, headers } = await page.fetch(`${address}?page=2`);
    expect([status, headers.get("Location")]).toEqual([301, "/campaigns/yaz?page=2"]);
  }
  expect((await page.fetch("/campaigns/lobi-yenileme")).status).toBe(404);

  await page.goto("/campaigns/yaz");
  expect(page.texts("dd")).toEqual(["1 Haziran 2020", "15 Haziran 2099", "%15"]);
  expect(page.text("[role=timer]")).toMatch(/\d{5} gün\d\d saat\d\d dakika/);
  expect(page.all("main li[id]")).toHaveLength(9);
});
