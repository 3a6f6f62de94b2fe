import { button, dialog, expect, field, link, test, toast } from "../support/e2e";
import { plainPng } from "../support/images";

test("a visitor pages, filters, searches and reads", async ({ page, javaScriptEnabled }) => {
  const titles = page.getByRole("main").getByRole("heading", { level: 3 });
  await page.goto("/blog");
  await expect(page.getByRole("article")).toContainText("Kafede oturma planı");
  await link(page, "Sonraki").click();
  await expect(titles).toHaveText([/^Döşemeli/]);
  await link(page, "Bakım").click();
  await expect(titles).toHaveText([/^Tik/, /^Döşemeli/]);

  const held = new Promise<() => Promise<void>>((resolve) => {
    void page.route(/blog\.data/, (route) => resolve(() => route.continue()), { times: 1 });
  });
  await page.getByLabel("Yazılarda ara").fill("ZIMPARA");
  await button(page.getByRole("main"), "Ara").click();
  if (javaScriptEnabled) {
    await expect(page.getByText("Blog yazıları yükleniyor...")).toBeVisible();
    await (
      await held
    )();
  }
  await expect(titles).toHaveText([/^Tik/]);
  await expect(page).toHaveURL("/blog?search=ZIMPARA&category=bakim");

  await titles.getByRole("link").click();
  await page.getByRole("link", { name: "Önceki Yazı" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Bar taburesinde");
  await expect(page.getByRole("definition").nth(2)).toHaveText(/^[1-9]/);
});

test("a post is drafted, previewed, published at a new address and deleted", async ({
  admin,
  javaScriptEnabled,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 400/);
  const status = async (path: string) => (await admin.request.get(path, { maxRedirects: 0 })).status();
  await admin.goto("/admin/blog/new");
  await field(admin, "İçerik").fill("**Kalın** <b>söz</b>");
  await field(admin, "Kapak görseli").setInputFiles({
    name: "a.png",
    mimeType: "image/png",
    buffer: await plainPng(40),
  });
  await button(admin, "Kaydet").click();
  await expect(dialog(admin).getByRole("alert")).toContainText("Başlık, slug ve içerik alanları zorunludur.");
  await field(admin, "Başlık").fill("Çay Bahçesi");

  const [preview] = await Promise.all([
    javaScriptEnabled ? admin : admin.waitForEvent("popup"),
    admin.getByRole("button", { name: "Önizle" }).click(),
  ]);
  await expect(preview.locator(".prose")).toHaveText("Kalın <b>söz</b>");
  await button(admin, "Kaydet").click();
  await link(admin, "Önizle: Çay Bahçesi").click();
  await expect(dialog(admin).locator(".prose strong")).toHaveText("Kalın");
  expect(await status("/blog/cay-bahcesi")).toBe(404);

  await link(dialog(admin), "Düzenle").click();
  await field(admin, "Slug").fill("bahce");
  await field(admin, "Yayımla").check();
  await button(admin, "Kaydet").click();
  await expect(toast(admin)).toContainText("Blog yazısı güncellendi.");
  expect(await status("/blog/cay-bahcesi")).toBe(301);
  expect(await (await admin.request.get("/blog/rss.xml")).text()).toContain("/blog/bahce</link>");
  await admin.goto("/blog/bahce");
  await expect(admin.getByRole("heading", { level: 1 })).toHaveText("Çay Bahçesi");
  await expect(admin.locator("article img")).toHaveAttribute("width", "200");

  await admin.goto("/admin/blog?search=cay+bahcesi");
  await link(admin, "Sil: Çay Bahçesi").click();
  await button(admin, "Evet, Sil").click();
  await expect(toast(admin)).toContainText("Blog yazısı silindi.");
  expect(await status("/blog/bahce")).toBe(404);
});

test("the blog's about card is edited @plain", async ({ admin }) => {
  await admin.goto("/admin/blog/about");
  await field(admin, "Tanıtım metni").fill("Atölyeden notlar.");
  await button(admin, "Kaydet").click();
  await expect(toast(admin)).toContainText("Tanıtım metni güncellendi.");
  await admin.goto("/blog");
  await expect(admin.getByRole("main")).toContainText("Atölyeden notlar.");
});

test("a post is shared in a small window, and its link is copied @js", async ({ page, site }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("/blog/1");
  const address = page.url();
  expect(address).toMatch(`${site.url}/blog/`);
  // Recorded instead of opened, so that nothing leaves the browser.
  const opened = await page.evaluateHandle(() => {
    const calls: unknown[][] = [];
    window.open = (...args) => (calls.push(args), null);
    return calls;
  });
  await page.getByRole("link", { name: "Facebook ile paylaş" }).first().click();
  expect(await opened.jsonValue()).toEqual([
    [
      expect.stringContaining(encodeURIComponent(address)),
      "_blank",
      expect.stringContaining("width=550,height=420"),
    ],
  ]);

  await page.getByRole("button", { name: "Bağlantıyı kopyala" }).first().click();
  await expect(page.getByText("Kopyalandı")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(address);
  await expect(page.getByText("Kopyalandı")).toHaveCount(0);
});
