import sharp from "sharp";
import { expect, test } from "../support/forms";
import { damagedHeic, plainPng, pngUpload } from "../support/images";

const PHOTOS_OF = "select fileId, finishId from productPhotos where productId = ? order by position";

test("photos are ordered, removed and given a finish", async ({ admin, site }) => {
  const [first, , third, fourth] = site.db.prepare(PHOTOS_OF).all(1) as object[];
  await admin.goto("/admin/products/1/edit");
  admin.fill("Stok", "7");
  admin.fill("Görseldeki renk (1)", "Bordo");
  await admin.click("2. görseli kaldır");
  expect(admin.all("li")).toHaveLength(3);
  await admin.click("1. görseli aşağı taşı");
  expect(admin.within("Görseldeki renk (2)").text("option:checked")).toBe("Bordo");
  expect(admin.all("[role=alert]")).toEqual([]);
  expect(site.db.prepare(PHOTOS_OF).all(1)).toHaveLength(4);

  await admin.click("Kaydet");
  expect(admin.toast()).toContain("Ürün güncellendi.");
  const finishId = site.db.prepare("select id from finishes where name = 'Bordo'").pluck().get();
  expect(site.db.prepare(PHOTOS_OF).all(1)).toEqual([third, { ...first, finishId }, fourth]);
  await admin.goto("/product/1?finish=bordo");
  expect(admin.within("Fotoğrafı büyüt").attribute("img", "alt")).toBe("Kavis Bistro Sandalye, Bordo");
  expect(admin.text()).toContain("Stokta 7 adet");
});

test("refused files are named with their reason, and those past the fifth are dropped", async ({
  admin,
  site,
}) => {
  const png = (shade: number) => pngUpload(shade, "Şömine önü #2.png");
  await admin.goto("/admin/products/4/edit");
  admin.attach(
    "Görseller",
    { name: "IMG_1.jpg", mimeType: "image/jpeg", buffer: damagedHeic() },
    { name: "liste.png", mimeType: "image/png", buffer: Buffer.from("fiyat listesi") },
    await png(1),
  );
  await admin.click("Kaydet");
  expect(admin.text()).toMatch(/IMG_1\.jpg: Görsel açılamadı/);
  expect(admin.text()).toContain("liste.png: Sadece görsel dosyaları yükleyebilirsiniz.");
  expect(admin.all("li")).toHaveLength(2);

  admin.attach("Görseller", ...(await Promise.all([2, 3, 4, 5].map(png))));
  await admin.click("Kaydet");
  expect(admin.text()).toContain("Limit Aşıldı: En fazla 5 görsel yükleyebilirsiniz.");
  expect(admin.all("li")).toHaveLength(5);
  expect(site.db.prepare(PHOTOS_OF).all(4)).toHaveLength(1);

  await admin.click("Kaydet");
  expect(admin.toast()).toContain("Ürün güncellendi.");
  expect(site.db.prepare(PHOTOS_OF).all(4)).toHaveLength(5);
});

test("a category image over 5 MB is refused", async ({ admin, site }) => {
  const jpeg = await sharp(await plainPng(9))
    .resize(3000, 1000)
    .jpeg()
    .toBuffer();
  const buffer = Buffer.concat([jpeg, Buffer.alloc(6 * 1024 * 1024)]);
  await admin.goto("/admin/categories/1/edit");
  admin.attach("Görsel", { name: "büyük.jpg", mimeType: "image/jpeg", buffer });
  await admin.click("Kaydet");
  expect(admin.text()).toContain("büyük.jpg: Dosya boyutu 5MB'dan küçük olmalıdır.");
  const width = site.db.prepare(
    "select width from files join categories on imageId = files.id where categories.id = 1",
  );
  expect(width.pluck().get()).toBe(1000);
});

test("photos attach by name or by hand, and their products are then changed and exported together", async ({
  admin,
  site,
}) => {
  await site.importCsv(
    "Kod;Ad;Kategori;Fiyat\nYN-1;Zeytin Masa;Masalar;100\nYN-2;Zeytin Sehpa;Masalar;200\n",
  );
  await admin.goto("/admin/photos");
  admin.attach(
    "Fotoğraflar",
    await pngUpload(1, "yn-1_2.PNG"),
    await pngUpload(2, "Zeytin Masa.png"),
    await pngUpload(3, "Çekim 0042.png".normalize("NFD")),
    { name: "YN-2.heic", mimeType: "image/png", buffer: damagedHeic() },
  );
  await admin.click("Yükle");
  const results = admin.within("Yükleme sonucu");
  expect(results.text()).toContain(
    "2 fotoğraf eklendi · 1 fotoğraf bekleyenlere alındı · 1 dosya yüklenemedi",
  );
  expect(results.texts("li")[0]).toMatch(/YN-2\.heic.*Görsel açılamadı/);

  await admin.click("Ürün Seç: Çekim 0042.png");
  await admin.search("zeytin");
  expect(admin.text()).toContain("YN-1 · 2 / 5 fotoğraf");
  await admin.click("Ekle: Zeytin Sehpa (YN-2)");
  expect(admin.toast()).toContain("“Zeytin Sehpa” ürününe eklendi.");
  expect(admin.text()).toContain("Bekleyen fotoğraf yok");

  await admin.goto("/admin/products?search=YN");
  admin.check("Tümünü seç");
  await admin.click("Pasif yap");
  expect(admin.toast()).toContain("2 ürün pasif yapıldı.");
  await admin.click("Diğer işlemler");
  const download = await admin.fetch(admin.href("CSV"));
  expect(download.headers.get("Content-Disposition")).toMatch(/^attachment/);
  expect((await download.text()).trim().split("\r\n")).toHaveLength(3);

  admin.check("Tümünü seç");
  await admin.click("Sil");
  await admin.click("Evet, Sil");
  expect(admin.toast()).toContain("2 ürün silindi.");
});
