import { expectAccessible } from "../support/accessibility";
import { button, dialog, expect, link, PHONE, test, toast } from "../support/e2e";

test("a basket becomes a request, an offer, a revision, an order, a delivery and a review @both", async ({
  page: buyer,
  browser,
  site,
  javaScriptEnabled,
}) => {
  const office = await browser.newContext({ baseURL: site.url, javaScriptEnabled, viewport: PHONE });
  await office.addCookies([{ name: "vitrin_session", value: process.env.SAMPLE_SESSION!, url: site.url }]);
  const seller = await office.newPage();
  const main = buyer.getByRole("main");
  const priceAndSend = async (price: string) => {
    await seller.getByLabel("Birim fiyat").fill(price);
    await button(seller, "Gözden Geçir").click();
    await button(dialog(seller), "Gönder").click();
    await expect(dialog(seller)).toBeHidden();
  };

  await buyer.setViewportSize(PHONE);
  await buyer.goto("/product/kavis-bistro-sandalye?finish=ceviz");
  await buyer.getByRole("textbox", { name: "Adet" }).fill("40");
  await button(buyer, "Sepete Ekle").click();
  await link(buyer, "Teklif Sepeti 1").click();
  await button(main, "Teklif İste").click();
  await main.getByLabel("Ad Soyad").fill("Kafe Sahibi");
  await main.getByLabel("Telefon").fill("0532 111 00 00");
  await main.getByLabel("Firma").fill("Işıklı Köşe");
  await button(buyer, "Talebi Gönder").click();
  await expect(main).toContainText("Teklif talebiniz bize ulaştı");
  await expect(buyer).toHaveURL(/\/quotes\/[\w-]{32,}/);
  await expect.poll(() => buyer.evaluate(() => scrollY)).toBe(0);
  const privateLink = buyer.url().replace(/#.*/, "");

  await seller.goto("/admin/quotes?status=new");
  await seller.getByRole("link", { name: "Işıklı Köşe" }).click();
  await link(seller, "Teklif Hazırla").click();
  await priceAndSend("1.000");
  await expect(link(seller, "WhatsApp ile Gönder")).toBeInViewport();
  expect(await link(seller, "WhatsApp ile Gönder").getAttribute("href")).toContain(
    encodeURIComponent(privateLink),
  );

  const response = await buyer.reload();
  expect(response!.headers()).toMatchObject({ "cache-control": "no-store", "x-robots-tag": "noindex" });
  await expect(main).toContainText(/ÖRNEK.*Ceviz.*Genel toplam₺44\.000/s);
  await expectAccessible(buyer);
  const pdf = await buyer.request.get((await link(main, "PDF İndir").getAttribute("href"))!);
  expect((await pdf.body()).toString("latin1", 0, 5)).toBe("%PDF-");
  await link(main, "Değişiklik İste").click();
  await dialog(buyer).getByLabel("Notunuz").fill("Birim fiyat 900 olur mu?");
  await button(dialog(buyer), "Talebi Gönder").click();
  await expect(toast(buyer)).toContainText("Yanıtınız İletildi");

  // With JavaScript the seller hears without asking.
  if (!javaScriptEnabled) await seller.reload();
  await expect(seller.getByRole("main")).toContainText("Birim fiyat 900 olur mu?");
  await link(seller, "Revize Et").click();
  await priceAndSend("900");

  await buyer.reload();
  await link(main, "Teklifi Kabul Et").click();
  await expect(dialog(buyer)).toContainText(/Revizyon 2₺39\.600/);
  await button(dialog(buyer), "Kabul Ediyorum").click();
  await expect(main).toContainText(/Şimdi ödenecek tutar₺19\.800.*TR47 0000/s);
  await expectAccessible(buyer);
  if (javaScriptEnabled) {
    await buyer.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await button(main, "Kopyala: IBAN").click();
    expect(await buyer.evaluate(() => navigator.clipboard.readText())).toMatch(/^TR47\d{22}$/);
  }

  await seller.goto("/admin/today");
  await button(seller, "Ulaşılamadı: Işıklı Köşe").click();
  await expect(toast(seller)).toContainText("yeniden hatırlatılacak");
  await link(seller, "Işıklı Köşe").click();
  await link(seller, "Ödeme Kaydet").click();
  await button(dialog(seller), "Kaydet").click();
  for (const step of ["Üretime Al", "Sevkiyata Al", "Teslim Edildi"]) await button(seller, step).click();
  await expect(seller.getByRole("main")).toContainText("Teslim tarihi:");

  await buyer.reload();
  await expect(main).toContainText(/Siparişiniz teslim edildi.*Kalan bakiye₺19\.800/s);
  await link(main, "Ürünleri Değerlendirin").click();
  await main.getByLabel("4 yıldız").check();
  await main.getByLabel("Yorumunuz").fill("Sağlam ve hafif.");
  await main.getByLabel("Sitede görünecek ad").fill("Köşe Kafe");
  await button(main, "Değerlendirmeyi Gönder").click();
  await expect(main).toContainText("Alındı");

  await seller.goto("/admin/quotes?status=accepted");
  await expect(seller.getByRole("main")).toContainText(/Işıklı Köşe.*₺39\.600/);
  await seller.goto("/admin/reviews");
  const review = seller.getByRole("listitem").filter({ hasText: "Sağlam ve hafif." });
  await review.getByRole("button", { name: "Onayla" }).click();
  await expect(review).toHaveCount(0);
  await office.close();

  await buyer.goto("/product/kavis-bistro-sandalye");
  await expect(main).toContainText("Sağlam ve hafif.");
});
