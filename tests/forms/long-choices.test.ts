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
  const before = admin.texts("dd");
  await admin.goto("/admin/products/1/edit");
  expect(admin.source.match(/ name="finishes"/g)!.length).toBeLessThan(10);

  const list = (name: string) => admin.one(`details:has([name=${name}_search])`);
  for (const [name, text] of Object.entries({ category_id: "puflar 107", finishes: "k109" })) {
    list(name).setAttribute("open", "");
    admin.one(`[name=${name}_search]`).setAttribute("value", text);
  }
  await admin.within(/^Kategori/).click("Ara");
  admin.check(/Puflar >\s*Tip 107/);
  admin.check(/Kumaş:\s*K109/);
  await admin.click("Kaydet");

  await admin.goto("/admin/products/1");
  const after = admin.texts("dd");
  expect(after).toContain("Puflar > Tip 107");
  expect(after.join()).toContain("K109");
  expect(after).toEqual(expect.arrayContaining(before.filter((text) => text.includes("Ceviz"))));
  expect(before.join()).toContain("Ceviz");
});
