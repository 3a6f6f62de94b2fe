import { dialog, expect, link, test } from "../support/e2e";

test("a selection's prices are previewed, raised once and kept in the history", async ({ admin, site }) => {
  await site.importCsv("Ürün Adı;Kategori;Fiyat\nDeneme Sehpası;Masalar;1000\n");
  const id = site.db.prepare("select max(id) from products").pluck().get() as number;
  const button = (name: string) => admin.getByRole("button", { name });

  await admin.goto(`/admin/prices?ids=${id}`);
  await admin.getByLabel("Oran veya tutar").fill("on iki");
  await admin.getByLabel("Yuvarlama").selectOption("50");
  await button("Önizlemeyi Göster").click();
  await expect(admin.getByText("“on iki” sayı olarak okunamadı.")).toBeVisible();
  await admin.getByLabel("Oran veya tutar").fill("13");
  await button("Önizlemeyi Göster").click();
  await expect(admin.locator("tbody tr")).toHaveText([/Deneme Sehpası.*₺1\.000₺1\.150/]);

  const preview = admin.url();
  await button("1 Ürüne Uygula").click();
  await expect(admin).toHaveURL(/\/admin\/batches\/\d+$/);
  await admin.goto(preview);
  await expect(link(admin, "Önizlemeyi Yenile")).toBeVisible();
  await expect(button("1 Ürüne Uygula")).toHaveCount(0);

  await admin.goto(`/admin/products/${id}/edit`);
  await dialog(admin).getByLabel("İndirimli fiyat").fill("1000");
  await button("Kaydet").click();
  await expect(admin.getByRole("status").filter({ hasText: "yalnızca bir zammı geri alıyor" })).toBeVisible();
  await admin.goto(`/admin/products/${id}`);
  await expect(dialog(admin).locator("tbody tr")).toHaveText([/₺1\.150₺1\.000$/, /₺1\.150–$/, /₺1\.000–$/]);
});
