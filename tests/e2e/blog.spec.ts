import { button, dialog, expect, field, link, test } from "../support/e2e";

test("a slow search of the blog says that it is loading", async ({ page }) => {
  await page.goto("/blog?category=bakim");
  const held = new Promise<() => Promise<void>>((resolve) => {
    void page.route(/blog\.data/, (route) => resolve(() => route.continue()), { times: 1 });
  });
  await page.getByLabel("Yazılarda ara").fill("ZIMPARA");
  await button(page.getByRole("main"), "Ara").click();
  await expect(page.getByText("Blog yazıları yükleniyor...")).toBeVisible();
  await (
    await held
  )();
  await expect(page.getByRole("main").getByRole("heading", { level: 3 })).toHaveText([/^Tik/]);
  await expect(page).toHaveURL("/blog?search=ZIMPARA&category=bakim");
});

test("a post is previewed in its form, and saved from there", async ({ admin }) => {
  await admin.goto("/admin/blog/new");
  await field(admin, "Başlık").fill("Çay Bahçesi");
  await field(admin, "İçerik").fill("**Kalın** <b>söz</b>");
  await admin.getByRole("button", { name: "Önizle" }).click();
  await expect(admin.locator(".prose")).toHaveText("Kalın <b>söz</b>");
  await button(admin, "Kaydet").click();
  await link(admin, "Önizle: Çay Bahçesi").click();
  await expect(dialog(admin).locator(".prose strong")).toHaveText("Kalın");
});

test("a post is shared in a small window, and its link is copied", async ({ page, site }) => {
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
