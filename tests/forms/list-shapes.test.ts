import { expect, test } from "../support/forms";
import { workbook } from "../support/workbook";

test("a maker's matrix is proposed, corrected and remembered for next season", async ({ admin }) => {
  async function upload(price: string) {
    const sheet = `Ürün Adı;Kategori;Ölçü;Werzalit;Mermer;Özel\nDeneme Masası;Masalar;70x70;${price};9.000;12.000\n;;80x80;4.500;-;`;
    await admin.goto("/admin/import");
    admin.attach("Excel veya CSV dosyası", {
      name: "liste.csv",
      mimeType: "text/csv",
      buffer: Buffer.from(sheet),
    });
    await admin.click("Yükle ve Önizle");
  }
  await upload("3.900");
  expect(admin.text()).toContain("Her biri ayrı bir fiyat olan sütunlar: Werzalit, Mermer, Özel.");

  admin.fill("Özel", "Aktarılmasın");
  admin.fill("Fiyat sütunlarının ortak adı", "Yüzey");
  await admin.click("1 Ürünü Aktar");
  expect(admin.text()).toContain("Seçimleriniz değiştiği için önizleme yenilendi");
  await admin.click("1 Ürünü Aktar");
  expect(admin.text()).toContain("Aktarım tamamlandı.");

  await upload("4.100");
  expect(admin.field("Fiyat sütunlarının ortak adı").value).toBe("Yüzey");
  expect(admin.text("ul[aria-label=Güncellenecek]")).toMatch(/70x70 \/ Werzalit.*3\.900.*4\.100$/);

  admin.check("Hayır, her satır bir ürün");
  await admin.click("Seçimi Önizle");
  expect(admin.text()).toContain("diğer fiyatlar aktarılmaz");
  admin.check("Evet, varyant olsun");
  await admin.click("Seçimi Önizle");
  await admin.click("1 Ürünü Aktar");
  expect(admin.text()).toContain("Aktarım tamamlandı.");
});

test("a workbook with a sheet for each kind goes in from one upload, into categories of those names", async ({
  admin,
  site,
}) => {
  const titles = ["Ürün Kodu", "Ürün Adı", "Fiyat"];
  const buffer = workbook(
    {
      name: "Komodinler",
      rows: [titles, ["KM-1", "Efes Komodin", "900"], ["SND-101", "Kavis Bistro Sandalye", "4200"]],
    },
    { name: "Aynalar", rows: [titles, ["AY-1", "Boy Aynası", "700"]] },
  );
  await admin.goto("/admin/import");
  admin.attach("Excel veya CSV dosyası", { name: "liste.xlsx", mimeType: "application/zip", buffer });
  await admin.click("Yükle ve Önizle");
  for (const sheet of ["Komodinler", "Aynalar"]) {
    if (admin.has("Başka Bir Sayfasını Aktar")) await admin.click("Başka Bir Sayfasını Aktar");
    expect(admin.text()).toContain("Çalışma sayfasını aşağıdan seçip");
    admin.fill("Çalışma sayfası", sheet);
    await admin.click("Önizlemeyi Güncelle");
    await admin.click(/Ürünü Aktar/);
  }
  const categories = site.db.prepare(
    "select categories.name from products join categories on categories.id = categoryId where code in ('SND-101', 'KM-1', 'AY-1') order by products.id",
  );
  expect(categories.pluck().all()).toEqual(["Sandalyeler", "Komodinler", "Aynalar"]);
});
