import { button, dialog, expect, link, PHONE, test, toast } from "../support/e2e";

test("a refused message shows its fault on a phone, and a sent one empties the form @both", async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 400/);
  await page.setViewportSize(PHONE);
  await page.goto("/contact?subject=Teras");
  const form = page.getByRole("region", { name: "Bize Yazın" });
  await form.getByLabel("Ad Soyad").fill("Deneme Alıcısı");
  await form.getByLabel("Mesajınız").fill("Kırk sandalye için fiyat rica ederim.");
  await form.getByRole("checkbox").check();
  await button(form, "Mesaj Gönder").click();
  await expect(form.getByLabel("E-posta")).toHaveAccessibleDescription("Geçerli bir e-posta adresi giriniz");
  await expect(form.getByLabel("E-posta")).toBeInViewport();
  await form.getByLabel("E-posta").fill("ALICI@example.com");
  await button(form, "Mesaj Gönder").click();
  await expect(toast(page)).toContainText("Mesajınız Gönderildi!");
  await expect(form.getByLabel("Mesajınız")).toHaveValue("");
  await expect(form.getByRole("checkbox")).not.toBeChecked();
});

test("the bar of bulk actions waits for a selection, and a message is made unread again @both", async ({
  admin,
  javaScriptEnabled,
}) => {
  const tabs = admin.getByRole("navigation", { name: "Mesaj durumu" });
  const bar = admin.getByRole("group", { name: "Seçilenler" });
  await admin.goto("/admin/messages?tab=read");
  await expect(link(tabs, "Okunmuş 3")).toHaveAttribute("aria-current");
  await expect(bar).toBeHidden();
  await admin.getByLabel("Tümünü seç").check();
  await button(bar, "Spam yap").click();
  await expect(toast(admin)).toContainText("3 mesaj spam olarak işaretlendi.");
  if (!javaScriptEnabled) return;

  await link(tabs, "Okunmamış 2").click();
  await admin.getByRole("main").getByRole("heading", { name: "Örnek Otel Satın Alma" }).click();
  await button(dialog(admin), "Okunmadı yap").click();
  await expect(toast(admin)).toContainText("Mesaj okunmadı olarak işaretlendi.");
  await button(admin, "Okundu yap: Örnek Otel Satın Alma").click();
  await expect(link(tabs, "Okunmamış 1")).toHaveAttribute("aria-current");
});
