import { button, dialog, expect, field, link, test, toast } from "../support/e2e";
import { plainPng } from "../support/images";

test("the about page shows a new heading, and a new team member where they were moved @plain", async ({
  admin,
}) => {
  await admin.goto("/admin/about/texts");
  await field(admin, "Başlık").fill("Ustadan çırağa");
  await button(admin, "Kaydet").click();
  await link(admin, "Kişi Ekle").click();
  await field(admin, "Ad soyad").fill("Döşeme Ustası");
  await field(admin, "Görsel").setInputFiles({
    name: "a.png",
    mimeType: "image/png",
    buffer: await plainPng(40),
  });
  await expect(dialog(admin).getByRole("progressbar")).toHaveCount(0);
  await button(admin, "Kaydet").click();
  await button(admin, "Yukarı taşı: Döşeme Ustası").click();
  await expect(toast(admin)).toContainText("Sıralama güncellendi.");

  await admin.goto("/about");
  await expect(admin.getByRole("heading", { level: 1 })).toHaveText("Ustadan çırağa");
  await expect(admin.getByRole("main").getByRole("img", { name: /kadife sedir/ })).toBeVisible();
  const member = admin.locator("section", { hasText: "Ekibimiz" }).getByRole("listitem").nth(2);
  await expect(member).toHaveText("Döşeme Ustası");
  await expect(member.locator("img")).toHaveCount(1);
});

test("questions open one at a time, and are narrowed by chips and a search", async ({ page }) => {
  await page.goto("/faq");
  await page.getByText("Ürünlerin garanti süresi ne kadar?").click();
  await page.getByText("Aldığım ürünü iade edebilir miyim?").click();
  await expect(page.locator("main details[open]")).toHaveText([/14 gün/]);

  await link(page, "Sipariş ve Teslimat").click();
  await expect(page.locator("main summary")).toHaveCount(2);
  await page.getByPlaceholder("Soru ara...").fill("UCRET");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL("/faq?search=UCRET&category=siparis-ve-teslimat");
  await expect(page.locator("main summary")).toHaveText(["Kargo ücreti ödeyecek miyim?"]);
  await expect(page.locator("meta[name=robots]")).toHaveAttribute("content", "noindex");
  await link(page, "Genel").click();
  await expect(page.getByRole("main")).toContainText("Aradığınız soru bulunamadı");
  await expect(link(page, "WhatsApp'tan Yazın")).toHaveAttribute("href", "https://wa.me/905320000000");
});

test("a question in a new category reaches the page and its structured data @plain", async ({ admin }) => {
  await admin.goto("/admin/faq/categories/new");
  await field(admin, "Kategori adı").fill("Bakım");
  await button(admin, "Kaydet").click();
  await link(admin, "Soru Ekle").click();
  await field(admin, "Soru").fill("Tik yağlanır mı?");
  await field(admin, "Yanıt").fill("Yılda **bir** kez.");
  await field(admin, "Kategori").selectOption("Bakım");
  await button(admin, "Kaydet").click();
  await expect(toast(admin)).toContainText("Yeni soru eklendi.");

  await admin.goto("/faq?category=bakim");
  await expect(admin.locator("main summary")).toHaveText(["Tik yağlanır mı?"]);
  const scripts = await admin.locator("script[type='application/ld+json']").allTextContents();
  expect(scripts.map((text) => JSON.parse(text)).find((data) => data["@type"] === "FAQPage")).toMatchObject({
    mainEntity: [{ name: "Tik yağlanır mı?", acceptedAnswer: { text: "Yılda bir kez." } }],
  });
});

test("the privacy text survives a refused save and then replaces the built-in one @plain", async ({
  admin,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 400/);
  await admin.goto("/admin/privacy");
  const title = admin.getByLabel("Sayfa başlığı");
  await admin.getByLabel("Metin", { exact: true }).fill("## Veri sorumlusu\n\nÖrnek Mobilya");
  await title.fill("");
  await button(admin, "Kaydet").click();
  await expect(title).toHaveAccessibleDescription("Bu alan zorunludur.");
  await title.fill("Aydınlatma Metni");
  await button(admin, "Kaydet").click();
  await expect(toast(admin)).toContainText("Gizlilik metinleri güncellendi.");

  await admin.goto("/privacy");
  await expect(admin.getByRole("main").getByRole("heading")).toHaveText([
    "Aydınlatma Metni",
    "Veri sorumlusu",
  ]);
  await expect(admin.getByRole("main")).toContainText("Son güncelleme:");
});
