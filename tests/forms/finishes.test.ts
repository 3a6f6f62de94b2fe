import { readFileSync } from "node:fs";
import { expect, test } from "../support/forms";

const TEXTURE = {
  name: "kumas-kum.webp",
  mimeType: "image/webp",
  buffer: readFileSync("database/sample/photos/kumas-kum.webp"),
};

test("fabrics are added from names and photos, renamed as a group and given to a category", async ({
  admin,
}) => {
  await admin.goto("/admin/finishes/new");
  await admin.click("Birden çok renk ekle");
  admin.fill("Grup", "Deri: Dana");
  admin.fill("Renk adları", "Konyak\nSiyah");
  admin.attach("Malzeme fotoğrafları", TEXTURE);
  await admin.click("Kaydet");
  expect(admin.description("Grup")).toContain("kullanılamaz");
  expect(admin.field("Renk adı (1)").value).toBe("kumas-kum");
  admin.fill("Grup", "Deri");
  admin.fill("Renk adı (1)", "Süet");
  await admin.click("Kaydet");
  expect(admin.toast()).toContain("3 renk eklendi.");

  await admin.click("Grubun adını değiştir: Deri");
  admin.fill("Grup", "Oturak");
  await admin.click("Kaydet");
  expect(admin.texts("main section:last-of-type :is(h2, h3)")).toEqual(["Oturak", "Konyak", "Siyah", "Süet"]);
  expect(admin.all("main section:last-of-type img")).toHaveLength(1);

  await admin.click("Ürünlere uygula: Oturak");
  admin.check("Bar Tabureleri (4)");
  await admin.click("Uygula");
  expect(admin.toast()).toContain("Renkler 4 ürüne eklendi.");

  await admin.goto("/admin/products?search=TBR-401");
  admin.check(/Tünek/);
  await admin.inside("main").click("Renkler");
  admin.fill("İşlem", "Renkleri ürünlerden kaldır");
  admin.check("Oturak (3)");
  await admin.click("Uygula");
  expect(admin.toast()).toContain("Renkler 1 üründen kaldırıldı.");
});

test("a selection that holds all of a class's fabrics cannot be deleted", async ({ admin }) => {
  await admin.goto("/admin/finishes");
  admin.check(/Kumaş: Zümrüt Kadife/);
  admin.check(/Kumaş: Gece Kadife/);
  await admin.click("Sil");
  expect(admin.text()).toContain("Sedef Döşemeli Sandalye (SND-103): C (Kadife)");
  expect(admin.has("Evet, Sil")).toBe(false);
});

test("an owner with five plain colours sees no groups or selections", async ({ admin, site }) => {
  site.db.exec(`delete from finishes where groupName != '' or id > 6;
    insert into activity (at, source, action, label) values (0, 'command', 'finishes.deleted', '')`);
  await admin.goto("/admin/finishes");
  expect(admin.all("main li")).toHaveLength(5);
  expect(admin.all("main :is(input, select)")).toEqual([]);
  await admin.click("Renk Ekle");
  expect(() => admin.field("Grup")).toThrow("Grup");
  await admin.goto("/admin/products");
  expect(admin.all("button[name=finishes]")).toEqual([]);
});
