import { expect, test } from "../support/forms";

const CONTENT = "%PDF-1.7 çizim";

test("a document is added to a product, titled and downloaded, and withdrawn with it", async ({
  admin,
  page,
}) => {
  const name = "Şık 100% (ığ); çizim.pdf";
  await admin.goto("/admin/products/4/edit");
  await admin.click(/^Belgeler: /);
  await admin.click("Kaydet ve Belgelere Geç");
  admin.attach("Belge dosyaları", { name, mimeType: "application/pdf", buffer: Buffer.from(CONTENT) });
  await admin.click("Yükle");
  await admin.click(`Düzenle: ${name}`);
  admin.fill("Başlık", "<b>Çizim</b>");
  await admin.click("Kaydet");

  await page.goto("/product/4");
  const url = page.href("<b>Çizim</b> PDF · 1 KB")!;
  const response = await page.fetch(url);
  expect(await response.text()).toBe(CONTENT);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-type": "application/octet-stream",
    "content-disposition": `attachment; filename="Sik 100_ (ig)_ cizim.pdf"; filename*=UTF-8''%C5%9E%C4%B1k%20100%25%20%28%C4%B1%C4%9F%29%3B%20%C3%A7izim.pdf`,
    "content-security-policy": "default-src 'none'; sandbox",
    "x-content-type-options": "nosniff",
  });
  const part = await fetch(response.url, { headers: { Range: "bytes=1-3" } });
  expect([part.status, await part.text()]).toEqual([206, "PDF"]);
  expect((await page.fetch(url, { method: "HEAD" })).headers.get("Content-Length")).toBe("15");
  for (const other of ["document", "başka.pdf", "%ff.pdf", "480.webp", "video.mp4"])
    expect((await page.fetch(url.replace(/[^/]+$/, other))).status).toBe(404);

  await admin.goto("/admin/products/4/edit");
  admin.fill("Durum", "Pasif");
  await admin.click("Kaydet");
  expect([(await page.fetch(url)).status, (await admin.fetch(url)).status]).toEqual([404, 200]);
});

test("a document is replaced and given to all products, and the sample's go with the sample", async ({
  admin,
  page,
}) => {
  await admin.goto("/admin/documents");
  await admin.click("Yenisiyle değiştir: SND-101 örnek çizim.dxf");
  admin.attach("Belge dosyaları", {
    name: "Kendi.pdf",
    mimeType: "application/pdf",
    buffer: Buffer.from(CONTENT),
  });
  await admin.click("Yükle");
  await admin.click("Ürünlerini seç: Kendi.pdf");
  await admin.click("Topluca ekle veya kaldır");
  await admin.click(/^Bütün Ürünlere Ekle/);
  await page.goto("/product/4");
  expect(page.has("Ön ve yan görünüş (örnek) PDF · 1 KB")).toBe(true);

  await admin.goto("/admin/documents");
  await admin.click("Ürünlerini seç: Örnek ahşap bakım kılavuzu.pdf");
  await admin.click("Topluca ekle veya kaldır");
  await admin.click("Hepsinden Kaldır");
  await admin.goto("/admin/documents");
  expect(admin.text("tbody tr:first-child")).toContain("Ürün bekliyor");
  await admin.goto("/admin/sample", { method: "POST", body: new URLSearchParams() });
  await admin.goto("/admin/documents");
  expect(admin.texts("tbody tr")).toEqual([expect.stringContaining("Kendi.pdf")]);
});
