import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Page } from "playwright/test";
import { expectAccessible } from "../support/accessibility";
import { ADMIN, startServer } from "../support/command-line";
import { button, expect, field, link, test, toast } from "../support/e2e";

async function signIn(page: Page, password = ADMIN.password) {
  await page.getByLabel("E-posta").fill(ADMIN.email);
  await page.getByLabel("Şifre").fill(password);
  await button(page, "Giriş Yap").click();
}

test("an admin signs in from the footer's link, and out again", async ({ page, expectedErrors }) => {
  expectedErrors.push(/status of 400/);
  await page.goto("/");
  await link(page, "Yönetim paneli girişi").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Admin Paneli");
  await page.reload();

  await signIn(page, "yanlış şifre");
  await expect(page.getByRole("alert")).toHaveText("Giriş HatasıGeçersiz e-posta adresi veya şifre.");
  await expect(page.getByLabel("E-posta")).toHaveValue(ADMIN.email);

  await signIn(page);
  await expect(page).toHaveURL("/admin/dashboard");
  await expect(toast(page)).toContainText("Giriş Başarılı");
  await expect(page.getByRole("banner")).toContainText(ADMIN.email);

  const cookies = await page.context().cookies();
  await expect(page.locator("aside summary").last()).toBeInViewport({ ratio: 1 });
  await page.evaluate(() => localStorage.setItem("left", "behind"));
  await button(page, "Çıkış Yap").click();
  await expect(page).toHaveURL("/admin/login");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await page.context().addCookies(cookies);
  await page.goto("/admin/products");
  await expect(page).toHaveURL(/\/admin\/login/);
});

test("when the session ends with a form open, signing in leads back to it", async ({ admin, site }) => {
  await admin.goto("/admin/products/1/edit?search=kavis");
  await field(admin, "Ürün adı").fill("Yarım Kalan Ad");
  site.db.exec("update sessions set lastSeenAt = 0");
  await button(admin, "Kaydet").click();

  await signIn(admin);
  await expect(admin).toHaveURL("/admin/products/1/edit?search=kavis");
  const name = "Yarım Kalan Ad";
  await expect(field(admin, "Ürün adı")).toHaveValue(name);
  await button(admin, "Kaydet").click();
  await expect(toast(admin)).toContainText("Ürün güncellendi.");
  expect(
    site.db
      .prepare(
        "select name, (select count(*) from productPhotos where productId = 1) as photos from products where id = 1",
      )
      .get(),
  ).toEqual({ name, photos: 4 });
});

test("a new, empty site and the form of its first admin are accessible", async ({ page, expectedErrors }) => {
  expectedErrors.push(/status of 400/);
  const dataDir = mkdtempSync(path.join(tmpdir(), "vitrin-e2e-"));
  const server = await startServer(dataDir);
  try {
    await page.goto(server.url);
    await expectAccessible(page);

    const setupLink = /http\S+token=\w+/.exec(server.output.stdout)![0];
    await page.goto(setupLink);
    await page.getByLabel("Ad soyad").fill("Örnek Yönetici");
    await page.getByLabel("E-posta").fill(ADMIN.email);
    await page.getByLabel("Şifre").fill("kısa");
    await button(page, "Hesabı Oluştur").click();
    await expect(page.getByLabel("Şifre")).toHaveAccessibleDescription(/Şifre en az 8 karakter olmalıdır/);
    await expectAccessible(page);
    await page.getByLabel("Şifre").fill(ADMIN.password);
    await button(page, "Hesabı Oluştur").click();
    await expect(page).toHaveURL(`${server.url}/admin/dashboard`);
    // Its server is about to stop.
    await page.goto("about:blank");
  } finally {
    await server.stop();
    rmSync(dataDir, { recursive: true });
  }
});
