import { text } from "node:stream/consumers";
import { button, dialog, expect, link, test, toast } from "../support/e2e";

test("an owner finds, downloads and erases what is held about a phone number @plain", async ({
  admin,
  site,
}) => {
  const form = { form: "callback", name: "Kafe Sahibi", phone: "0555 123 45 67", message: "Beni arayın" };
  await fetch(`${site.url}/contact`, { method: "POST", body: new URLSearchParams(form) });

  await admin.goto("/admin/personal-data");
  await admin.getByRole("searchbox").fill("+905551234567");
  await button(admin, "Bul").click();
  await expect(admin.getByRole("region", { name: "Mesajlar (1)" })).toContainText("Beni arayın");

  const download = admin.waitForEvent("download");
  await button(admin, "Verileri İndir").click();
  expect(await text(await (await download).createReadStream())).toContain('"Mesaj": "Beni arayın"');

  await link(admin, "Verileri Sil").click();
  await button(dialog(admin), "Evet, Sil").click();
  await expect(toast(admin)).toContainText("1 kayıt silindi.");
  await expect(admin.getByText("Kayıt bulunamadı")).toBeVisible();
});
