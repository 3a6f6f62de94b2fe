import { button, expect, PHONE, test, toast } from "../support/e2e";

test("a matrix is pasted into a cell on a phone, undone and pasted again", async ({ admin }) => {
  await admin.setViewportSize(PHONE);
  await admin.goto("/admin/products/2/variants");
  await admin.getByLabel("Seçenek adı").fill("Ölçü");
  await admin.getByLabel("Değerler").fill("70x70, 80x80");
  await button(admin, "Seçenek ekle").click();
  await admin.keyboard.type("Tabla");
  await admin.getByRole("textbox", { name: "Değerler", exact: true }).fill("Compact, Mermer");
  await button(admin, "Ekle").last().click();

  const price = (label: string) => admin.getByLabel(`Fiyat (₺): ${label}`, { exact: true });
  await admin.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await admin.evaluate(() => navigator.clipboard.writeText("5.900\t-\r\n6.800\t18.500,50\r\n"));
  await price("70x70 · Compact").press("ControlOrMeta+V");
  await button(admin, "Geri al").click();
  await expect(price("80x80 · Mermer")).toHaveValue("");
  await admin.keyboard.press("ControlOrMeta+V");
  await admin.keyboard.press("Enter");
  await expect(price("80x80 · Compact")).toBeFocused();
  await button(admin, "Kaydet").click();
  await expect(toast(admin)).toContainText("Ürün güncellendi.");
  await expect(price("80x80 · Mermer")).toHaveValue("18.500,50");
  await expect(admin.getByRole("checkbox", { name: "70x70 · Mermer" })).not.toBeChecked();
});
