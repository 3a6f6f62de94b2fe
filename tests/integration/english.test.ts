import { expect, test } from "vitest";
import { undoBatch } from "~/features/import/undo/commands.server";
import { english } from "~/locales/en";
import { resources } from "~/locales/texts.server";
import type { App } from "~/platform/app.server";
import { actor, openTestApp } from "../support/app";
import { exported, run } from "../support/sheets";
import { flatTexts } from "../support/texts";

const names = async (app: App) =>
  Object.fromEntries(
    (await app.db.read.selectFrom("translations").selectAll().execute()).map(({ source, text }) => [
      source,
      text,
    ]),
  );

test("an English text asks for no value that its Turkish one is not given", () => {
  const turkish = flatTexts(resources.tr);
  const slots = (text: string) => [...new Set(text.match(/(?<=\{\{)\w+/g))].sort();
  for (const [key, text] of flatTexts(english)) expect(slots(text), key).toEqual(slots(turkish.get(key)!));
});

test("a sheet translates products and the names they use, once, and an undo takes it back", async () => {
  const { app } = openTestApp();
  await run(
    app,
    "Kod;Ad;Kategori;Fiyat;Renkler;Özellik: Kullanım\nA;Masa;Masalar > Kare;9;Ahşap: Ceviz, Ahşap: Meşe;Otel",
  );
  const sheet = `Kod;Ürün Adı (EN);Kategori;Kategori (EN);Renkler;Renkler (EN);Özellik: Kullanım;Özellik: Kullanım (EN)
A;Table;masalar > KARE;Tables > Square;Ahşap: Ceviz, Ahşap: Meşe;Wood: Walnut, Oak;Otel;Hotel`;
  const { batchId } = await run(app, sheet);
  const all = {
    Masalar: "Tables",
    Kare: "Square",
    Ahşap: "Wood",
    Ceviz: "Walnut",
    Meşe: "Oak",
    Otel: "Hotel",
  };
  expect(await names(app)).toEqual(all);
  expect(await exported(app)).toMatchObject([{ translations: { en: { name: "Table" } } }]);
  expect(await app.db.read.selectFrom("specifications").select("name").execute()).toEqual([
    { name: "Kullanım" },
  ]);
  expect(await run(app, sheet)).toMatchObject({ unchanged: 1 });

  const second = await run(app, sheet.replace("Walnut", "Dark walnut"));
  expect(second.updated).toBe(1);
  await undoBatch(app, actor, second.batchId!);
  expect(await names(app)).toEqual(all);
  await undoBatch(app, actor, batchId!);
  expect(await names(app)).toEqual({});
});

test.each([
  ["A;Masa;Masalar;9;Ceviz, Meşe;Walnut", /^Satır 2, Renkler \(EN\).*2.*1 ad/],
  ["A;Masa;Masalar;9;Ceviz;Walnut\nB;Raf;Masalar;9;Ceviz;Oak", /^Satır 3, Renkler \(EN\).*Walnut.*Oak/],
])("translations that do not pair up, as in %j, refuse their row", async (rows, message) => {
  const { errors } = await run(openTestApp().app, `Kod;Ad;Kategori;Fiyat;Renkler;Renkler (EN)\n${rows}`);
  expect(errors).toEqual([expect.stringMatching(message)]);
});
