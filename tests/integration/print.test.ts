import { readFileSync } from "node:fs";
import path from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { getDocumentProxy } from "unpdf";
import { expect, test } from "vitest";
import { currentEdition } from "~/features/content/print/download.server";
import { EVERYTHING, type PrintOrder } from "~/features/content/print/order";
import { printTo } from "~/features/content/print/render.server";
import { fileOf } from "~/features/content/print/runs.server";
import { downloadSetting } from "~/features/settings/settings.server";
import { DAY } from "~/lib/dates";
import { inLanguage } from "~/locales/texts.server";
import { actor, openTestApp } from "../support/app";
import { addCampaign } from "../support/campaigns";
import { pdfText } from "../support/quote-editor";
import { run } from "../support/sheets";

async function openShop() {
  const shop = openTestApp(undefined, { PUBLIC_URL: "https://example.com" });
  const variants = Array.from({ length: 40 }, (_, nth) => `M-${nth};M;;;Boy: ${100 + nth};${5000 + nth};;;;`);
  await run(
    shop.app,
    `Kod;Ana Ürün Kodu;Ad;Kategori;Varyant;Fiyat;Maliyet;Fiyat Gizli;Durum;Adet İndirimi
S;;=Sandalye;Sandalyeler;;1000;617;;;20: %10
G;;Gizli Berjer;Sandalyeler;;7777;;Evet;;
P;;Pasif Puf;Sandalyeler;;10;;;Pasif;
M;;Masa;Masalar;;;;;;50: %20
${variants.join("\n")}`,
  );
  const print = async (order: Partial<PrintOrder>) => {
    const file = path.join(shop.dataDir, "out");
    await printTo(shop.app, { ...EVERYTHING, ...order }, file, () => undefined);
    return readFileSync(file);
  };
  return { ...shop, print };
}

test("a catalogue has its contents, bookmarks, links and every variant, and no cost, hidden price or inactive product", async () => {
  const { print } = await openShop();
  const bytes = await print({});
  const text = await pdfText(bytes);
  expect(text).toMatch(/İçindekiler.*Sandalyeler 2 ürün 3.*Masalar 1 ürün 4/);
  for (const part of [
    "₺1.000",
    "20+ adet: ₺900",
    "Masa (devamı)",
    "M-39 139 ₺5.039 50+ adet: ₺4.031,20",
    "5 Ocak 2027",
  ])
    expect(text).toContain(part);
  expect(text).not.toMatch(/617|7\.777|Pasif/);
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  expect((await pdf.getOutline()).map(({ title, items }) => [title, items.length])).toEqual([
    ["Sandalyeler", 2],
    ["Masalar", 1],
  ]);
  expect(bytes.toString("latin1")).toContain("https://example.com/product/masa");

  const english = await pdfText(
    await inLanguage("en", () => print({ withPrices: false, productCodes: ["s"] })),
  );
  expect(english).toMatch(/^(?=.*Contents)(?!.*(₺|Masa))/);
  await expect(print({ productCodes: ["P"] })).rejects.toThrow("yayında olan bir ürün yok");
});

test("a dealer's list has both prices and the breaks, as a PDF and as numbers", async () => {
  const { print } = await openShop();
  const text = await pdfText(await print({ kind: "priceList", dealerPercent: 25 }));
  expect(text).toContain("20+ adet: ₺675 S ₺1.000 ₺750");
  const parts = unzipSync(await print({ kind: "priceSheet", dealerPercent: 25 }));
  const sheet = strFromU8(parts["xl/worksheets/sheet1.xml"]!);
  expect(sheet.match(/(?<=<v>)[\d.]+/g)!.join()).toContain("1000,750,20,675");
  expect(sheet + text).not.toMatch(/<v>(617|7777)<|7\.777|<f>/);
});

test("the site's download is made once, and again when a price changes or a campaign starts", async () => {
  const { app, clock } = await openShop();
  await addCampaign(app, { percent: 10, startsAt: clock.now + DAY, endsAt: clock.now + 9 * DAY });
  await downloadSetting.update(app, actor, 0, { isOffered: true, withPrices: true });
  const download = async () => {
    const { run: made, finished } = (await currentEdition(app, "tr"))!;
    await finished;
    return { id: made.id, text: await pdfText(readFileSync(fileOf(app, made.id))) };
  };
  const [first, second] = await Promise.all([download(), download()]);
  expect(second.id).toBe(first.id);
  await run(app, "Kod;Fiyat\nS;1200");
  expect((await download()).text).toContain("₺1.200");
  clock.now += 2 * DAY;
  expect((await download()).text).not.toContain("₺1.200");
});
