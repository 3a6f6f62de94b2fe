import type { Page } from "playwright/test";
import { button, dialog, expect, field, link, PHONE, test, toast } from "../support/e2e";
import { plainPng } from "../support/images";

async function save(page: Page, confirmation: string) {
  await button(page, "Kaydet").click();
  await expect(toast(page)).toContainText(confirmation);
}

async function png(shade: number) {
  return { name: "a.png", mimeType: "image/png", buffer: await plainPng(shade) };
}

test("new contact details reach the contact page, whose map waits for a click @scripted", async ({
  admin,
  expectedErrors,
}) => {
  // The map's host is answered here, so nothing leaves the browser.
  const mapRequests: string[] = [];
  await admin.context().route("https://www.google.com/**", (route) => {
    mapRequests.push(route.request().url());
    return route.fulfill({ contentType: "text/html", body: "<title>Harita</title>" });
  });
  expectedErrors.push(/status of 400/, /^Another host: https:\/\/www\.google\.com\/maps\?/);

  await admin.goto("/admin/contact");
  await admin.getByLabel("Telefon").fill("0216");
  await admin.getByLabel("Ulaşım bilgisi").fill("İskeleye 5 dakika");
  await button(admin, "Kaydet").click();
  await expect(admin.getByLabel("Telefon")).toHaveAccessibleDescription(
    "Telefon numarası en az 10 karakter olmalıdır",
  );
  await admin.getByLabel("Telefon").fill("0216 000 00 00");
  await save(admin, "İletişim Bilgileri Güncellendi!");

  await admin.goto("/contact");
  await expect(link(admin, "Bizi Arayın")).toHaveAttribute("href", "tel:+902160000000");
  await expect(admin.getByRole("main")).toContainText("İskeleye 5 dakika");
  const data = await admin.locator("script[type='application/ld+json']").allTextContents();
  expect(data.map((text) => JSON.parse(text))).toContainEqual(
    expect.objectContaining({ "@type": "FurnitureStore", telephone: "+902160000000" }),
  );
  expect(mapRequests).toEqual([]);
  await link(admin, "Haritayı Göster").click();
  await expect(admin.getByTitle("Konumumuzu gösteren harita")).toBeVisible();
  await expect.poll(() => mapRequests.length).toBe(1);
  await admin.goto("/contact");
});

test("a whole-page form keeps the focus, and can be saved again at once on a phone @js", async ({
  admin,
  site,
}) => {
  const stored = () =>
    site.db.prepare("select value ->> 'phone' from settings where name = 'contact'").pluck().get();
  await admin.setViewportSize(PHONE);
  await admin.goto("/admin/contact");
  await admin.getByLabel("Telefon").fill("0216 000 00 01");
  await admin.keyboard.press("Enter");
  await expect(toast(admin)).toBeVisible();
  await expect(admin.getByLabel("Telefon")).toBeFocused();
  expect((await toast(admin).boundingBox())!.y).toBeLessThan(PHONE.height / 2);

  await admin.getByLabel("Telefon").fill("0216 000 00 02");
  await button(admin, "Kaydet").click();
  await expect.poll(stored).toBe("0216 000 00 02");
});

test("a social link and the chat are edited, and the chat covers nothing on a phone @plain", async ({
  admin,
  site,
}) => {
  await admin.goto("/admin/social/links");
  await dialog(admin).getByRole("group", { name: "X (Twitter)" }).getByLabel("Adres").fill("x.com/#ornek");
  await save(admin, "Sosyal medya ayarları güncellendi.");
  await link(admin, "Düzenle: WhatsApp Sohbet Düğmesi").click();
  await field(admin, "Telefon numarası").fill("0533 000 00 00");
  await field(admin, "Varsayılan mesaj").fill("Masa & sandalye?");
  await save(admin, "WhatsApp ayarları güncellendi.");

  await admin.setViewportSize({ width: 320, height: 640 });
  const chat = admin.getByRole("complementary", { name: "WhatsApp sohbeti" });
  const footer = admin.getByRole("contentinfo");
  await admin.goto("/categories");
  await expect(link(footer, "X (Twitter) sayfamızı ziyaret edin")).toHaveAttribute(
    "href",
    "https://x.com/#ornek",
  );
  await expect(chat.locator("a")).toHaveAttribute(
    "href",
    "https://wa.me/905330000000?text=Masa%20%26%20sandalye%3F",
  );

  await admin.goto("/product/hale-mermer-masa");
  await expect(chat).not.toBeInViewport();
  await footer.scrollIntoViewIfNeeded();
  const { y, height } = (await chat.boundingBox())!;
  expect(y + height).toBeLessThan((await footer.boundingBox())!.y);
  await admin.evaluate(() => scrollTo(0, 0));
  await chat.locator("summary").press("Enter");
  const message = new URL((await link(chat, "Sohbeti Başlat").getAttribute("href"))!).searchParams.get(
    "text",
  );
  expect(message).toContain("Hale Mermer Masa");
  expect(message).toContain(`${site.url}/product/hale-mermer-masa`);
});

test("an Instagram post is added and moved, and the count caps the feed @plain", async ({ admin }) => {
  await admin.goto("/admin/social/posts/new");
  await field(admin, "Görsel").setInputFiles(await png(60));
  await field(admin, "Gönderi adresi").fill("instagram.com/#yeni");
  await field(admin, "Açıklama").fill("Yeni teras");
  await save(admin, "Gönderi eklendi.");
  await button(admin, "Aşağı taşı: Yeni teras").click();
  await expect(admin.locator("main ol li").nth(1)).toContainText("https://instagram.com/#yeni");
  await link(admin, "Düzenle: Instagram Akışı").click();
  await field(admin, "Gösterilecek gönderi sayısı").fill("3");
  await save(admin, "Instagram ayarları güncellendi.");
  await expect(admin.getByText("Gösterilmiyor")).toHaveCount(4);
  await admin.goto("/");
  await expect(link(admin, "Yeni teras")).toHaveAttribute("href", "https://instagram.com/#yeni");
  await expect(admin.locator('main a[href*="instagram.com"]:has(img)')).toHaveCount(3);
});

test("settings change the brand everywhere, and only for a Yönetici @plain", async ({ admin, site }) => {
  await admin.goto("/admin/settings/brand");
  await field(admin, "Marka adı").fill("Çınar Ahşap");
  await save(admin, "Marka bilgileri güncellendi.");
  await link(admin, "Düzenle: Logo").click();
  await field(admin, "Logo görseli").setInputFiles(await png(20));
  await save(admin, "Logo güncellendi.");
  await link(admin, "Düzenle: Site Simgesi").click();
  await field(admin, "Simge görseli").setInputFiles(await png(30));
  await save(admin, "Site simgesi güncellendi.");
  await link(admin, "Düzenle: Şirket Bilgileri").click();
  await field(admin, "Vergi dairesi").fill("Üsküdar");
  await save(admin, "Şirket bilgileri güncellendi.");
  await link(admin, "Düzenle: Katalog").click();
  await field(admin, "Varsayılan KDV oranı").fill("20");
  await field(admin, "Ürün notları").fill("Ücretsiz Montaj");
  await save(admin, "Katalog ayarları güncellendi.");

  await admin.goto("/product/hale-mermer-masa");
  const home = admin.getByRole("banner").getByRole("link", { name: "Çınar Ahşap" });
  await expect(home.locator("img")).toBeVisible();
  await expect(home).toHaveText("Çınar Ahşap");
  await expect(admin.getByRole("contentinfo")).toContainText("Vergi Dairesi: Üsküdar");
  await expect(admin.getByRole("main")).toContainText(/%20 KDV dahil.*Ücretsiz Montaj/);
  const icon = await admin.request.get((await admin.locator("link[rel=icon]").getAttribute("href"))!);
  expect(icon.headers()["content-type"]).toBe("image/png");

  site.db.prepare("update users set role = 'editor'").run();
  expect((await admin.request.get("/admin/settings")).status()).toBe(403);
  const write = await admin.request.post("/admin/settings/brand", { form: { name: "Başka" } });
  expect(write.status()).toBe(403);
  expect((await admin.request.get("/admin/social")).status()).toBe(200);
});
