import { button, cardNames, expect, link, test, toast } from "../support/e2e";

test("a heart keeps the page, and its toast closes @both", async ({ page }) => {
  await page.goto("/products?category=bar-tabureleri");
  await button(page, "Favorilere ekle: Turna Hazeranlı Bar Taburesi").click();
  await expect(toast(page)).toHaveText("Favorilere EklendiÜrün favoriler listenize eklendi.");
  await expect(page).toHaveURL(/\/products\?category=bar-tabureleri/);
  await toast(page).getByLabel("Kapat").click();
  await expect(page.getByText("Favorilere Eklendi")).toBeHidden();
  await expect(link(page, "Favorilerim 1")).toBeVisible();
});

test("quick taps on a slow connection all count", async ({ page }) => {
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
  await button(page, "Favorilerden çıkar: Doruk Bar Masası").click();
  await expect(toast(page)).toContainText("Favorilerden Çıkarıldı");
  await expect(cardNames(page)).toHaveText(["Avlu Bahçe Masası"]);
});

test("a form sent without a connection says so and keeps the page", async ({ page, site }) => {
  // Any name under .localhost is the loopback address, and one that the page takes for a remote server.
  await page.goto(`${site.url.replace("127.0.0.1", "vitrin.localhost")}/favorites`);
  await page.context().setOffline(true);
  await page.getByTitle("Tema").click();
  await button(page, "Koyu").click();
  await expect(toast(page)).toContainText("İnternet bağlantınız yok.");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Favorilerim");
  await page.context().setOffline(false);
});
