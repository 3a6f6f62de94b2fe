import { expect, test } from "../support/forms";

const TABLE = "/product/kare-masa";
const fabrics = (from: number, total: number) =>
  Array.from({ length: total }, (_, nth) => `Kumaş: Dokuma ${from + nth}`).join(", ");
const SHEET = `Ürün Kodu;Ana Ürün Kodu;Ürün Adı;Kategori;Varyant;Fiyat;Renkler;Adet İndirimi
KM-1;;Kare Masa;Masalar;;;${fabrics(10, 14)};10: %5
KM-1-A;KM-1;;;"Ölçü: 70x70; Tabla: Werzalit";3.900;${fabrics(10, 2)};
KM-1-B;KM-1;;;"Ölçü: 80x80; Tabla: Mermer";18.500;${fabrics(12, 12)};`;

test("the choice moves the page, keeps the quantity and reaches the basket", async ({ page, site }) => {
  await site.importCsv(SHEET);
  await page.goto(`${TABLE}?finish=dokuma-10`);
  page.fill(/^Adet/, "37");
  await page.click(/^Mermer\s*80x80 ile$/);
  expect(page.url).toContain("?variant=KM-1-B&finish=dokuma-10&quantity=37");
  expect(page.text("#fiyat")).toMatch(/₺18\.500.*₺20\.350/);
  expect(page.text("main table")).toMatch(/10 adet ve üzeri\s*₺17\.575/);
  expect(page.text()).toContain("Dokuma 10 bu seçenekte sunulmadığı için");
  expect(page.text("fieldset summary")).toMatch(/Seçin\s*12 seçenek/);

  page.one("fieldset details").setAttribute("open", "");
  await page.click("Dokuma 23");
  expect(page.text()).not.toContain("sunulmadığı");
  const address = `${site.url}${TABLE}?variant=KM-1-B&finish=dokuma-23`;
  expect(new URL(page.href("WhatsApp ile Sor")).searchParams.get("text")).toBe(
    `Merhaba, Kare Masa (KM-1-B, Ölçü: 80x80, Tabla: Mermer, Kumaş: Dokuma 23) hakkında bilgi almak istiyorum. ${address}`,
  );
  expect(page.document.querySelector("link[rel=canonical]")?.getAttribute("href")).toBe(site.url + TABLE);
  expect(page.all("a[href^='/'][href*='variant=']:not([rel=nofollow])")).toEqual([]);
  expect(page.structuredData()).toContainEqual(
    expect.objectContaining({
      "@type": "ProductGroup",
      productGroupID: "KM-1",
      variesBy: ["https://schema.org/size", "https://schema.org/material"],
      hasVariant: [
        expect.objectContaining({ sku: "KM-1-A", size: "70x70" }),
        expect.objectContaining({
          offers: expect.objectContaining({ price: "20350.00", url: `${site.url}${TABLE}?variant=KM-1-B` }),
        }),
      ],
    }),
  );
  await page.pressEnter(/^Adet/);
  expect(page.toast()).toMatch(/Mermer.*Dokuma 23.*37 adet/);
});

test("a card leads to the variant that was searched for, and a lost one cannot be added", async ({
  page,
  site,
}) => {
  await site.importCsv(SHEET);
  await page.goto("/products?search=KM-1");
  expect(page.text()).toMatch(/₺3\.900\s*\+ KDV\s*Başlangıç fiyatı/);
  await page.goto("/products?search=80+x+80+mermer");
  expect(page.href("Seçenekleri Gör: Kare Masa")).toBe(`${TABLE}?variant=KM-1-B`);
  expect(page.text("main li:has(a[href*='variant='])")).not.toContain("Dokuma 10");
  await page.goto(TABLE);
  expect(page.all("fieldset legend").map(({ textContent }) => textContent)).toEqual([
    "Ölçü",
    "Tabla",
    "Kumaş Seçin",
  ]);

  await page.goto(`${TABLE}?variant=KM-1-Z`);
  expect(page.text()).toContain("Bu bağlantıdaki seçenek artık sunulmuyor.");
  expect(page.all("#urun button[name=product]:disabled")).toHaveLength(1);
  expect(page.all("fieldset [aria-current=true]")).toEqual([]);
});
