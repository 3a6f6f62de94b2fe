import { button, cardNames, dialog, expect, field, link, test, toast } from "../support/e2e";
import { plainPng } from "../support/images";

test("a category is added with an image, renamed, and keeps its old address", async ({
  admin,
  javaScriptEnabled,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 400/);
  await admin.goto("/admin/categories");
  await link(admin, "Kategori Ekle").click();
  await field(admin, "Görsel").setInputFiles({
    name: "a.png",
    mimeType: "image/png",
    buffer: await plainPng(40),
  });
  await button(admin, "Kaydet").click();
  await expect(dialog(admin).getByRole("alert")).toContainText("Kategori adı ve slug alanları zorunludur.");
  await expect(dialog(admin).getByRole("listitem")).toHaveCount(1);

  await field(admin, "Kategori adı").fill("Çay Bahçesi");
  await expect(field(admin, "Slug")).toHaveValue(javaScriptEnabled ? "cay-bahcesi" : "");
  await button(admin, "Kaydet").click();
  await expect(toast(admin)).toContainText("Yeni kategori eklendi.");
  await expect(admin.locator("main li").last()).toContainText(/Çay Bahçesi.*\/cay-bahcesi.*Sıra: 6/);
  await expect(admin.locator("main li").last().locator("img")).toHaveAttribute("width", "200");

  await link(admin, "Düzenle: Çay Bahçesi").click();
  await field(admin, "Slug").fill("Kır Kahvesi");
  await button(admin, "Kaydet").click();
  await expect(toast(admin)).toContainText("Kategori güncellendi.");
  await admin.goto("/category/cay-bahcesi");
  await expect(admin).toHaveURL("/category/kir-kahvesi");
  await expect(admin.getByRole("main")).toContainText("Bu kategoride henüz ürün bulunmuyor.");
});

test("categories are searched and switched off @plain", async ({ admin }) => {
  await admin.goto("/admin/categories");
  await admin.getByRole("searchbox").fill("HAVUZ BASI");
  await admin.keyboard.press("Enter");
  await expect(cardNames(admin)).toHaveText(["Dış Mekân"]);
  await button(admin, "Pasif yap: Dış Mekân").click();
  await expect(admin.getByRole("definition")).toHaveText(["5", "4", "1"]);
  await expect(cardNames(admin)).toHaveText(["Dış Mekân"]);

  await admin.goto("/admin/products/new");
  await expect(field(admin, "Kategori").locator("option")).toHaveCount(5);
  await admin.goto("/categories");
  await expect(admin.locator("body")).not.toContainText("Dış Mekân", { useInnerText: true });
});

test("deleting a category asks where its products go @scripted", async ({ admin, expectedErrors }) => {
  expectedErrors.push(/status of 400/);
  await admin.goto("/admin/categories");
  await link(admin, "Sil: Bar Tabureleri").click();
  await button(admin, "Evet, Sil").click();
  const target = field(admin, "Bu kategoride 4 ürün var. Nereye taşınsın?");
  await expect(target).toHaveAccessibleDescription(/^Ürünlerin taşınacağı kategoriyi seçin\./);
  await target.selectOption("Sandalyeler");
  await button(admin, "Evet, Sil").click();
  await expect(toast(admin)).toContainText("Kategori silindi.");
  await expect(link(admin, "8 ürün")).toBeVisible();
});

test("a finish is added, renamed and deleted @plain", async ({ admin }) => {
  await admin.goto("/admin/finishes");
  await link(admin, "Renk Ekle").click();
  await field(admin, "Renk adı").fill("Lacivert");
  await field(admin, "Renk tonu").fill("#112244");
  await button(admin, "Kaydet").click();
  await expect(admin.locator("main li").last().locator("span[style]")).toHaveCSS(
    "background-color",
    "rgb(17, 34, 68)",
  );

  await link(admin, "Düzenle: Ceviz").click();
  await field(admin, "Renk adı").fill("Koyu Ceviz");
  await button(admin, "Kaydet").click();
  await link(admin, "Sil: Siyah").click();
  await expect(dialog(admin)).toContainText("Bu renk 6 üründen kaldırılacak.");
  await button(admin, "Evet, Sil").click();
  await expect(toast(admin)).toContainText("Renk silindi.");

  await admin.goto("/product/1");
  await expect(admin.locator("main .chip[aria-current]")).toHaveText(["Doğal", "Koyu Ceviz"]);
});
