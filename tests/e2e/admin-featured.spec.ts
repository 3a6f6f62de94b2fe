import { button, cardNames, drag, expect, test, toast } from "../support/e2e";

test("the order on the home page follows the buttons, and a drag", async ({ admin }) => {
  await admin.goto("/admin/featured-products");
  await expect(button(admin, "Yukarı taşı: Kavis Bistro Sandalye")).toBeDisabled();
  await button(admin, "Aşağı taşı: Kavis Bistro Sandalye").click();
  await expect(toast(admin)).toContainText("Ürün sıralaması güncellendi.");

  const rows = admin.locator("main li");
  await Promise.all([
    admin.waitForResponse((response) => response.request().method() === "POST"),
    drag(admin, rows.nth(2), rows.first()),
  ]);
  await admin.goto("/");
  expect((await cardNames(admin).allTextContents()).slice(5, 8)).toEqual([
    "Sedef Döşemeli Sandalye",
    "Hale Mermer Masa",
    "Kavis Bistro Sandalye",
  ]);
});
