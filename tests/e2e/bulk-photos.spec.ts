import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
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

test("a dropped folder uploads the photos in it, at any depth @js", async ({ admin, site }, testInfo) => {
  await site.importCsv("Kod;Ad;Kategori;Fiyat\nYN-1;Zeytin Masa;Masalar;100\n");
  const folder = testInfo.outputPath("Çekim");
  mkdirSync(path.join(folder, "masalar/boş"), { recursive: true });
  // More entries than one reading of a folder gives.
  for (let index = 0; index < 150; index++) writeFileSync(path.join(folder, `not-${index}.txt`), "not");
  writeFileSync(path.join(folder, "._YN-1.png"), "macOS");
  writeFileSync(path.join(folder, "YN-1.png"), await plainPng(1));
  writeFileSync(path.join(folder, "masalar/YN-1_2.PNG"), await plainPng(2));

  await admin.goto("/admin/photos");
  const browser = await admin.context().newCDPSession(admin);
  const drop = async (dropped: string) => {
    const { x, y } = (await admin.getByLabel("Fotoğraflar", { exact: true }).boundingBox())!;
    const data = { items: [], files: [dropped], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"] as const)
      await browser.send("Input.dispatchDragEvent", { type, x: x + 20, y: y + 20, data });
  };
  await drop(path.join(folder, "masalar/boş"));
  await expect(admin.getByText("Bu klasörde görsel bulunamadı.")).toBeVisible();

  await drop(folder);
  const results = admin.getByRole("region", { name: "Yükleme sonucu" });
  await expect(results).toContainText("2 fotoğraf eklendi");
  await expect(results.getByRole("listitem")).toHaveCount(2);
  await expect(admin.getByText("Bu klasörde görsel bulunamadı.")).toHaveCount(0);
});
