import { expectAccessible } from "../support/accessibility";
import { ADMIN } from "../support/command-line";
import { button, dialog, expect, field, test } from "../support/e2e";

test("a refused user and a refused password are accessible @no-js", async ({ admin, expectedErrors }) => {
  expectedErrors.push(/status of 400/);
  await admin.goto("/admin/users/new");
  await field(admin, "Ad soyad").fill("Satış Sorumlusu");
  await field(admin, "E-posta").fill(ADMIN.email);
  await field(admin, "Şifre").fill(ADMIN.password);
  await button(admin, "Kaydet").click();
  await expect(field(admin, "E-posta")).toHaveAccessibleDescription("Bu e-posta adresi zaten kayıtlı");
  await expectAccessible(admin);

  await admin.goto("/admin/account");
  await admin.getByLabel("Mevcut şifre").fill("yanlış şifre");
  await admin.getByLabel("Yeni şifre").fill("yeni şifrem");
  await button(admin, "Şifreyi Değiştir").click();
  await expect(admin.getByLabel("Mevcut şifre")).toHaveAccessibleDescription("Mevcut şifreniz yanlış.");
});

test("an open form keeps its text when its user's role is lowered", async ({
  admin,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 403/);
  await admin.goto("/admin/products/1/edit");
  const name = dialog(admin).locator("[name=name]");
  await name.fill("Yeni Ad");
  site.db.exec("update users set role = 'viewer'");
  await name.press("Enter");
  await expect(dialog(admin).getByRole("alert")).toContainText("rolünüz değişmiş olabilir");
  await expect(name).toHaveValue("Yeni Ad");
  site.db.exec("update users set role = 'admin'");
  await name.press("Enter");
  await expect(dialog(admin)).toBeHidden();
  expect(site.db.prepare("select name from products where id = 1").pluck().get()).toBe("Yeni Ad");
});
