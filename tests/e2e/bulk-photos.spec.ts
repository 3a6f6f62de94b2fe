import { readFileSync } from "node:fs";
import { button, dialog, expect, link, test, toast } from "../support/e2e";
import { heicBytes, plainPng } from "../support/images";

const file = (name: string, buffer: Buffer) => ({ name, mimeType: "image/png", buffer });

test("photos attach by name or by hand, and their products are then changed and exported together", async ({
  admin,
  site,
  javaScriptEnabled,
  expectedErrors,
}) => {
  await site.importCsv(
    "Kod;Ad;Kategori;Fiyat\nYN-1;Zeytin Masa;Masalar;100\nYN-2;Zeytin Sehpa;Masalar;200\n",
  );
  await admin.goto("/admin/photos");
  if (javaScriptEnabled) {
    expectedErrors.push(/ERR_FAILED/);
    await admin.route("**/admin/photos/upload", (route) => route.abort(), { times: 1 });
  }
  await admin
    .getByLabel("Fotoğraflar", { exact: true })
    .setInputFiles([
      file("yn-1_2.PNG", await plainPng(1)),
      file("Zeytin Masa.png", await plainPng(2)),
      file("Çekim 0042.png".normalize("NFD"), await plainPng(3)),
      file("YN-2.heic", heicBytes()),
    ]);
  await button(admin, javaScriptEnabled ? "Yüklenemeyenleri Yeniden Dene" : "Yükle").click();
  const results = admin.getByRole("region", { name: "Yükleme sonucu" });
  await expect(results).toContainText(
    "2 fotoğraf eklendi · 1 fotoğraf bekleyenlere alındı · 1 dosya yüklenemedi",
  );
  await expect(results.getByRole("listitem").first()).toContainText(/YN-2\.heic.*HEIC biçiminde/);

  await link(admin, "Ürün Seç: Çekim 0042.png").click();
  await dialog(admin).getByRole("searchbox").fill("zeytin");
  await dialog(admin).getByRole("searchbox").press("Enter");
  await expect(dialog(admin)).toContainText("YN-1 · 2 / 5 fotoğraf");
  await button(admin, "Ekle: Zeytin Sehpa (YN-2)").click();
  await expect(toast(admin)).toContainText("“Zeytin Sehpa” ürününe eklendi.");
  await expect(admin.getByText("Bekleyen fotoğraf yok")).toBeVisible();

  await admin.goto("/admin/products?search=YN");
  await admin.getByLabel("Tümünü seç").check();
  await button(admin, "Pasif yap").click();
  await expect(toast(admin)).toContainText("2 ürün pasif yapıldı.");
  await admin.getByLabel("Diğer işlemler").click();
  const [download] = await Promise.all([admin.waitForEvent("download"), link(admin, "CSV").click()]);
  expect(
    readFileSync(await download.path(), "utf8")
      .trim()
      .split("\r\n"),
  ).toHaveLength(3);

  await admin.getByLabel("Tümünü seç").check();
  await button(admin, "Sil").click();
  await button(dialog(admin), "Evet, Sil").click();
  await expect(toast(admin)).toContainText("2 ürün silindi.");
});
