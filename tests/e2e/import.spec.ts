import { expectAccessible } from "../support/accessibility";
import { button, expect, link, PHONE, test } from "../support/e2e";

const SHEET = [
  "Ürün Kodu;Ürün Adı;Kategori;Tutar;Raf",
  "YENI-1;Deneme Sehpası;Sehpalar;1.100;A",
  "YENI-2;Deneme Pufu;Sehpalar;sorunuz;B",
].join("\n");
// Each step starts a process, and may go by way of the progress page.
const PATIENT = { timeout: 20_000 };

test("a price list is uploaded, corrected, previewed and applied on a phone", async ({ admin }) => {
  await admin.setViewportSize(PHONE);
  await admin.goto("/admin/import");
  const file = { name: "fiyat listesi.csv", mimeType: "text/csv", buffer: Buffer.from(SHEET) };
  await admin.getByLabel("Excel veya CSV dosyası", { exact: true }).setInputFiles(file);
  await button(admin, "Yükle ve Önizle").click();
  await expect(admin.getByText("Aktarılmayan sütunlar (2): Tutar, Raf")).toBeVisible(PATIENT);

  await admin.getByLabel("Tutar", { exact: true }).selectOption("Fiyat");
  await admin.getByLabel("KDV dahil", { exact: true }).check();
  await button(admin, "Önizlemeyi Güncelle").click();
  await expect(admin.getByRole("definition")).toHaveText(["1", "0", "0", "1"], PATIENT);
  await expect(admin.getByRole("list", { name: "Hatalı satır" })).toContainText(/Satır 3.*Fiyat.*sorunuz/);
  await expectAccessible(admin);

  await admin.getByLabel("1 hatalı satırı atla", { exact: true }).check();
  await button(admin, "1 Ürünü Aktar").click();
  await expect(admin.getByText("Aktarım tamamlandı.")).toBeVisible(PATIENT);
  await admin.getByRole("link", { name: "Eklendi" }).click();
  await expect(admin.getByRole("list", { name: "Eklendi" })).toContainText(/Deneme Sehpası.*1\.000/);
  await expect(link(admin, "Geri Al...")).toHaveAttribute("href", /^\/admin\/batches\/\d+$/);
});
