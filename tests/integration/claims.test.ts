import { writeFileSync } from "node:fs";
import path from "node:path";
import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { receiveReview } from "~/features/sales/reviews/commands.server";
import { brandSetting, contactSetting, logoSetting } from "~/features/settings/settings.server";
import { storeImage } from "~/platform/files/images.server";
import { actor, addAccount, addCategory, addProduct, openTestApp } from "../support/app";
import { signIn, startServer } from "../support/command-line";
import { tempFolder } from "../support/folders";
import { deliveredQuote } from "../support/orders";

test("the running site says only what its owner said, and the panel what it will do", async () => {
  const { app, dataDir } = openTestApp();
  await addAccount(dataDir);
  const server = await startServer(dataDir);
  onTestFinished(async () => {
    await server.stop();
  });
  const headers = { Cookie: `vitrin_session=${await signIn(server.url)}` };
  const html = async (address: string, init: RequestInit = {}) =>
    (await fetch(server.url + address, { headers, ...init })).text();
  const shown = async (address: string) => (await html(address)).replace(/<script[^]*?<\/script>/g, "");

  await addCategory(app, "Masalar");
  expect(await shown("/")).toMatch(/Kategori açıklaması bulunmuyor[^]*Henüz öne çıkan/);

  const table = await addProduct(app, "Masa", { stock: 0, leadTimeDays: 20 });
  await addProduct(app, "Sedir", { priceHidden: true });
  await contactSetting.update(app, actor, 0, { phone: "0216 111 22 33", whatsapp: "0533 111 22 33" });
  for (const address of ["/", "/categories", "/faq", "/about", "/product/masa"])
    expect(await shown(address), address).not.toMatch(/bulunmuyor|eklenmemiş|Garanti|İade|09:00|restoran/);
  expect(await html("/product/masa")).toContain("schema.org/BackOrder");
  expect(await html("/product/sedir")).not.toContain('"@type":"Product"');
  const contact = await shown("/contact");
  expect(contact).toContain("İletişim Bilgileri");
  expect(contact).not.toMatch(/>Adres<|Çalışma Saatleri|Konumumuz|mailto:/);

  await brandSetting.update(app, actor, 0, { name: "Çınar" });
  for (const [version, width] of [100, 400].entries()) {
    const file = path.join(tempFolder(), "logo.png");
    writeFileSync(
      file,
      await sharp({ create: { width, height: 100, channels: 3, background: "red" } })
        .png()
        .toBuffer(),
    );
    await logoSetting.update(app, actor, version, { imageId: (await storeImage(app, file, "image")).id });
    expect(/<header[^]*<\/header>/.exec(await shown("/faq"))?.[0]).toContain(
      width === 100 ? ">Çınar<" : 'alt="Çınar"',
    );
  }

  const body = new URLSearchParams({ previewed: "text", text: "**Yeni** metin" });
  expect(await html("/admin/privacy/unsaved", { method: "POST", body })).toContain("<strong>Yeni</strong>");

  const { token } = await deliveredQuote(app, { productIds: [table] });
  await receiveReview(app, token, table, { stars: 5, name: "K. S.", text: "" }, "Yayımlanır");
  expect(await shown(`/admin/products/${table}/delete`)).toMatch(
    /1 müşteri yorumu da silinir[^]*İlgili 1 teklifin/,
  );
});
