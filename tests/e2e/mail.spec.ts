import { button, dialog, expect, field, link, test, toast } from "../support/e2e";

test("with mail off the panel says so, and the owner can choose recipients and delete what waits @plain", async ({
  admin,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 400/);
  site.db.exec(`insert into outbox (recipient, subject, content, nextAttemptAt, createdAt)
    values ('a@example.com', 'Hoş geldiniz', '{}', 1, 1)`);
  await admin.goto("/admin/mail");
  await expect(admin.getByText("E-posta gönderimi kapalı")).toBeVisible();

  await link(admin, "Düzenle: Bildirim Alıcıları").click();
  await field(admin, "E-posta adresleri").fill("satis");
  await button(dialog(admin), "Kaydet").click();
  await expect(dialog(admin)).toContainText("“satis” geçerli bir e-posta adresi değil.");
  await field(admin, "E-posta adresleri").fill("SATIS@example.com");
  await button(dialog(admin), "Kaydet").click();
  await expect(admin.getByRole("region", { name: "Bildirim Alıcıları" })).toContainText("satis@example.com");

  await link(admin, "Sil: Hoş geldiniz").click();
  await button(dialog(admin), "Evet, Sil").click();
  await expect(toast(admin)).toContainText("E-posta silindi.");
  expect(site.db.prepare("select count(*) from outbox").pluck().get()).toBe(0);
});
