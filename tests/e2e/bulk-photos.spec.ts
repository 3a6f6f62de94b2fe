import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { button, expect, link, test } from "../support/e2e";
import { damagedHeic, plainPng } from "../support/images";

const file = (name: string, buffer: Buffer) => ({ name, mimeType: "image/png", buffer });

test("an upload that failed is tried again, and its photos attach by name", async ({
  admin,
  site,
  expectedErrors,
}) => {
  await site.importCsv(
    "Kod;Ad;Kategori;Fiyat\nYN-1;Zeytin Masa;Masalar;100\nYN-2;Zeytin Sehpa;Masalar;200\n",
  );
  await admin.goto("/admin/photos");
  expectedErrors.push(/ERR_FAILED/);
  await admin.route("**/admin/photos/upload", (route) => route.abort(), { times: 1 });
  await admin
    .getByLabel("Fotoğraflar", { exact: true })
    .setInputFiles([
      file("yn-1_2.PNG", await plainPng(1)),
      file("Zeytin Masa.png", await plainPng(2)),
      file("Çekim 0042.png".normalize("NFD"), await plainPng(3)),
      file("YN-2.heic", damagedHeic()),
    ]);
  await button(admin, "Yüklenemeyenleri Yeniden Dene").click();
  const results = admin.getByRole("region", { name: "Yükleme sonucu" });
  await expect(results).toContainText(
    "2 fotoğraf eklendi · 1 fotoğraf bekleyenlere alındı · 1 dosya yüklenemedi",
  );
  await expect(results.getByRole("listitem").first()).toContainText(/YN-2\.heic.*Görsel açılamadı/);
  await expect(link(admin, "Ürün Seç: Çekim 0042.png")).toBeVisible();
});

test("a dropped folder uploads the photos in it, at any depth", async ({ admin, site }, testInfo) => {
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
