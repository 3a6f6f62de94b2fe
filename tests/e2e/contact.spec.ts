import { button, expect, link, PHONE, test, toast } from "../support/e2e";

test("the map waits for a click", async ({ page, expectedErrors }) => {
  // The map's host is answered here, so nothing leaves the browser.
  const mapRequests: string[] = [];
  await page.context().route("https://www.google.com/**", (route) => {
    mapRequests.push(route.request().url());
    return route.fulfill({ contentType: "text/html", body: "<title>Harita</title>" });
  });
  expectedErrors.push(/^Another host: https:\/\/www\.google\.com\/maps\?/);

  await page.goto("/contact");
  expect(mapRequests).toEqual([]);
  await link(page, "Haritayı Göster").click();
  await expect(page.getByTitle("Konumumuzu gösteren harita")).toBeVisible();
  await expect.poll(() => mapRequests.length).toBe(1);
  await page.goto("/contact");
});

test("a whole-page form keeps the focus, and can be saved again at once on a phone", async ({
  admin,
  site,
}) => {
  const stored = () =>
    site.db.prepare("select value ->> 'phone' from settings where name = 'contact'").pluck().get();
  await admin.setViewportSize(PHONE);
  await admin.goto("/admin/contact");
  await admin.getByLabel("Telefon").fill("0216 000 00 01");
  await admin.keyboard.press("Enter");
  await expect(toast(admin)).toBeVisible();
  await expect(admin.getByLabel("Telefon")).toBeFocused();
  expect((await toast(admin).boundingBox())!.y).toBeLessThan(PHONE.height / 2);

  await admin.getByLabel("Telefon").fill("0216 000 00 02");
  await button(admin, "Kaydet").click();
  await expect.poll(stored).toBe("0216 000 00 02");
});

test("the chat covers nothing on a phone @no-js", async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const chat = page.getByRole("complementary", { name: "WhatsApp sohbeti" });
  const footer = page.getByRole("contentinfo");
  await page.goto("/product/hale-mermer-masa");
  await expect(chat).not.toBeInViewport();
  await footer.scrollIntoViewIfNeeded();
  const { y, height } = (await chat.boundingBox())!;
  expect(y + height).toBeLessThan((await footer.boundingBox())!.y);
  await page.evaluate(() => scrollTo(0, 0));
  await chat.locator("summary").press("Enter");
  const message = new URL((await link(chat, "Sohbeti Başlat").getAttribute("href"))!).searchParams.get(
    "text",
  );
  expect(message).toContain("Hale Mermer Masa");
  expect(message).toContain(`${site.url}/product/hale-mermer-masa`);
});
