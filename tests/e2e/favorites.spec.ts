import { button, cardNames, expect, link, test, toast } from "../support/e2e";

test("favourites are kept, show today's price, and can be removed", async ({ page, site }) => {
  await page.goto("/products?category=bar-tabureleri");
  await button(page, "Favorilere ekle: Turna Hazeranlı Bar Taburesi").click();
  await expect(toast(page)).toHaveText("Favorilere EklendiÜrün favoriler listenize eklendi.");
  await expect(page).toHaveURL(/\/products\?category=bar-tabureleri/);
  await toast(page).getByLabel("Kapat").click();
  await expect(page.getByText("Favorilere Eklendi")).toBeHidden();

  await site.importCsv("Ürün Kodu;Fiyat\nTBR-403;6.000");
  await link(page, "Favorilerim 1").click();
  await expect(cardNames(page)).toHaveText(["Turna Hazeranlı Bar Taburesi"]);
  await expect(page.getByRole("main")).toContainText("₺6.000");
  await expect(page.getByRole("link", { name: /^İncele/ })).toHaveAttribute(
    "href",
    "/product/turna-hazeranli-bar-taburesi",
  );

  await button(page, "Favorilerden çıkar: Turna Hazeranlı Bar Taburesi").click();
  await expect(toast(page)).toContainText("Favorilerden Çıkarıldı");
  await expect(page.getByRole("main")).toContainText("Henüz Favori Ürününüz Yok");
  await expect(link(page, "Ürünleri Keşfet")).toHaveAttribute("href", "/products");
});

test("quick taps on a slow connection all count @js", async ({ page }) => {
  await page.goto("/products");
  // The first request never arrives.
  await page.route("**/favorites.data", () => undefined, { times: 1 });
  const firstIsSent = page.waitForRequest("**/favorites.data");
  await button(page, "Favorilere ekle: Avlu Bahçe Masası").click();
  await firstIsSent;
  await button(page, "Favorilere ekle: Doruk Bar Masası").click();
  await expect(toast(page)).toBeVisible();
  await page.goto("/favorites");
  await expect(cardNames(page)).toHaveText(["Doruk Bar Masası", "Avlu Bahçe Masası"]);
});

test("a form sent without a connection says so and keeps the page @js", async ({ page, site }) => {
  // Any name under .localhost is the loopback address, and one that the page takes for a remote server.
  await page.goto(`${site.url.replace("127.0.0.1", "vitrin.localhost")}/favorites`);
  await page.context().setOffline(true);
  await page.getByTitle("Tema").click();
  await button(page, "Koyu").click();
  await expect(toast(page)).toContainText("İnternet bağlantınız yok.");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Favorilerim");
  await page.context().setOffline(false);
});

test("a withdrawn product leaves the list and its count @plain", async ({ page, site }) => {
  await page.context().addCookies([{ name: "vitrin_favorites", value: "1.2.999", url: site.url }]);
  await site.importCsv("Ürün Kodu;Durum\nSND-101;Pasif");
  await page.goto("/favorites");
  await expect(cardNames(page)).toHaveText(["Sazlık Çubuklu Sandalye"]);
  await expect(link(page, "Favorilerim 1")).toBeVisible();
});
