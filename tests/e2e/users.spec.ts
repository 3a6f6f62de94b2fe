import { expectAccessible } from "../support/accessibility";
import { ADMIN, signIn } from "../support/command-line";
import { button, dialog, expect, field, link, test, toast } from "../support/e2e";

test("an admin adds a user, changes their role, deactivates and deletes them @plain", async ({
  admin,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 400/);
  await admin.goto("/admin/users");
  await link(admin, "Kullanıcı Ekle").click();
  await field(admin, "Ad soyad").fill("Satış Sorumlusu");
  await field(admin, "E-posta").fill(ADMIN.email.toUpperCase());
  await field(admin, "Şifre").fill(ADMIN.password);
  await button(admin, "Kaydet").click();
  await expect(field(admin, "E-posta")).toHaveAccessibleDescription("Bu e-posta adresi zaten kayıtlı");
  await expectAccessible(admin);
  await field(admin, "E-posta").fill("satis@example.com");
  await field(admin, "Şifre").fill(ADMIN.password);
  await button(admin, "Kaydet").click();
  const row = admin.getByRole("row", { name: /satis@example.com/ });
  await expect(row).toContainText("EditörAktifHenüz giriş yapmadı");

  const headers = { Cookie: `vitrin_session=${await signIn(site.url, "satis@example.com")}` };
  const stream = await fetch(`${site.url}/admin/events`, { headers });
  await link(admin, "Düzenle: Satış Sorumlusu").click();
  await dialog(admin)
    .getByRole("radio", { name: /^Görüntüleyici/ })
    .check();
  await button(admin, "Kaydet").click();
  await expect(row).toContainText("Görüntüleyici");
  await expect(row).not.toContainText("Henüz giriş yapmadı");

  await button(admin, "Pasif yap: Satış Sorumlusu").click();
  await expect(toast(admin)).toContainText("oturumları kapatıldı");
  // Their stream has ended, or this would wait for ever.
  expect(await stream.text()).toContain("data:");

  await link(admin, "Sil: Satış Sorumlusu").click();
  await button(admin, "Evet, Sil").click();
  await expect(toast(admin)).toContainText("Kullanıcı silindi.");
  await expect(row).toHaveCount(0);
});

test("a viewer changes their own password and stays signed in @plain", async ({
  admin,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 400/);
  site.db.exec("update users set role = 'viewer'");
  await admin.goto("/admin/account");
  const change = async (current: string) => {
    await admin.getByLabel("Mevcut şifre").fill(current);
    await admin.getByLabel("Yeni şifre").fill("yeni şifrem");
    await button(admin, "Şifreyi Değiştir").click();
  };
  await change("yanlış şifre");
  await expect(admin.getByLabel("Mevcut şifre")).toHaveAccessibleDescription("Mevcut şifreniz yanlış.");
  await expectAccessible(admin);
  await change(ADMIN.password);
  await expect(toast(admin)).toContainText("Şifreniz değiştirildi");
  await expect(admin).toHaveURL("/admin/dashboard");
  expect(await signIn(site.url, ADMIN.email, "yeni şifrem")).not.toBeNull();
});

test("an open form keeps its text when its user's role is lowered @js", async ({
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
