import { expect, test } from "../support/forms";

const CHAIR = "/product/kavis-bistro-sandalye";

test("it gives the prices, the stock and three similar products", async ({ page }) => {
  await page.goto(CHAIR);
  for (const text of [
    "%15 İndirim",
    "₺3.485",
    "₺4.100",
    "KDV dahil ₺3.833,50",
    "Stokta 140 adet · en az 4 adet",
    "2 Yıl Garanti",
    "14 Gün İade",
  ])
    expect(page.text()).toContain(text);
  expect(page.texts("main section:last-of-type li h3")).toHaveLength(3);
});

test("a hidden price is nowhere in the page, and no stock with a lead time is made to order", async ({
  page,
}) => {
  await page.goto("/product/engin-uclu-kanepe");
  expect(page.text()).toContain("Fiyat için teklif isteyin");
  expect(page.text()).toContain("Siparişe özel, 30 iş günü");
  expect(page.source).not.toMatch(/54\.000|5400000|59\.400/);
});

test("stock that is not tracked is not said to be on the shelf", async ({ page }) => {
  await page.goto("/product/golge-semsiye");
  expect(page.text()).toContain("Sipariş verilebilir");
});

test("a finish switches the photo and goes into the chat message", async ({ page, site }) => {
  const photo = (attribute: string) => page.within("Fotoğrafı büyüt").attribute("img", attribute);
  await page.goto(CHAIR);
  expect(photo("alt")).toBe("Kavis Bistro Sandalye, Ceviz");
  expect(photo("srcset")).toMatch(/160\.webp 160w, .*1000\.webp 1000w$/);
  expect(photo("width")).toBe("1000");

  await page.click("Siyah");
  expect(photo("alt")).toBe("Kavis Bistro Sandalye, Siyah");
  const chat = new URL(page.href("WhatsApp ile Sor"));
  expect(chat.origin + chat.pathname).toBe("https://wa.me/905320000000");
  expect(chat.searchParams.get("text")).toBe(
    `Merhaba, Kavis Bistro Sandalye (SND-101, Siyah) hakkında bilgi almak istiyorum. ${site.url}${CHAIR}?finish=siyah`,
  );

  await page.click("3. fotoğraf");
  expect(page.text()).toContain("Fotoğraftaki renk: Doğal");
  expect(page.control("Siyah").getAttribute("aria-current")).toBe("true");
});

test("a typed quantity outlasts a finish, a photo, a tab and the heart", async ({ page }) => {
  await page.goto(CHAIR);
  const controls = ["Siyah", "3. fotoğraf", "Teknik Özellikler", "Favorilere ekle: Kavis Bistro Sandalye"];
  for (const [nth, control] of controls.entries()) {
    page.fill(/^Adet/, `4${nth}`);
    await page.click(control);
    expect(page.url).toContain(`quantity=4${nth}`);
    expect(page.field(/^Adet/).value).toBe(`4${nth}`);
  }
  await page.pressEnter(/^Adet/);
  expect(page.toast()).toContain("(Siyah): Sepetinizde 43 adet");
});

test("a list filtered by a finish shows, adds and leads to that finish", async ({ page }) => {
  await page.goto(`${CHAIR}?finish=siyah`);
  const black = page.within("Fotoğrafı büyüt").attribute("img", "src");
  await page.goto("/products?finish=siyah");
  expect(page.attribute("img[alt^='Kavis Bistro Sandalye']", "src")).toBe(black);
  expect(page.href("Kavis Bistro Sandalye")).toBe(`${CHAIR}?finish=siyah`);
  await page.click("Sepete Ekle: Kavis Bistro Sandalye");
  expect(page.toast()).toContain("(Siyah): Sepetinizde 4 adet");
});

test("markup in a name stays text", async ({ page, site }) => {
  const name = "</script><b>Masa</b> {{brand}} $t(save) & Co";
  await site.importCsv(`Ürün Kodu;Ürün Adı\nSND-101;${name}`);
  await page.goto(CHAIR);
  expect(page.text("h1")).toBe(name);
  expect(page.document.title).toBe(`${name} | Örnek Mobilya`);
  expect(new URL(page.href("WhatsApp ile Sor")).searchParams.get("text")).toContain(name);
});
