import { expect, test } from "../support/forms";
import { plainPng } from "../support/images";

test("a room is furnished with a measured line, its photo and an alternative", async ({ admin }) => {
  const line = (position: number) => admin.within(new RegExp(`^${position}\\. `));
  await admin.goto("/admin/quotes/new");
  admin.fill(/^Ad soyad/, "Otel Sahibi");
  await admin.click("Alan ekle");
  admin.fill("Alan adı", "Standart Oda");
  admin.fill("Kaç tane", "40");
  await admin.click("Serbest Kalem Ekle");
  line(1).fill("Kalem adı", "Lambri");
  line(1).fill("Adet", "12,5");
  line(1).fill(/^Birim fiyat/, "100");
  await line(1).click(/^Diğer ayarlar/);
  line(1).fill("Birim", "m²");
  line(1).fill("Açıklama", "Meşe kaplama");
  line(1).attach("Fotoğraf", { name: "lambri.png", mimeType: "image/png", buffer: await plainPng(40) });
  await line(1).click("Kopyala");
  line(2).fill("Kalem türü", "Üstteki kalemin alternatifi");
  await line(2).click("Toplu işlem");
  await admin.click("Tümünü seç");
  admin.fill("Seçili kalemlerin iskontosu (%)", "30+5");
  await admin.click("İskonto Uygula");
  expect(admin.text("#area-0")).toContain("₺33.250 40 × ₺831,25");
  await admin.click("Ürün özeti");
  expect(admin.text("#summary")).toContain("Lambri500 m²");
  await admin.click("Kaydet");

  await admin.goto(`${/\/admin\/quotes\/\d+/.exec(String(admin.url))![0]}/edit`);
  await line(2).click(/^Diğer ayarlar/);
  expect(line(2).text()).toContain("Alternatif");
  expect(line(2).field("Açıklama").value).toBe("Meşe kaplama");
  expect(line(2).field("İskonto (%)").value).toBe("30+5");
  expect(admin.all("li img")).toHaveLength(2);
});

test("what was typed into a quote that was deleted meanwhile is given back", async ({ admin }) => {
  await admin.goto("/admin/quotes/new");
  admin.fill(/^Ad soyad/, "Otel Sahibi");
  await admin.click("Serbest Kalem Ekle");
  admin.fill("Kalem adı", "Lambri");
  admin.fill(/^Birim fiyat/, "100");
  await admin.click(/Kaydet$/);
  const quote = /\/admin\/quotes\/\d+/.exec(admin.url)![0];
  await admin.goto(`${quote}/edit`);
  admin.fill("Kalem adı", "Meşe lambri");
  await admin.fetch(`${quote}/delete`, { method: "POST", body: new URLSearchParams() });
  await admin.click(/Kaydet$/);
  expect(admin.field(/^Yazdıklarınız/).value).toBe("Meşe lambri");
});
