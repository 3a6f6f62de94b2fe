import { button, expect, test } from "../support/e2e";

test("a variant arrives without a reload, and none is added while it is on its way", async ({
  page,
  site,
}) => {
  await site.importCsv(`Ürün Kodu;Ana Ürün Kodu;Ürün Adı;Kategori;Varyant;Fiyat;Renkler
KM-1;;Kare Masa;Masalar;;;Ceviz, Siyah
KM-1-A;KM-1;;;Tabla: Werzalit;3.900;
KM-1-B;KM-1;;;Tabla: Mermer;18.500;Ceviz`);
  await page.goto("/product/kare-masa?finish=siyah");
  const quantity = page.getByRole("textbox", { name: /^Adet/ });
  const add = page.locator("#urun").getByRole("button", { name: "Sepete Ekle" });
  await quantity.fill("37");

  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route(/variant=KM-1-B/, (route) => held.then(() => route.continue()));
  await button(page, "Mermer").click();
  await expect(add).toBeDisabled();
  release();

  await expect(page.locator("#fiyat")).toContainText("₺18.500");
  await expect(page.getByText("Siyah bu seçenekte sunulmadığı için")).toBeVisible();
  await expect(quantity).toHaveValue("37");
  await expect(add).toBeEnabled();
});
