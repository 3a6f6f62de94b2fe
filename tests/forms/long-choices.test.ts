import { expect, test } from "../support/forms";

test("a category and a finish are found in long lists, and what is out of sight stays chosen", async ({
  admin,
  site,
}) => {
  const rows = Array.from(
    { length: 110 },
    (_, nth) => `U-${nth};Puf ${nth};Puflar > Tip ${nth};100;Kumaş: K${nth}`,
  );
  await site.importCsv(["Ürün Kodu;Ürün Adı;Kategori;Fiyat;Renkler", ...rows].join("\n"));
  await admin.goto("/admin/products/1");
  const before = admin.texts("dialog dd");
  await admin.goto("/admin/products/1/edit");
  expect(admin.all("dialog [name=finishes]").length).toBeLessThan(10);

  admin.one("dialog [name=category_id_search]").setAttribute("value", "puflar 107");
  admin.one("dialog [name=finishes_search]").setAttribute("value", "k109");
  admin.one("dialog fieldset details").setAttribute("open", "");
  await admin.click("Ara");
  admin.check(/Puflar >\s*Tip 107/);
  admin.check(/Kumaş:\s*K109/);
  await admin.click("Kaydet");

  await admin.goto("/admin/products/1");
  const after = admin.texts("dialog dd");
  expect(after).toContain("Puflar > Tip 107");
  expect(after.join()).toContain("K109");
  expect(after).toEqual(expect.arrayContaining(before.filter((text) => text.includes("Ceviz"))));
  expect(before.join()).toContain("Ceviz");
});
