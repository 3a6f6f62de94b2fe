import type { FormClient } from "../support/form-client";
import { expect, test } from "../support/forms";
import { pngUpload } from "../support/images";

async function save(admin: FormClient, confirmation: string) {
  await admin.click("Kaydet");
  expect(admin.toast()).toContain(confirmation);
}

test("new contact details reach the contact page", async ({ admin }) => {
  await admin.goto("/admin/contact");
  admin.fill("Telefon", "0216");
  admin.fill("Ulaşım bilgisi", "İskeleye 5 dakika");
  await admin.click("Kaydet");
  expect(admin.description("Telefon")).toBe("Telefon numarası en az 10 karakter olmalıdır");
  admin.fill("Telefon", "0216 000 00 00");
  await save(admin, "İletişim Bilgileri Güncellendi!");

  await admin.goto("/contact");
  expect(admin.href("Bizi Arayın")).toBe("tel:+902160000000");
  expect(admin.text()).toContain("İskeleye 5 dakika");
  expect(admin.structuredData()).toContainEqual(
    expect.objectContaining({ "@type": "FurnitureStore", telephone: "+902160000000" }),
  );
});

test("a social link and the chat are edited", async ({ admin }) => {
  await admin.goto("/admin/social/links");
  admin.within("X (Twitter)").fill("Adres", "x.com/#ornek");
  await save(admin, "Sosyal medya ayarları güncellendi.");
  await admin.click("Düzenle: WhatsApp Sohbet Düğmesi");
  admin.fill("Telefon numarası", "0533 000 00 00");
  admin.fill("Varsayılan mesaj", "Masa & sandalye?");
  await save(admin, "WhatsApp ayarları güncellendi.");

  await admin.goto("/categories");
  expect(admin.href("X (Twitter) sayfamızı ziyaret edin")).toBe("https://x.com/#ornek");
  const chat = admin.within("WhatsApp sohbeti");
  chat.one("summary").click();
  expect(chat.href("Sohbeti Başlat")).toBe("https://wa.me/905330000000?text=Masa%20%26%20sandalye%3F");
});

test("an Instagram post is added and moved, and the count caps the feed", async ({ admin }) => {
  await admin.goto("/admin/social/posts/new");
  admin.attach("Görsel", await pngUpload(60));
  admin.fill("Gönderi adresi", "instagram.com/#yeni");
  admin.fill("Açıklama", "Yeni teras");
  await save(admin, "Gönderi eklendi.");
  await admin.click("Aşağı taşı: Yeni teras");
  expect(admin.texts("main ol li")[1]).toContain("https://instagram.com/#yeni");
  await admin.click("Düzenle: Instagram Akışı");
  admin.fill("Gösterilecek gönderi sayısı", "3");
  await save(admin, "Instagram ayarları güncellendi.");
  expect(admin.text().match(/Gösterilmiyor/g)).toHaveLength(4);
  await admin.goto("/");
  expect(admin.href("Yeni teras")).toBe("https://instagram.com/#yeni");
  expect(admin.all('main a[href*="instagram.com"] img')).toHaveLength(3);
});

test("settings change the brand everywhere, and only for a Yönetici", async ({ admin, site }) => {
  await admin.goto("/admin/settings/brand");
  admin.fill("Marka adı", "Çınar Ahşap");
  await save(admin, "Marka bilgileri güncellendi.");
  await admin.click("Düzenle: Logo");
  admin.attach("Logo görseli", await pngUpload(20));
  await save(admin, "Logo güncellendi.");
  await admin.click("Düzenle: Site Simgesi");
  admin.attach("Simge görseli", await pngUpload(30));
  await save(admin, "Site simgesi güncellendi.");
  await admin.click("Düzenle: Şirket Bilgileri");
  admin.fill("Vergi dairesi", "Üsküdar");
  await save(admin, "Şirket bilgileri güncellendi.");
  await admin.click("Düzenle: Katalog");
  admin.fill("Varsayılan KDV oranı", "20");
  admin.fill("Ürün notları", "Ücretsiz Montaj");
  await save(admin, "Katalog ayarları güncellendi.");

  await admin.goto("/product/hale-mermer-masa");
  expect(admin.text("header a[href='/']:has(img)")).toBe("Çınar Ahşap");
  expect(admin.text("footer")).toContain("Vergi Dairesi: Üsküdar");
  expect(admin.text()).toMatch(/%20 KDV dahil.*Ücretsiz Montaj/);
  const icon = await admin.fetch(admin.document.querySelector("link[rel=icon]")!.getAttribute("href")!);
  expect(icon.headers.get("Content-Type")).toBe("image/png");

  site.db.prepare("update users set role = 'editor'").run();
  expect((await admin.fetch("/admin/settings")).status).toBe(403);
  const body = new URLSearchParams({ name: "Başka" });
  expect((await admin.fetch("/admin/settings/brand", { method: "POST", body })).status).toBe(403);
  expect((await admin.fetch("/admin/social")).status).toBe(200);
});

test("with mail off the panel says so, and the owner can choose recipients and delete what waits", async ({
  admin,
  site,
}) => {
  site.db.exec(`insert into outbox (recipient, subject, content, nextAttemptAt, createdAt)
    values ('a@example.com', 'Hoş geldiniz', '{}', 1, 1)`);
  await admin.goto("/admin/mail");
  expect(admin.text()).toContain("E-posta gönderimi kapalı");

  await admin.click("Düzenle: Bildirim Alıcıları");
  admin.fill("E-posta adresleri", "satis");
  await admin.click("Kaydet");
  expect(admin.text()).toContain("“satis” geçerli bir e-posta adresi değil.");
  admin.fill("E-posta adresleri", "SATIS@example.com");
  await admin.click("Kaydet");
  expect(admin.within("Bildirim Alıcıları").text()).toContain("satis@example.com");

  await admin.click("Sil: Hoş geldiniz");
  await admin.click("Evet, Sil");
  expect(admin.toast()).toContain("E-posta silindi.");
  expect(site.db.prepare("select count(*) from outbox").pluck().get()).toBe(0);
});
