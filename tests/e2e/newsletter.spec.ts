import { HONEYPOT_FIELD } from "~/lib/forms";
import { button, dialog, expect, link, test, toast } from "../support/e2e";

test("a visitor subscribes on the home page, past a filled honeypot, and leaves", async ({
  page,
  expectedErrors,
  javaScriptEnabled,
}) => {
  expectedErrors.push(/status of 400/);
  const email = page.getByLabel("E-posta adresiniz");
  await page.goto("/");
  await email.fill("yeni@example.com");
  await page.getByLabel("KVKK kapsamında").check();
  if (javaScriptEnabled) {
    await page.locator(`[name=${HONEYPOT_FIELD}]`).evaluate((trap: HTMLInputElement) => (trap.value = "x"));
    await button(page, "Abone Ol").click();
    await expect(page.getByText("Lütfen bir kez daha gönderin")).toBeVisible();
  }
  await button(page, "Abone Ol").click();
  await expect(toast(page)).toContainText("E-bülten aboneliğiniz başarıyla oluşturuldu.");
  await expect(email).toHaveValue("");

  await link(page, "Abonelikten çık").click();
  await expect(button(page, "Abonelikten Çık")).toBeVisible();
  await email.fill("yeni@example.com");
  await button(page, "Abonelikten Çık").click();
  await expect(toast(page)).toContainText("aboneliği sona erdi");
});

test("an admin cancels and reactivates a subscriber, reads the history, and deletes @plain", async ({
  admin,
}) => {
  const open = (action: string) => link(admin, `${action}: kafe@example.com`).click();
  await admin.goto("/admin/newsletter?search=kafe");
  await open("Aboneliği İptal Et");
  await button(admin, "Aboneliği Sonlandır").click();
  await expect(toast(admin)).toContainText("Abonelik iptal edildi.");

  await open("Yeniden Aktif Yap");
  await admin.getByLabel("Onay nasıl alındı?").fill("Telefonla istedi.");
  await button(admin, "Aktif yap").click();
  await open("Onay Geçmişi");
  await expect(dialog(admin).getByRole("listitem")).toHaveText([
    /^Onay.*Telefonla istedi/,
    /^Ret/,
    /^Onay.*Sitedeki form/,
  ]);
  await link(dialog(admin), "Kapat").first().click();

  await open("Sil");
  await button(admin, "Evet, Sil").click();
  await expect(admin.getByText("Bu filtrelere uyan abone yok")).toBeVisible();
});
