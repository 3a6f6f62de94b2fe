import { button, cardNames, dialog, expect, field, link, test, toast } from "../support/e2e";

const DAY = 24 * 60 * 60 * 1000;

test("a refused field gets the focus, and with JavaScript products are found by name @both", async ({
  admin,
  javaScriptEnabled,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 400/);
  await admin.goto("/admin/campaigns/new");
  await field(admin, "Başlık").fill("Tabure Şenliği");
  await field(admin, "İndirim oranı (%)").fill("20");
  await field(admin, "Bitiş tarihi").fill("2099-06-01");
  await field(admin, "Seçili ürünler").check();
  const products = field(admin, "Kampanyadaki ürünler");
  await products.fill("YOK-1");
  await button(admin, "Kaydet").click();
  await expect(products).toHaveAccessibleDescription(/Şu kodlarla ürün bulunamadı: YOK-1/);
  await expect(products).toBeFocused();
  await expect(products).toBeInViewport();

  if (!javaScriptEnabled) return;
  await products.fill("");
  await field(admin, "Ürün bul").fill("turna");
  await admin.keyboard.press("Enter");
  await dialog(admin).getByRole("checkbox", { name: "Turna" }).check();
  await expect(products).toHaveValue("TBR-403 — Turna Hazeranlı Bar Taburesi");
  await button(admin, "Kaydet").click();
  await expect(toast(admin)).toContainText("Yeni kampanya eklendi.");
  await expect(admin.getByRole("definition")).toHaveText(["4", "3", "1", "%16"]);
});

test("the countdown ticks whatever the device's date, and the page ends with the campaign", async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 404/);
  await page.clock.install({ time: new Date("2001-01-01") });
  await page.goto("/campaigns/teras-sezonu");
  const timer = page.getByRole("timer");
  await expect(timer).toContainText(/2[34] gün/);
  await page.clock.fastForward(10 * DAY);
  await expect(timer).toContainText(/1[34] gün/);

  site.db.prepare("update campaigns set endsAt = ? where id = 1").run(Date.now());
  site.db.exec(
    "insert into activity (at, source, action, label) values (0, 'command', 'campaigns.updated', '')",
  );
  await page.clock.fastForward(16 * DAY);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Kampanya Bulunamadı");
  await link(page, "Kampanyalara Dön").click();
  await expect(cardNames(page)).toHaveText(["Seçili bar taburelerinde %10 indirim"]);
});
