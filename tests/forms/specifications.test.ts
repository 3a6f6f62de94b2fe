import { expect, test } from "../support/forms";

test("a new specification is filled in the product form, and compared from the product's page", async ({
  admin,
  page,
}) => {
  await admin.goto("/admin/specifications/new");
  admin.fill("Özellik adı", "Sertifika");
  admin.fill("Tür", "Birden çok seçenek");
  await admin.click("Kaydet");

  await admin.goto("/admin/products/1/edit");
  admin.fill("Sertifika: Başka seçenekler", "FSC, TSE");
  admin.fill("Koli Adedi", "iki");
  await admin.click("Kaydet");
  expect(admin.description("Koli Adedi")).toContain("sayı olarak okunamadı");
  admin.fill("Koli Adedi", "2");
  await admin.click("Kaydet");

  await page.goto("/product/1");
  await page.click("Başka ürünlerle karşılaştır");
  await page.click(/^Ekle: Sazlık/);
  expect(page.source).toContain('content="noindex"');
  expect(page.texts("tbody tr")).toContainEqual(expect.stringMatching(/^Sertifika Farklı\s*FSC\s*TSE/));
  expect(page.texts("tbody th")).toContain("Koli Adedi");
  await page.click(/^Çıkar: Kavis/);
  expect(page.texts("thead th + th")).toEqual(["Sazlık Çubuklu Sandalye"]);
});
