import { expect, test } from "vitest";
import { MAX_LIST_LENGTH } from "~/features/sales/pasted-list/limits";
import { readPastedText, readUploadedSheet } from "~/features/sales/pasted-list/read.server";
import type { Audience, ListItem, ListReading } from "~/features/sales/pasted-list/reading";
import { addProduct, openTestApp } from "../support/app";
import { addFinish, addTable, editVariant } from "../support/variants";
import { workbook } from "../support/workbook";

async function openShop() {
  const { app } = openTestApp(undefined, { PUBLIC_URL: "https://example.com" });
  const finishIds: number[] = [];
  for (const finish of ["Ahşap:Ceviz", "Ahşap:Siyah", "Ahşap:Açık Meşe", "Ahşap:Füme Meşe", "Metal:Siyah"]) {
    const [group = "", name = ""] = finish.split(":");
    finishIds.push(await addFinish(app, group, name));
  }
  await addProduct(app, "Kavis Bistro Sandalye", { code: "SND-101", finishIds });
  await addProduct(app, "Tünek Bar Taburesi", { code: "TBR-401", widthCm: 50, depthCm: 45 });
  await addProduct(app, "Turna Bar Taburesi", { code: "TBR-403" });
  await addProduct(app, "Saklı Berjer", { code: "KLT-1", active: false });
  const tableId = await addTable(app);
  const read = (text: string, audience: Audience = "buyer") => readPastedText(app, text, audience);
  return { app, tableId, read };
}

function summary({ quantity, quantityDoubt, match }: ListItem) {
  const candidates = match.candidates.map(({ code, finish, doubts }) =>
    [code, finish, ...doubts.map(({ kind, words }) => `${kind} “${words}”`)].filter(Boolean).join(" "),
  );
  return `${quantity ?? quantityDoubt} ${match.kind} ${candidates.join(" / ")}`.trim();
}

const summaries = ({ items }: ListReading) => items.map(summary);

test("an item gets one product, a choice or none, and every doubt is flagged", async () => {
  const { read } = await openShop();
  const cases = {
    "40 adet kavis sandalye ceviz": "40 sure SND-101 Ahşap: Ceviz",
    "SND-101 x 12": "12 sure SND-101",
    "on tane 80x80 mermer masa": "10 sure MS-10-C",
    "2 düzine bar taburesi": "24 products TBR-403 / TBR-401",
    "4 bar sandalyesi 45x50": "4 sure TBR-401",
    "3 kare masa 80 x 80": "3 variants MS-10-B / MS-10-C",
    "3 kare masa 90x90 werzalit": "3 sure MS-10-A lacking “90x90”",
    "3 kare masa kompakt": "3 sure MS-10-B",
    "3 kare masa verzalit tablalı": "3 sure MS-10-A",
    "ms10b 5": "5 sure MS-10-B",
    "snd 101": "missing sure SND-101",
    "SND-101'den 20 tane cevizli": "20 sure SND-101 Ahşap: Ceviz",
    "SND-999 x 3": "3 none",
    "tunek tabure 6": "6 sure TBR-401",
    "4 kavs sandlye": "4 sure SND-101 typo “kavs sandlye”",
    "4 kavis kırmızı": "4 sure SND-101 lacking “kırmızı”",
    "4 kavis sandalye ceviz olmasın": "4 sure SND-101 leftover “ceviz olmasın”",
    "4 kavis meşe": "4 variants SND-101 Ahşap: Açık Meşe / SND-101 Ahşap: Füme Meşe",
    "4 kavis siyah": "4 variants SND-101 Ahşap: Siyah / SND-101 Metal: Siyah",
    "4 × Kavis Bistro Sandalye (SND-101, Ahşap: Ceviz · Metal: Siyah)":
      "4 sure SND-101 Ahşap: Ceviz · Metal: Siyah",
    "2 adet TBR-401 sandalye": "2 products TBR-401 leftover “sandalye” / SND-101",
    "5 sandalye minderi": "5 none",
    "https://example.com/product/kare-masa?variant=MS-10-B 7 adet": "7 sure MS-10-B",
    "https://example.org/product/kare-masa 7 adet": "7 none",
  };
  const results: Record<string, string> = {};
  for (const text of Object.keys(cases)) results[text] = summaries(await read(text)).join("\n");
  expect(results).toEqual(cases);

  const { items } = await read("10 kavis sandalye kırmızı, minderli, not: acil\n2 adet Özel Komodin");
  expect(items[0]?.match.candidates[0]?.note).toBe("kırmızı, minderli, acil");
  expect(items[1]).toMatchObject({ name: "Özel Komodin", text: "2 adet Özel Komodin" });
});

test("only the seller matches what is not public", async () => {
  const { app, tableId, read } = await openShop();
  await editVariant(app, tableId, "MS-10-C", { active: false });
  const list = "1 saklı berjer\nKLT-1 x 1\nhttps://example.com/product/sakli-berjer x 1\nMS-10-C x 1";
  expect(summaries(await read(list))).toEqual([
    ...Array<string>(3).fill("1 none"),
    "1 variants MS-10-A leftover “C” / MS-10-B leftover “C”",
  ]);
  expect(summaries(await read(list, "seller"))).toEqual([
    ...Array<string>(3).fill("1 sure KLT-1"),
    "1 sure MS-10-C",
  ]);
});

test("a sheet is read under its title block, with areas as headings or as a column, or without titles", async () => {
  const { app } = await openShop();
  const read = (file: Buffer | string) => readUploadedSheet(app, Buffer.from(file), "buyer");
  const rows = [
    ["Örnek Otel Mobilya Listesi"],
    [],
    ["Sıra", "Kod", "Ürün", "Ölçü", "Renk", "Miktar", "Birim", "Not"],
    ["Standart Oda x 40"],
    [1, "snd101", "Sandalye", null, "Ceviz", 2, "Adet", "keçeli"],
    [2, null, "Perde", null, "Bej", 12.5, "m²"],
    [null, null, "Teras"],
    [3, null, "Kare masa", "70 x 70 cm", null, 3, "koli"],
    [null, null, "Toplam", null, null, 17.5],
  ];
  const sheet = await read(workbook({ name: "Kapak", rows: [["Teklif"]] }, { name: "Liste", rows }));
  expect(sheet.areas).toEqual([
    { name: "Standart Oda", multiplier: 40 },
    { name: "Teras", multiplier: 1 },
  ]);
  expect(summaries(sheet)).toEqual(["2 sure SND-101 Ahşap: Ceviz", "12.5 none", "unreadable sure MS-10-A"]);
  expect(sheet.items[0]?.match.candidates[0]?.note).toBe("keçeli");
  expect(sheet.items[1]).toMatchObject({
    name: "Perde",
    note: "Bej",
    unit: "squareMetre",
    area: "Standart Oda",
  });
  expect(sheet.skipped.map(({ reason }) => reason)).toEqual(["title", "title", "total", "sheet"]);

  const byColumn = await read("Mahal;Ürün;Adet\nLobi;Turna;4\n;Tünek;2\nBar;Turna;1.200\n");
  expect(byColumn.items.map(({ area, quantity }) => `${area} ${quantity}`)).toEqual([
    "Lobi 4",
    "Lobi 2",
    "Bar 1200",
  ]);
  expect(summaries(await read("SND-101,40\nTurna tabure,6\n"))).toEqual([
    "40 sure SND-101",
    "6 sure TBR-403",
  ]);
});

test("a list past a limit is refused, and the limit named", async () => {
  const { app } = openTestApp();
  const paste = (text: string) => readPastedText(app, text, "buyer");
  const upload = (bytes: Buffer) => readUploadedSheet(app, bytes, "buyer");
  await expect(paste("1 masa\n".repeat(501))).rejects.toThrow("500 kalem");
  await expect(paste("a".repeat(MAX_LIST_LENGTH + 1))).rejects.toThrow("100.000 karakter");
  await expect(paste("a".repeat(501))).rejects.toThrow("500 karakter");
  await expect(paste(Array.from({ length: 51 }, (_, n) => `Oda ${n}:\n1 puf`).join("\n"))).rejects.toThrow(
    "50 alan",
  );
  await expect(upload(Buffer.alloc(11 * 1024 ** 2))).rejects.toThrow("10 MB");
  await expect(upload(Buffer.alloc(101 * 1024, "a"))).rejects.toThrow("100 KB");
  await expect(upload(workbook({ rows: [["a".repeat(2 * 1024 ** 2)]] }))).rejects.toThrow(
    "açılmış boyutu 2 MB",
  );
});
