import { expect, test } from "../support/forms";

test("a visitor corrects a message and sends it, and asks for a call", async ({ page, site }) => {
  await page.goto("/contact?subject=Teras");
  const form = page.within("Bize Yazın");
  form.fill("Ad Soyad", "Deneme Alıcısı");
  form.fill("Mesajınız", "Kırk sandalye için fiyat rica ederim.");
  form.one("[type=checkbox]").click();
  await form.click("Mesaj Gönder");
  expect(form.description("E-posta")).toBe("Geçerli bir e-posta adresi giriniz");
  form.fill("E-posta", "ALICI@example.com");
  await form.click("Mesaj Gönder");
  expect(page.toast()).toContain("Mesajınız Gönderildi!");
  expect(form.field("Mesajınız").value).toBe("");
  expect(form.one("[type=checkbox]").matches(":checked")).toBe(false);

  const callback = page.within("Sizi Arayalım");
  callback.fill("Ad Soyad", "Deneme Alıcısı");
  callback.fill("Telefon", "0532 000 00 00");
  await callback.pressEnter("Telefon");
  expect(page.toast()).toContain("Mesajınız Alındı!");
  expect(
    site.db.prepare("select kind, email, subject from messages where not isSample order by id").all(),
  ).toEqual([
    { kind: "contact", email: "alici@example.com", subject: "Teras" },
    { kind: "callback", email: "", subject: "Geri Arama Talebi" },
  ]);
});

test("the owner reads, sorts and deletes messages, and a viewer only reads", async ({ admin, site }) => {
  const tabs = admin.within("Mesaj durumu");
  const bar = admin.within("Seçilenler");
  await admin.goto("/admin/messages?tab=unread");
  await admin.click(/^Örnek Otel Satın Alma/);
  expect(admin.href("Ara: Örnek Otel Satın Alma")).toBe("tel:+905320000004");
  await admin.click("Kapat");
  await admin.click("Okundu yap: Örnek Otel Satın Alma");
  expect(tabs.control("Okunmamış 1").hasAttribute("aria-current")).toBe(true);

  await tabs.click("Okunmuş 4");
  admin.check("Seç: Örnek Lokanta İşletmecisi");
  admin.check("Seç: Örnek Pastane Sahibi");
  await bar.click("Spam yap");
  expect(admin.toast()).toContain("2 mesaj spam olarak işaretlendi.");
  await tabs.click("Spam 3");
  await admin.click("Spam değil: Örnek Pastane Sahibi");
  expect(tabs.has("Spam 2")).toBe(true);
  admin.check("Tümünü seç");
  await bar.click("Sil");
  expect(admin.text()).toContain("Seçtiğiniz 2 mesaj silinsin mi?");
  await admin.click(/Sil/);
  expect(admin.text()).toContain("Spam mesaj yok");

  site.db.prepare("update users set role = 'viewer'").run();
  await admin.goto("/admin/messages?search=000+00+03");
  expect(tabs.has("Tümü 1")).toBe(true);
  expect(admin.all("main [type=checkbox]")).toEqual([]);
  await admin.click(/^Örnek Kafe İşletmecisi/);
  expect(admin.text()).toContain("Bar tabureleri");
  expect(admin.has("Okundu yap")).toBe(false);
});

test("a visitor subscribes on the home page, and leaves", async ({ page }) => {
  const email = "E-posta adresiniz";
  await page.goto("/");
  page.fill(email, "yeni@example.com");
  page.check(/KVKK kapsamında/);
  await page.click("Abone Ol");
  expect(page.toast()).toContain("E-bülten aboneliğiniz başarıyla oluşturuldu.");
  expect(page.field(email).value).toBe("");

  await page.click("Abonelikten çık");
  page.fill(email, "yeni@example.com");
  await page.click("Abonelikten Çık");
  expect(page.toast()).toContain("aboneliği sona erdi");
});

test("an admin cancels and reactivates a subscriber, reads the history, and deletes", async ({ admin }) => {
  const open = (action: string) => admin.click(`${action}: kafe@example.com`);
  await admin.goto("/admin/newsletter?search=kafe");
  await open("Aboneliği İptal Et");
  await admin.click("Aboneliği Sonlandır");
  expect(admin.toast()).toContain("Abonelik iptal edildi.");

  await open("Yeniden Aktif Yap");
  admin.fill("Onay nasıl alındı?", "Telefonla istedi.");
  await admin.click("Aktif yap");
  await open("Onay Geçmişi");
  expect(admin.texts("li")).toEqual(
    [/^Onay.*Telefonla istedi/, /^Ret/, /^Onay.*Sitedeki form/].map((entry) => expect.stringMatching(entry)),
  );
  await admin.click("Kapat");

  await open("Sil");
  await admin.click("Evet, Sil");
  expect(admin.text()).toContain("Bu filtrelere uyan abone yok");
});

test("an owner finds, downloads and erases what is held about a phone number", async ({ admin, page }) => {
  const form = { form: "callback", name: "Kafe Sahibi", phone: "0555 123 45 67", message: "Beni arayın" };
  await page.fetch("/contact", { method: "POST", body: new URLSearchParams(form) });

  await admin.goto("/admin/personal-data");
  (admin.one("main [type=search]") as HTMLInputElement).value = "+905551234567";
  await admin.click("Bul");
  expect(admin.within("Mesajlar (1)").text()).toContain("Beni arayın");

  const download = await admin.click("Verileri İndir");
  expect(download.source).toContain('"Mesaj": "Beni arayın"');

  await admin.click("Verileri Sil");
  await admin.click("Evet, Sil");
  expect(admin.toast()).toContain("1 kayıt silindi.");
  expect(admin.text()).toContain("Kayıt bulunamadı");
});
