import { button, dialog, expect, field, link, test, toast } from "../support/e2e";

test("the second of two editors is told, keeps what they typed, and undoes nothing", async ({
  admin,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 409/);
  const stored = () => site.db.prepare("select name, stock from products where id = 1").get();
  await admin.goto("/admin/products/1/edit");
  await field(admin, "Ürün adı").fill("Yeni Ad");

  const first = await admin.context().newPage();
  await first.goto("/admin/products/1/edit");
  await field(first, "Stok").fill("7");
  await button(first, "Kaydet").click();
  await expect(toast(first)).toContainText("Ürün güncellendi.");
  await first.close();

  await button(admin, "Kaydet").click();
  await expect(dialog(admin).getByRole("alert")).toContainText(
    /başka biri tarafından değiştirildi.*güncel değerleriyle yenilendi: Stok\.$/,
  );
  await expect(field(admin, "Ürün adı")).toHaveValue("Yeni Ad");
  await expect(field(admin, "Stok")).toHaveValue("7");
  expect(stored()).toEqual({ name: "Kavis Bistro Sandalye", stock: 7 });

  await button(admin, "Kaydet").click();
  await expect(toast(admin)).toContainText("Ürün güncellendi.");
  expect(stored()).toEqual({ name: "Yeni Ad", stock: 7 });
});

test("live updates refresh the list, and leave an edited form's values and focus alone", async ({
  admin,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 409/);
  await admin.goto("/admin/products/1/edit");
  await expect(admin.getByText("Bağlı", { exact: true })).toBeAttached();
  await site.importCsv("Ürün Kodu;Ürün Adı\nSND-102;Canlı Ad");
  await expect(admin.locator("tbody")).toContainText("Canlı Ad");
  await field(admin, "Ürün adı").fill("Yazıyorum");
  // Hears what the page hears, since tabs pass the stream's events on.
  const heard = admin.evaluate(
    () =>
      new Promise((resolve) =>
        new BroadcastChannel("/admin/events").addEventListener("message", () => resolve(true)),
      ),
  );

  await site.importCsv("Ürün Kodu;Ürün Adı;Stok\nSND-101;Başkasının Adı;7");
  await heard;
  await expect(field(admin, "Ürün adı")).toBeFocused();
  await expect(field(admin, "Ürün adı")).toHaveValue("Yazıyorum");
  await expect(field(admin, "Stok")).toHaveValue("140");

  await button(admin, "Kaydet").click();
  await expect(dialog(admin).getByRole("alert")).toContainText(
    "siz de değiştirdiniz; kaydederseniz sizin yazdığınız geçerli olur: Ürün adı.",
  );
  await link(admin, "İptal").click();
  await expect(admin.locator("tbody")).toContainText("Başkasının Adı");
});

test("eight tabs all load and stay live", async ({ admin, site }) => {
  await admin.goto("/admin/finishes");
  const tabs = [admin];
  while (tabs.length < 8) {
    const tab = await admin.context().newPage();
    await tab.goto("/admin/finishes");
    await expect(tab.getByText("Bağlı", { exact: true })).toBeVisible();
    tabs.push(tab);
  }
  await site.importCsv("Ürün Kodu;Renkler\nSND-101;Lacivert");
  for (const tab of tabs) await expect(link(tab, "Düzenle: Lacivert")).toBeVisible();

  // The last tab holds the stream, so leaving it must hand the stream on.
  await tabs.pop()!.goto("/");
  await site.importCsv("Ürün Kodu;Renkler\nSND-101;Füme");
  for (const tab of tabs) await expect(link(tab, "Düzenle: Füme")).toBeVisible();
});
