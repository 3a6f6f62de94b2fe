import { expect } from "vitest";
import { openTestApp } from "../support/app";
import { test } from "../support/forms";
import { sendHotel } from "../support/hotel-quote";

function hotelIn(dataDir: string) {
  const { app, clock } = openTestApp(dataDir);
  clock.now = Date.now();
  return sendHotel(app);
}

test("a buyer picks options, and accepts what is ticked even without updating the total", async ({
  page,
  site,
}) => {
  await page.goto(`/quotes/${(await hotelIn(site.dataDir)).token}`);
  page.check(/^Bunu seç: Berjer/);
  await page.click("Toplamı Güncelle");
  expect(page.text("#picked-total")).toContain("₺5.500");
  page.check(/^Teklife ekle: Ayna/);
  await page.click("Teklifi Kabul Et");
  expect(page.text()).toMatch(/Standart Oda: Berjer.*Standart Oda: Ayna.*₺6\.820/s);
  await page.click("Kabul Ediyorum");
  expect(page.text()).toMatch(/kabul edilirken yapılan seçimlere göre.*Genel toplam\s*₺6\.820/s);
  expect(page.all("article input")).toEqual([]);
});

test("the seller records the picks of an acceptance by phone, and their own phone", async ({
  admin,
  site,
}) => {
  await admin.goto(`/admin/quotes/${(await hotelIn(site.dataDir)).id}/answer`);
  admin.fill(/^Yanıt\W*$/, "Müşteri kabul etti");
  admin.fill(/^Standart Oda: Ayna/, "Ayna");
  await admin.click("Kaydet");
  expect(admin.text()).toMatch(/Seçtiği kalemler\s*Standart Oda: Ayna.*₺13\.420/s);

  await admin.goto("/admin/account/phone");
  admin.fill("Telefon", "12");
  await admin.click("Kaydet");
  expect(admin.status).toBe(400);
  admin.fill("Telefon", "0532 000 00 01");
  await admin.click("Kaydet");
  await admin.goto("/admin/users");
  expect(admin.text()).toContain("0532 000 00 01");
});
