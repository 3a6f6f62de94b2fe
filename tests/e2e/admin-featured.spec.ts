import { button, cardNames, dialog, drag, expect, link, test, toast } from "../support/e2e";

test("the star features a product, up to the limit @plain", async ({ admin }) => {
  await admin.goto("/admin/products");
  await button(admin, "Öne çıkar: Oluk Sedir").click();
  await expect(toast(admin)).toHaveText("Limit AşıldıMaksimum 8 ürün öne çıkarılabilir.");
  await button(admin, "Öne çıkanlardan kaldır: Kuytu Berjer").click();
  await expect(toast(admin)).toContainText("Ürün öne çıkanlardan kaldırıldı.");
  await button(admin, "Öne çıkar: Oluk Sedir").click();
  await expect(toast(admin)).toContainText("Ürün öne çıkanlara eklendi.");

  await admin.goto("/");
  await expect(admin.locator("main li[id^=urun]").getByRole("heading").last()).toHaveText("Oluk Sedir");
  await expect(link(admin, "Kuytu Berjer")).toHaveCount(0);
});

test("the order on the home page follows the buttons, and a drag", async ({ admin, javaScriptEnabled }) => {
  await admin.goto("/admin/featured-products");
  await expect(button(admin, "Yukarı taşı: Kavis Bistro Sandalye")).toBeDisabled();
  await button(admin, "Aşağı taşı: Kavis Bistro Sandalye").click();
  await expect(toast(admin)).toContainText("Ürün sıralaması güncellendi.");
  let order = ["Hale Mermer Masa", "Kavis Bistro Sandalye", "Sedef Döşemeli Sandalye"];
  if (javaScriptEnabled) {
    const rows = admin.locator("main li");
    await Promise.all([
      admin.waitForResponse((response) => response.request().method() === "POST"),
      drag(admin, rows.nth(2), rows.first()),
    ]);
    order = [order[2]!, order[0]!, order[1]!];
  }
  await admin.goto("/");
  expect((await cardNames(admin).allTextContents()).slice(5, 8)).toEqual(order);
});

test("several are removed at once, and others chosen in the dialog @scripted", async ({ admin }) => {
  await admin.goto("/admin/featured-products");
  await link(admin, "Yönet").click();
  await expect(dialog(admin)).toContainText("Limit doldu.");
  await expect(button(admin, "Öne çıkar: Oluk Sedir")).toBeDisabled();
  await link(admin, "Kapat").first().click();

  await admin.getByLabel("Seç: Kuytu Berjer").check();
  await admin.getByLabel("Seç: Gölge Şemsiye").check();
  await admin.getByRole("button", { name: /Seçilenleri Kaldır/ }).click();
  await expect(admin.getByRole("definition")).toHaveText(["62 boş yer", "20katalogda", "%756 / 8"]);

  await link(admin, "Yönet").click();
  await dialog(admin).getByRole("searchbox").fill("sedir");
  await admin.keyboard.press("Enter");
  await expect(dialog(admin).getByRole("listitem")).toHaveCount(1);
  await button(admin, "Öne çıkar: Oluk Sedir").click();
  await expect(toast(admin)).toContainText("Ürün öne çıkanlara eklendi.");
  await expect(dialog(admin)).toContainText("7 / 8");
  await link(admin, "Kapat").first().click();

  await admin.getByLabel("Tümünü seç").check();
  await admin.getByRole("button", { name: /Seçilenleri Kaldır/ }).click();
  await expect(admin.getByRole("main")).toContainText("Henüz öne çıkan ürün eklenmemiş.");
});
