import { expect, link, test } from "../support/e2e";

test("the dashboard follows an import", async ({ admin, site }) => {
  const before = site.db.prepare("select count(*) from products").pluck().get() as number;
  const productCard = admin.locator("dl > div", { hasText: "Toplam Ürün" }).getByRole("definition");
  const region = (name: string) => admin.getByRole("region", { name });

  await admin.goto("/admin/dashboard");
  await expect(productCard).toHaveText(`${before}katalogdaki ürün`);
  await site.importCsv("Ürün Adı;Kategori;Fiyat\nDeneme Sehpası;Masalar;100\n");
  await expect(productCard).toHaveText(`${before + 1}katalogdaki ürün`);
  await expect(region("Son Etkinlikler").getByRole("listitem").first()).toContainText(
    /içe aktarıldı.*Komut satırı · az önce/,
  );

  await link(admin, "Tümünü gör").click();
  await admin.getByLabel("Alan", { exact: true }).selectOption("Katalog");
  await expect(admin.getByText("1 kayıt", { exact: true })).toBeVisible();
});

test("a phone starts with the waiting work, and unfolds the rest @both", async ({ admin, site }) => {
  site.db.exec("update reviews set status = 'pending' where id = (select min(id) from reviews)");
  const pending = site.db
    .prepare("select count(*) from reviews where status = 'pending'")
    .pluck()
    .get() as number;
  await admin.setViewportSize({ width: 390, height: 664 });
  await admin.goto("/admin/dashboard");
  await expect(link(admin, "Yeni Teklif")).toBeInViewport({ ratio: 1 });
  await expect(admin.getByRole("link", { name: "okunmamış mesaj var" })).toBeInViewport({ ratio: 1 });
  await expect(link(admin, "Toplam Ürün")).toBeHidden();
  await admin.getByText("Rakamlar ve Son Etkinlikler").click();
  await expect(link(admin, "Toplam Ürün")).toBeVisible();

  const menu = admin.getByRole("navigation", { name: "Yönetim menüsü" });
  const customers = menu.locator("summary", { hasText: "Müşteriler" });
  await admin.getByTitle("Menü").click();
  await expect(customers.getByText(String(pending))).toBeVisible();
  await customers.click();
  await link(menu, `Yorumlar ${pending}`).click();
  await expect(admin).toHaveURL("/admin/reviews");
  await expect(menu).toBeHidden();
  await admin.getByTitle("Menü").click();
  await expect(link(menu, "E-bülten")).toBeVisible();
});
