import { button, dialog, expect, test } from "../support/e2e";
import { TABLE_SHEET } from "../support/variant-sheet";

test("the editor's prices, selects and margin follow as one types", async ({ admin, site }) => {
  await site.importCsv(TABLE_SHEET);
  const line = (position: number) => admin.getByRole("group", { name: new RegExp(`^${position}\\. `) });
  const price = (position: number) => line(position).getByLabel("Birim fiyat");
  await admin.goto("/admin/quotes/new");
  await admin.getByLabel("Ad soyad").fill("Kafe Sahibi");
  await admin.getByLabel("Ürün ekle").fill("MS-10-A");
  await button(admin, "Ekle: Kare Masa, 70x70 · Werzalit").click();
  await line(1).getByLabel("Adet").fill("19");
  await button(admin, "Ekle: Kare Masa, 70x70 · Werzalit").click();
  for (const position of [1, 2]) await expect(price(position)).toHaveValue("3.800");

  await line(2).getByLabel("Ayak").selectOption("Krom");
  await line(2).getByLabel("Tabla").selectOption("Mermer");
  await expect(line(2).getByLabel("Ölçü")).toHaveValue("80x80");
  await expect(line(2).getByLabel("Ayak").locator(":checked")).toHaveText("Seçilmedi");
  await expect(line(2)).toContainText(/MS-10-C.*Kâr marjı: ₺1\.000/);

  await price(1).clear();
  await price(1).pressSequentially("3500");
  await line(1).getByLabel("Adet").fill("5");
  await expect(price(2)).toHaveValue("20.000");
  await expect(price(1)).toHaveValue("3500");
  await line(1).getByLabel("Katalog fiyatını kullan: ₺4.000").click();
  await expect(price(1)).toHaveValue("4.000");
  await expect(price(1)).toBeFocused();
  await line(1).getByLabel("Adet").fill("30");
  await button(admin, "Gözden Geçir").click();
  await expect(dialog(admin)).toContainText(/30 × ₺3\.800.*Tabla: Mermer1 × ₺19\.000/);
});
