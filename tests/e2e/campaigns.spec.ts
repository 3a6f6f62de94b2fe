import { button, cardNames, dialog, expect, field, link, test, toast } from "../support/e2e";

const DAY = 24 * 60 * 60 * 1000;

test("a campaign is added for chosen products, lowers their price, and is deleted", async ({
  admin,
  javaScriptEnabled,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 400/);
  await admin.goto("/admin/campaigns/new");
  await field(admin, "Başlık").fill("Tabure Şenliği");
  await field(admin, "İndirim oranı (%)").fill("20");
  await field(admin, "Bitiş tarihi").fill("2099-06-01");
  await field(admin, "Seçili ürünler").check();
  const products = field(admin, "Kampanyadaki ürünler");
  await products.fill("YOK-1");
  await button(admin, "Kaydet").click();
  await expect(products).toHaveAccessibleDescription(/Şu kodlarla ürün bulunamadı: YOK-1/);
  await expect(products).toBeFocused();
  await expect(products).toBeInViewport();

  await products.fill(javaScriptEnabled ? "" : "tbr-403");
  if (javaScriptEnabled) {
    await field(admin, "Ürün bul").fill("turna");
    await admin.keyboard.press("Enter");
    await dialog(admin).getByRole("checkbox", { name: "Turna" }).check();
    await expect(products).toHaveValue("TBR-403 — Turna Hazeranlı Bar Taburesi");
  }
  await button(admin, "Kaydet").click();
  await expect(toast(admin)).toContainText("Yeni kampanya eklendi.");
  await expect(admin.getByRole("definition")).toHaveText(["4", "3", "1", "%16"]);

  await link(admin, "Sitede Gör: Tabure Şenliği").click();
  await expect(admin.locator("main li[id]")).toHaveText([/Turna.*₺4\.200.*₺5\.250/]);
  await admin.goto("/admin/campaigns?search=SENLIGI");
  await expect(cardNames(admin)).toHaveText(["Tabure Şenliği"]);
  await link(admin, "Sil: Tabure Şenliği").click();
  await button(admin, "Evet, Sil").click();
  await expect(toast(admin)).toContainText("Kampanya silindi.");
});

test("an edit shows on the site, in Istanbul's days, and every old address leads there @plain", async ({
  admin,
  request,
}) => {
  await admin.goto("/admin/campaigns/1/edit");
  await field(admin, "Başlangıç tarihi").fill("2020-06-01");
  await field(admin, "Bitiş tarihi").fill("2099-06-15");
  await admin.locator("input[name=target][value=categories]").check();
  for (const category of ["Masalar", "Dış Mekân"]) await field(admin, category).check();
  await field(admin, "Slug").fill("yaz");
  await button(admin, "Kaydet").click();
  await expect(toast(admin)).toContainText("Kampanya güncellendi.");

  for (const address of ["/campaigns/1", "/campaign/1", "/campaign/yaz", "/campaigns/teras-sezonu"]) {
    const response = await request.get(`${address}?page=2`, { maxRedirects: 0 });
    expect([response.status(), response.headers().location]).toEqual([301, "/campaigns/yaz?page=2"]);
  }
  expect((await request.get("/campaigns/lobi-yenileme")).status()).toBe(404);

  await admin.goto("/campaigns/yaz");
  await expect(admin.getByRole("definition")).toHaveText(["1 Haziran 2020", "15 Haziran 2099", "%15"]);
  await expect(admin.getByRole("timer")).toContainText(/\d{5} gün\d\d saat\d\d dakika/);
  await expect(admin.locator("main li[id]")).toHaveCount(8);
});

test("the countdown ticks whatever the device's date, and the page ends with the campaign @js", async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 404/);
  await page.clock.install({ time: new Date("2001-01-01") });
  await page.goto("/campaigns/teras-sezonu");
  const timer = page.getByRole("timer");
  await expect(timer).toContainText(/2[34] gün/);
  await page.clock.fastForward(10 * DAY);
  await expect(timer).toContainText(/1[34] gün/);

  site.db.prepare("update campaigns set endsAt = ? where id = 1").run(Date.now());
  site.db.exec(
    "insert into activity (at, source, action, label) values (0, 'command', 'campaigns.updated', '')",
  );
  await page.clock.fastForward(16 * DAY);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Kampanya Bulunamadı");
  await link(page, "Kampanyalara Dön").click();
  await expect(cardNames(page)).toHaveText(["Seçili bar taburelerinde %10 indirim"]);
});
