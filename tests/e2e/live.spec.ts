import type { Browser, Page } from "playwright/test";
import { button, dialog, expect, field, test, toast } from "../support/e2e";

/** From a browser of its own, which shares no cookie or stream with the panel's. */
async function askForCall(browser: Browser, name: string) {
  const visitor = await browser.newPage();
  await visitor.goto("/contact");
  const form = visitor.getByRole("region", { name: "Sizi Arayalım" });
  await form.getByLabel("Ad Soyad").fill(name);
  await form.getByLabel("Telefon").fill("0532 000 00 00");
  await form.getByLabel("Telefon").press("Enter");
  await expect(toast(visitor)).toContainText("Mesajınız Alındı!");
  await visitor.close();
}

async function openConnected(page: Page, path: string) {
  await page.goto(path);
  await expect(page.getByText("Bağlı", { exact: true })).toBeAttached();
  return page;
}

const bell = (page: Page) => page.locator("summary[aria-label^=Bildirimler]");

test("in two browsers, a visitor's message shows in the inbox and on the dashboard", async ({
  admin,
  browser,
}) => {
  const inbox = await openConnected(await admin.context().newPage(), "/admin/messages");
  await openConnected(admin, "/admin/dashboard");
  await expect(admin.getByRole("main")).toContainText("2 okunmamış");

  await askForCall(browser, "Deneme Alıcısı");
  await expect(inbox.getByRole("main").getByRole("heading", { name: "Deneme Alıcısı" })).toBeVisible();
  await expect(admin.getByRole("main")).toContainText("3 okunmamış");
  await expect(admin.getByRole("main")).toContainText("Yeni bir mesaj geldi");
  await expect(admin.getByRole("complementary").getByRole("link", { name: "Mesajlar 3" })).toBeVisible();
  await expect(admin).toHaveTitle(/^\(1\) Dashboard/);

  await bell(admin).click();
  await admin
    .getByRole("banner")
    .getByRole("link", { name: /Deneme Alıcısı/ })
    .click();
  await expect(dialog(admin)).toContainText("Deneme Alıcısı");
  await expect(bell(inbox)).toHaveAttribute("aria-label", "Bildirimler");
});

test("a notification sounds once across hidden tabs and an edited form, unless muted", async ({
  admin,
  browser,
}) => {
  const volumes: number[] = [];
  await admin.context().exposeFunction("notePlayed", (volume: number) => volumes.push(volume));
  await admin.context().addInitScript(`
    Object.defineProperty(document, "hidden", { value: true });
    addEventListener("DOMContentLoaded", () => {
      const play = Audio.prototype.play;
      Audio.prototype.play = function () { return play.call(this).then(() => notePlayed(this.volume)); };
    });
  `);
  const other = await openConnected(await admin.context().newPage(), "/admin/faq");
  await openConnected(admin, "/admin/products/1/edit");
  await field(admin, "Ürün adı").fill("Yazıyorum");

  await askForCall(browser, "Birinci Alıcı");
  for (const tab of [admin, other]) await expect(bell(tab)).toHaveText("1");
  await expect.poll(() => volumes).toEqual([0.3]);
  await expect(field(admin, "Ürün adı")).toHaveValue("Yazıyorum");

  await bell(other).click();
  await button(other, "Bildirim sesini kapat").click();
  await openConnected(other, "/admin/faq");
  await askForCall(browser, "İkinci Alıcı");
  await expect(bell(admin)).toHaveText("2");
  await bell(other).click();
  await expect(button(other, "Bildirim sesini aç")).toBeVisible();
  await button(other, "Tümünü görüldü olarak işaretle").click();
  await expect(bell(admin)).toHaveText("");
  expect(volumes).toEqual([0.3]);
});

test("a page catches up after a gap, and follows a demotion and a sign-out", async ({
  admin,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
  await openConnected(admin, "/admin/finishes");
  await admin.context().setOffline(true);
  await expect(admin.getByText("Bağlantı Yok")).toBeVisible();
  await site.importCsv("Ürün Kodu;Renkler\nSND-101;Lacivert");
  await admin.context().setOffline(false);
  await expect(admin.getByRole("main")).toContainText("Lacivert");

  const settings = admin.getByRole("complementary").getByText("Yönetim", { exact: true });
  await expect(settings).toBeVisible();
  site.db.exec(`
    update users set role = 'editor';
    insert into activity (at, source, action, label) values (0, 'command', 'users.updated', '');
  `);
  await expect(settings).toBeHidden();

  const editor = await openConnected(await admin.context().newPage(), "/admin/products/1/edit");
  await field(editor, "Ürün adı").fill("Yazıyorum");
  site.db.exec("delete from sessions");
  await expect(admin).toHaveURL(/\/admin\/login\?next=%2Fadmin%2Ffinishes/);
  await expect(editor.getByText("Oturumunuz sona erdi.")).toBeAttached();
  await expect(field(editor, "Ürün adı")).toHaveValue("Yazıyorum");
});
