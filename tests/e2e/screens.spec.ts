import { expectAccessible } from "../support/accessibility";
import { expect, test } from "../support/e2e";

const SCREENS = {
  site: [
    "/",
    "/products",
    "/products?view=list&search=masa",
    "/product/1",
    "/product/1/reviews",
    "/categories",
    "/category/masalar",
    "/category/dis-mekan",
    "/collection/bistro",
    "/favorites",
    "/compare?products=1,3,5,9",
    "/quote",
    "/quote/paste",
    "/quote/request",
    "/en/product/3",
    "/projects",
    "/projects/3",
    "/yok",
  ],
  variants: [
    "/product/hale-mermer-masa",
    "/product/sedef-dosemeli-sandalye?variant=yok",
    "/admin/products/1/variants",
    "/admin/products/3/variants",
    "/admin/finishes/many",
    "/admin/finishes/1,2/group",
    "/admin/finishes/1,2/offer",
    "/admin/products/1,2/finishes",
  ],
  content: ["/campaigns", "/campaigns/1", "/blog", "/blog/1", "/about", "/faq", "/privacy", "/contact"],
  editor: [
    "/admin/homepage",
    "/admin/hero-slider",
    "/admin/video-banners",
    "/admin/video-banners/1/edit",
    "/admin/campaigns",
    "/admin/campaigns/2/edit",
    "/admin/import",
    "/admin/blog",
    "/admin/blog/1/edit",
    "/admin/about",
    "/admin/faq",
    "/admin/privacy",
    "/admin/social",
    "/admin/social/links",
    "/admin/contact",
    "/admin/settings",
    "/admin/sample",
  ],
  inbox: [
    "/newsletter",
    "/unsubscribe",
    "/admin/dashboard",
    "/admin/activity",
    "/admin/messages",
    "/admin/messages/1",
    "/admin/newsletter",
    "/admin/newsletter/1",
    "/admin/newsletter/reported",
    "/admin/reviews",
    "/admin/mail",
    "/admin/users",
    "/admin/users/1/edit",
    "/admin/account",
    "/admin/guide",
    "/admin/personal-data?search=yonetici@example.com",
    "/admin/personal-data/retention",
    "/admin/backups",
    "/admin/backups/offsite",
    "/admin/mail/account",
    "/admin/account/second-step",
  ],
  desk: [
    "/admin/quotes",
    "/admin/quotes/5",
    "/admin/quotes/5/edit",
    "/admin/quotes/2/send",
    "/admin/quotes/2/close",
    "/admin/reports",
    "/admin/today",
    "/admin/customers",
    "/admin/customers/3/edit",
    "/admin/orders?tab=delivered",
    "/admin/quotes/3",
  ],
  panel: [
    "/admin/products",
    "/admin/products/1",
    "/admin/products/1/edit",
    "/admin/products/1/delete",
    "/admin/products/1,2/move",
    "/admin/photos",
    "/admin/collections/1/add",
    "/admin/documents",
    "/admin/products/1/documents",
    "/admin/featured-products",
    "/admin/featured-products/manage",
    "/admin/categories",
    "/admin/categories/1/edit",
    "/admin/categories/1/products",
    "/admin/batches/1",
    "/admin/batches/1/undo",
    "/admin/finishes",
    "/admin/finishes/1/edit",
    "/admin/specifications",
    "/admin/specifications/1/choices",
    "/admin/prices",
    "/admin/rates",
    "/admin/projects",
    "/admin/projects/3/edit",
    "/admin/pages/new",
    "/admin/redirects",
    "/admin/print",
    "/admin/statistics",
    "/admin/rates/EUR",
    "/admin/rates/EUR?value=52,40&rounding=0",
    "/admin/english",
    "/admin/english/texts/categories?show=all",
    "/admin/quotes/below-list",
    "/admin/prices?scope=all&direction=raise&unit=percent&value=10&rounding=10&preview=1",
    "/admin/yok",
  ],
};

// The public screens with controls for one mode only.
const WITHOUT_JAVASCRIPT = [
  "/",
  "/products",
  "/products?view=list&search=masa",
  "/product/1",
  "/quote",
  "/campaigns/1",
  "/blog/1",
  "/yok",
];

// The other tests end with a check of their last page, which is mostly wide and light.
for (const [area, addresses] of Object.entries({ ...SCREENS, "@no-js": WITHOUT_JAVASCRIPT })) {
  test(`every ${area} screen fits 320 px with awkward content, and is accessible in the dark theme`, async ({
    admin,
    site,
    expectedErrors,
  }) => {
    expectedErrors.push(/status of 404 .*\/yok$/);
    await site.importCsv(
      `Ürün Kodu;Ürün Adı;Fiyat;İndirimli Fiyat\nSND-101;${"Çokuzunbirsözcük".repeat(3)} ${"Uzun Ad ".repeat(9)};1.250.000;1.199.999,90`,
    );
    site.db.exec(`update categories set name = name || '${"Çokuzunbirsözcük".repeat(2)}' where id <= 2`);
    await admin.context().addCookies([{ name: "vitrin_favorites", value: "1.2", url: site.url }]);
    await admin.request.post("/quote/add", { form: { favorites: "all" } });
    await admin.setViewportSize({ width: 320, height: 640 });
    await admin.emulateMedia({ colorScheme: "dark" });

    for (const address of addresses) {
      await admin.goto(address);
      const overflow = await admin.evaluate(() =>
        [document.documentElement, ...document.querySelectorAll("dialog .overflow-y-auto")].map(
          (element) => element.scrollWidth - element.clientWidth,
        ),
      );
      expect(Math.max(...overflow), `sideways scroll on ${address}`).toBe(0);
      await expectAccessible(admin);
    }
  });
}

test("a fault is still found on a page whose shapes have passed before", async ({ page }) => {
  await page.goto("/products");
  await expectAccessible(page);
  await page
    .locator("main li img")
    .last()
    .evaluate((image) => image.removeAttribute("alt"));
  await expect(expectAccessible(page)).rejects.toThrow("image-alt");
  await page.reload();
  await page.locator("h1").evaluate((title) => title.setAttribute("style", "color: #eee"));
  await expect(expectAccessible(page)).rejects.toThrow("color-contrast");
  await page.reload();
});
