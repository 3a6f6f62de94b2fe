import { button, dialog, expect, link, PHONE, test } from "../support/e2e";

test("a phone enquiry is priced and sent, and nothing typed is lost on the way", async ({
  admin,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 400/);
  const line = (position: number) => admin.getByRole("group", { name: new RegExp(`^${position}\\. `) });
  await admin.setViewportSize(PHONE);
  await admin.goto("/admin/quotes/new");
  await admin.getByLabel("Ad soyad").fill("Kafe Sahibi");
  await admin.getByLabel("Telefon").fill("0532 000 00 00");
  await button(admin, "Serbest Kalem Ekle").click();
  await line(1).getByLabel("Kalem adı").fill("Nakliye");
  await line(1).getByLabel("Birim fiyat").fill("bin");

  await admin.getByLabel("Ürün ekle").fill("SND-101");
  await admin.getByLabel("Ürün ekle").press("Enter");
  await admin
    .getByRole("button", { name: /^Ekle: .*Doğal$/ })
    .first()
    .click();
  await admin
    .getByRole("button", { name: /^Ekle: .*Ceviz$/ })
    .first()
    .click();
  await line(2).getByLabel("Adet").fill("40");
  await line(2).getByLabel("Birim fiyat").fill("1.250,50");
  await line(1)
    .getByRole("button", { name: /^Kalemi çıkar/ })
    .dblclick({ delay: 60 });
  await admin.getByLabel("Genel iskonto").fill("10");
  await button(admin, "Gözden Geçir").click();
  await expect(line(2)).toContainText("“bin” sayı olarak okunamadı.");

  await line(2).getByLabel("Birim fiyat").fill("1.000");
  await expect(admin.locator("#totals")).toContainText("Genel toplam₺50.509,80");
  await button(admin, "Gözden Geçir").click();
  await expect(dialog(admin)).toContainText(
    /Ceviz · G 43 × D 52 × Y 91 cm40 × ₺1\.250,50.*Nakliye.*₺50\.509,80/,
  );
  await button(dialog(admin), "Gönder").click();
  await expect(link(admin, "WhatsApp ile Gönder")).toHaveAttribute(
    "href",
    /^https:\/\/wa\.me\/905320000000\?text=.*\d{4}-0001.*%2Fquotes%2F/,
  );
  await expect(link(admin, "WhatsApp ile Gönder")).toBeInViewport();
});

test("a change request that arrives during the work is shown before anything is sent", async ({
  admin,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 409/);
  await admin.goto("/admin/quotes?status=sent");
  await admin.locator("main li a").first().click();
  const address = await admin.getByLabel("Müşterinin özel bağlantısı").inputValue();
  const revision = /\d+/.exec(
    await admin
      .getByRole("heading", { name: /^Revizyon/ })
      .first()
      .innerText(),
  )![0];
  const ask = (note: string) =>
    admin.request.post(`${address}/change`, {
      form: { revision, note },
      headers: { Origin: new URL(address).origin },
    });

  await link(admin, "Revize Et").click();
  await admin.getByLabel("Genel iskonto").fill("7");
  await ask("Ceviz olsun");
  await button(admin, "Gözden Geçir").click();
  await expect(admin.getByText("Ceviz olsun")).toBeInViewport();
  await expect(admin.getByLabel("Genel iskonto")).toHaveValue("7");

  await button(admin, "Gözden Geçir").click();
  await expect(dialog(admin)).toContainText("Ceviz olsun");
  await ask("Kırk adet");
  await button(dialog(admin), "Gönder").click();
  await expect(dialog(admin)).toContainText(/değişti.*Ceviz olsun.*Kırk adet/);
  await button(dialog(admin), "Gönder").click();
  await expect(dialog(admin)).toBeHidden();
});
