import { button, dialog, expect, field, link, test, toast } from "../support/e2e";
import { plainPng } from "../support/images";

test("a new category keeps its image through a refusal, and its slug follows its name", async ({
  admin,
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
  await expect(field(admin, "Slug")).toHaveValue("cay-bahcesi");
  await button(admin, "Kaydet").click();
  await expect(toast(admin)).toContainText("Yeni kategori eklendi.");
  await expect(admin.locator("main li").last()).toContainText(/Çay Bahçesi.*\/cay-bahcesi.*Sıra: 6/);
  await expect(admin.locator("main li").last().locator("img")).toHaveAttribute("width", "200");
});
