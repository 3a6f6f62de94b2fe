import { button, dialog, expect, link, PHONE, test, toast } from "../support/e2e";

test("a visitor corrects a message and sends it, and asks for a call", async ({
  page,
  site,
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

  const callback = page.getByRole("region", { name: "Sizi Arayalım" });
  await callback.getByLabel("Ad Soyad").fill("Deneme Alıcısı");
  await callback.getByLabel("Telefon").fill("0532 000 00 00");
  await callback.getByLabel("Telefon").press("Enter");
  await expect(toast(page)).toContainText("Mesajınız Alındı!");
  expect(
    site.db.prepare("select kind, email, subject from messages where not isSample order by id").all(),
  ).toEqual([
    { kind: "contact", email: "alici@example.com", subject: "Teras" },
    { kind: "callback", email: "", subject: "Geri Arama Talebi" },
  ]);
});

test("the owner reads, sorts and deletes messages, and a viewer only reads", async ({
  admin,
  site,
  javaScriptEnabled,
}) => {
  const tabs = admin.getByRole("navigation", { name: "Mesaj durumu" });
  const bar = admin.getByRole("group", { name: "Seçilenler" });
  const open = (name: string) => admin.getByRole("main").getByRole("heading", { name }).click();
  await admin.goto("/admin/messages?tab=unread");
  await open("Örnek Otel Satın Alma");
  await expect(link(dialog(admin), "Ara: Örnek Otel Satın Alma")).toHaveAttribute(
    "href",
    "tel:+905320000004",
  );
  if (javaScriptEnabled) {
    await button(dialog(admin), "Okunmadı yap").click();
    await expect(toast(admin)).toContainText("Mesaj okunmadı olarak işaretlendi.");
  } else await dialog(admin).getByText("Kapat").click();
  await button(admin, "Okundu yap: Örnek Otel Satın Alma").click();
  await expect(link(tabs, "Okunmamış 1")).toHaveAttribute("aria-current");

  await link(tabs, "Okunmuş 4").click();
  await expect(bar).toBeHidden();
  await admin.getByLabel("Seç: Örnek Lokanta İşletmecisi").check();
  await admin.getByLabel("Seç: Örnek Pastane Sahibi").check();
  await button(bar, "Spam yap").click();
  await expect(toast(admin)).toContainText("2 mesaj spam olarak işaretlendi.");
  await link(tabs, "Spam 3").click();
  await button(admin, "Spam değil: Örnek Pastane Sahibi").click();
  await expect(link(tabs, "Spam 2")).toBeVisible();
  await admin.getByLabel("Tümünü seç").check();
  await button(bar, "Sil").click();
  await expect(dialog(admin)).toContainText("Seçtiğiniz 2 mesaj silinsin mi?");
  await dialog(admin).getByRole("button", { name: /Sil/ }).click();
  await expect(admin.getByText("Spam mesaj yok")).toBeVisible();

  site.db.prepare("update users set role = 'viewer'").run();
  await admin.goto("/admin/messages?search=000+00+03");
  await expect(link(tabs, "Tümü 1")).toBeVisible();
  await expect(admin.getByRole("main").getByRole("checkbox")).toHaveCount(0);
  await open("Örnek Kafe İşletmecisi");
  await expect(dialog(admin)).toContainText("Bar tabureleri");
  await expect(button(dialog(admin), "Okundu yap")).toHaveCount(0);
});
