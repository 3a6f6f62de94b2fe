import { readFileSync } from "node:fs";
import type { Page } from "playwright/test";
import { button, expect, field, link, PHONE, test, toast } from "../support/e2e";

const TITLES = [
  "Misafiriniz kalkmak istemesin",
  "Yoğun servise göre üretildi",
  "Terasınız dört mevsime hazır",
];
const slider = (page: Page) => page.getByRole("region", { name: "Vitrin görselleri" });
const shownSlide = (page: Page) => slider(page).locator("div:not([inert]) > div > div > h2");

test("the slider advances every 5 s, waits under the pointer and after a dot, and can be paused", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await page.goto("/");
  await button(slider(page), "Durdur").focus();
  await page.keyboard.press("Enter");
  await page.clock.pauseAt(Date.now() + 600_000);
  const expectAfter = async (ms: number, index: number) => {
    await page.clock.runFor(ms);
    await expect(shownSlide(page)).toHaveText(TITLES[index]!);
  };
  const press = async (name: string, key = "Enter") => button(slider(page), name).press(key);

  await press("1. görsel");
  await expectAfter(20_000, 0);
  await press("Oynat");
  await press("3. görsel");
  await expectAfter(7900, 2);
  await expectAfter(200, 0);
  await expectAfter(4700, 0);
  await expectAfter(400, 1);

  await page.mouse.move(700, 400);
  await expectAfter(20_000, 1);
  await press("Önceki görsel", "ArrowRight");
  await expectAfter(0, 2);
  await slider(page).dispatchEvent("touchstart", {
    touches: [{ identifier: 0, clientX: 300, clientY: 300 }],
  });
  await slider(page).dispatchEvent("touchend", {
    changedTouches: [{ identifier: 0, clientX: 100, clientY: 300 }],
  });
  await expectAfter(0, 0);
  await page.clock.resume();
  await page.goto("/favorites");
});

test("the longest slide keeps the slider within 70% of a small laptop's screen", async ({ page, site }) => {
  const texts = [
    "Koleksiyonlarımızı keşfedin ".repeat(3).slice(0, 80),
    "Uzun bir açıklama ".repeat(8).slice(0, 140),
  ];
  site.db.prepare("update heroSlides set title = ?, description = ? where id = 1").run(...texts);
  await page.setViewportSize({ width: 1366, height: 700 });
  await page.goto("/");
  expect((await slider(page).boundingBox())!.height).toBeLessThanOrEqual(490);
});

test("an open home page follows its editor's sections", async ({ admin, site }) => {
  site.db.exec("update heroSlides set active = 0");
  await admin.goto("/admin/homepage");
  const home = await admin.context().newPage();
  await home.goto("/");
  await button(admin, "Gizle: Kategoriler").click();
  await expect(toast(admin)).toContainText("Bölüm görünürlüğü güncellendi");
  await expect(admin.locator("form[aria-busy=true]")).toHaveCount(0);
  await button(admin, "Aşağı taşı: Öne Çıkan Ürünler").click();
  await expect(toast(admin)).toContainText("Bölüm sırası güncellendi");

  const headings = home.getByRole("main").getByRole("heading", { level: 2 });
  await expect(headings.first()).toBeVisible();
  await expect(headings.filter({ hasText: "Kategoriler" })).toHaveCount(0);
  await expect(headings.nth(1)).not.toHaveText("Öne çıkan ürünler");
});

test("a video banner is uploaded, shows beside the content on wide screens, and is never fetched on phones", async ({
  admin,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 400/);
  await admin.goto("/admin/video-banners/new");
  const buffer = Buffer.concat([readFileSync("database/sample/videos/teras-turu.webm"), Buffer.alloc(1)]);
  await field(admin, "Video").setInputFiles({ name: "TUR.WEBM", mimeType: "video/webm", buffer });
  await button(admin, "Kaydet").click();
  await expect(field(admin, "Başlık")).toHaveAccessibleDescription("Başlık zorunludur.");
  await field(admin, "Başlık").fill("Atölye turu");
  await button(admin, "Kaydet").click();
  await button(admin, "Aktif yap: Örnek teras turu").click();
  await expect(toast(admin)).toContainText("aktif yapıldı");

  await admin.goto("/");
  await expect(admin.locator("figcaption")).toHaveText(["Atölye turu", "Örnek teras turu"]);
  const banner = (await admin.getByRole("figure").first().boundingBox())!;
  expect(banner.x + banner.width).toBeLessThan(
    (await admin.getByRole("heading", { name: "Kategoriler" }).first().boundingBox())!.x,
  );

  const phone = await admin.context().newPage();
  const fetched: string[] = [];
  phone.on("request", (request) => fetched.push(request.url()));
  await phone.setViewportSize(PHONE);
  await phone.goto(site.url);
  await link(phone.getByRole("main"), "Tüm ürünler").click();
  await expect(phone).toHaveURL("/products");
  expect(fetched.filter((url) => url.includes("/video."))).toEqual([]);
});
