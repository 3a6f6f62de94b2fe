import { expect, test } from "../support/forms";

const CHAIR = "Kavis Bistro Sandalye";
const TABLE = "Köşe Kafe Masası";

test("a basket is filled, edited, shared and copied by another visitor", async ({ page, site }) => {
  await page.goto("/product/kavis-bistro-sandalye?finish=siyah");
  expect(page.cookies.getCookiesSync(site.url, { allPaths: true })).toEqual([]);
  page.fill(/^Adet/, "40");
  await page.click("Sepete Ekle");
  expect(page.toast()).toBe(`Sepete Eklendi${CHAIR} (Siyah): Sepetinizde 40 adet var.`);
  await page.goto("/products?search=kafe+masası");
  await page.click(`Sepete Ekle: ${TABLE}`);
  await page.click("Teklif Sepeti 2");

  // Another button keeps what was typed, valid or not.
  page
    .all("main summary")
    .find((summary) => summary.textContent.includes("Renk ve not"))!
    .click();
  page.fill(`Not: ${CHAIR}`, "Keçeli ayak");
  page.fill(`Adet: ${CHAIR}`, "2");
  await page.click(`Sepetten çıkar: ${TABLE}`);
  expect(page.text()).toContain("Bu üründen en az 4 adet istenebilir.");
  expect(page.has("Teklif Sepeti 1")).toBe(true);
  expect(page.field(`Adet: ${CHAIR}`).value).toBe("2");
  page.fill(`Adet: ${CHAIR}`, "12");
  await page.pressEnter(`Adet: ${CHAIR}`);
  expect(page.text()).not.toContain("en az 4 adet");

  await page.click("Bağlantıyla Paylaş");
  const address = page.field("Listenin bağlantısı").value;
  const chat = new URL(page.href("WhatsApp'tan Bize Gönderin"));
  expect(chat.searchParams.get("text")).toContain(`12 × ${CHAIR} (SND-101, Siyah): Keçeli ayak\n${address}`);

  page.cookies.removeAllCookiesSync();
  await page.goto(address);
  expect(page.all("main input:not([type=hidden]), main textarea")).toEqual([]);
  await page.click("Sepetime Kopyala");
  expect(page.field(`Adet: ${CHAIR}`).value).toBe("12");
  expect(page.field(`Not: ${CHAIR}`).value).toBe("Keçeli ayak");
});

test("the request form keeps its text, and tells of a deleted product", async ({ page, site }) => {
  await page.goto("/products");
  for (const name of [CHAIR, TABLE]) {
    await page.click(`Sepete Ekle: ${name}`);
    expect(page.toast()).toContain(name);
  }
  await page.goto("/quote/request");
  page.fill("Ad Soyad", "Kafe Sahibi");
  page.fill("Telefon", "0532.111.22.33");
  await page.click("Sepete Dön");
  await page.click("Teklif İste");
  expect(page.field("Ad Soyad").value).toBe("Kafe Sahibi");

  site.db.prepare("update products set active = 0 where name = ?").run(TABLE);
  await page.click("Talebi Gönder");
  expect(page.text("[role=alert]")).toContain(`satıştan kalktı: ${TABLE}`);
  expect(page.text()).toContain("Bu ürün artık satışta değil");
  await page.click("Talebi Gönder");
  expect(page.toast()).toContain("Talebiniz Alındı!");
});

test("a phone enquiry is priced and sent, and nothing typed is lost on the way", async ({ admin }) => {
  const line = (position: number) => admin.within(new RegExp(`^${position}\\. `));
  await admin.goto("/admin/quotes/new");
  admin.fill("Ad soyad", "Kafe Sahibi");
  admin.fill("Telefon", "0532 000 00 00");
  await admin.click("Serbest Kalem Ekle");
  line(1).fill("Kalem adı", "Nakliye");
  line(1).fill(/^Birim fiyat/, "bin");

  admin.fill("Ürün ekle", "SND-101");
  await admin.pressEnter("Ürün ekle");
  await admin.click(/^Ekle: Kavis.*Doğal$/);
  await admin.click(/^Ekle: Kavis.*Ceviz$/);
  line(2).fill(/^Adet/, "40");
  line(2).fill(/^Birim fiyat/, "1.250,50");
  await line(1).click(/^Kalemi çıkar/);
  admin.fill(/^Genel iskonto/, "10");
  await admin.click("Gözden Geçir");
  expect(line(2).text()).toContain("“bin” sayı olarak okunamadı.");

  line(2).fill(/^Birim fiyat/, "1.000");
  await admin.click("Yeniden Hesapla");
  expect(admin.text("#totals")).toContain("Genel toplam₺50.509,80");
  await admin.click("Gözden Geçir");
  expect(admin.text()).toMatch(/Ceviz · G 43 × D 52 × Y 91 cm40 × ₺1\.250,50.*Nakliye.*₺50\.509,80/);
  await admin.click("Gönder");
  expect(admin.href("WhatsApp ile Gönder")).toMatch(
    /^https:\/\/wa\.me\/905320000000\?text=.*\d{4}-0001.*%2Fquotes%2F/,
  );
});
