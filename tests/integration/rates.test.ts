import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { findPublicProduct } from "~/features/catalogue/product-page/queries.server";
import { readRates } from "~/features/catalogue/products/rates.server";
import { undoBatch } from "~/features/import/undo/commands.server";
import { fetchBulletin } from "~/features/pricing/rates/bulletin.server";
import { removeRate, setRate, undoRate } from "~/features/pricing/rates/commands.server";
import { bankStateSetting, bankWatchSetting } from "~/features/pricing/rates/settings.server";
import { listDrifts, watchBankRates } from "~/features/pricing/rates/watch.server";
import { DAY, HOUR } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import { actor, addProduct, openTestApp } from "../support/app";
import { exported, run } from "../support/sheets";

const setEuro = (app: App, lira: number, stepKurus?: number) =>
  setRate(app, actor, "EUR", { value: Math.round(lira * 10_000), stepKurus });
const euro = async (app: App) => (await readRates(app.db.read)).EUR!.value / 10_000;
const priceOf = async (app: App, slug = "sandalye") => (await findPublicProduct(app, slug))!.price!;

async function openShop(env: Record<string, string> = {}) {
  const shop = openTestApp(undefined, env);
  await setEuro(shop.app, 52.4);
  await addProduct(shop.app, "Sandalye", { priceKurus: 89_00, currency: "EUR" });
  return shop;
}

describe("a list rate", () => {
  test("gives the lira price, rounded as the owner chose, and leaves lira products alone", async () => {
    const { app } = await openShop();
    await addProduct(app, "Masa", { priceKurus: 123_45 });
    expect((await priceOf(app)).netKurus).toBe(4663_60);
    await setEuro(app, 52.4, 10_00);
    expect([(await priceOf(app)).netKurus, (await priceOf(app, "masa")).netKurus]).toEqual([4660_00, 123_45]);
  });

  test("that falls is no discount", async () => {
    const { app, clock } = await openShop();

    clock.now += 40 * DAY;
    await setEuro(app, 50);
    expect(await priceOf(app)).toEqual({ netKurus: 4450_00, wasKurus: null });
  });

  test("that is mistyped meets the guard, and can be undone once", async () => {
    const { app } = await openShop();
    await expect(setEuro(app, 524)).rejects.toThrow(/524/);
    await expect(setRate(app, actor, "EUR", { value: 53_0000 }, { seen: 99 })).rejects.toThrow();
    await setRate(app, actor, "EUR", { value: 524_0000 }, { allowsLarge: true });
    await undoRate(app, actor, "EUR", 2);
    await expect(undoRate(app, actor, "EUR", 2)).rejects.toThrow();
    expect(await euro(app)).toBe(52.4);
  });

  test("is needed by a product, and kept while one uses it", async () => {
    const { app } = await openShop();
    await expect(addProduct(app, "Raf", { currency: "USD" })).rejects.toThrow(/USD.*\/admin\/rates/);
    await expect(removeRate(app, actor, "EUR")).rejects.toThrow(/1 ürün/);
  });
});

describe("a sheet", () => {
  const HEADER = "Kod;Ad;Kategori;Fiyat";

  test.each([
    `${HEADER}\nA;Raf;Raflar;89 €`,
    `${HEADER} (EUR)\nA;Raf;Raflar;89`,
    `${HEADER};Para Birimi\nA;Raf;Raflar;89;EUR`,
    `${HEADER}\n;;;€\nA;Raf;Raflar;89`,
    `Fiyatlar Euro'dur\n${HEADER}\nA;Raf;Raflar;89`,
  ])("%j is in euros, once they have a rate", async (sheet) => {
    const { app } = openTestApp();
    expect((await run(app, sheet)).errors).toEqual([expect.stringContaining("/admin/rates")]);
    await setEuro(app, 52.4);
    await run(app, sheet);
    expect(await exported(app)).toMatchObject([
      { currency: "EUR", listPriceMinor: 8900, priceKurus: 466360 },
    ]);
  });

  test("that names no currency keeps the product's, and a change of currency can be undone", async () => {
    const { app } = openTestApp();
    await setEuro(app, 50);
    await run(app, `${HEADER}\nA;Raf;Raflar;100 €`);
    await run(app, "Kod;Fiyat\nA;110");
    const { batchId } = await run(app, "Kod;Fiyat\nA;5.600 TL");
    expect(await exported(app)).toMatchObject([{ currency: "TRY", priceKurus: 5600_00 }]);
    await undoBatch(app, actor, batchId!);
    expect(await exported(app)).toMatchObject([{ currency: "EUR", priceKurus: 5500_00 }]);
  });
});

describe("the central bank", () => {
  const bulletin = (lira: number, day = "05.01.2027") =>
    `<?xml version="1.0"?><Tarih_Date Tarih="${day}">${[
      ["USD", 1, 45],
      ["EUR", 1, lira],
      ["GBP", 100, 6000],
    ]
      .map(
        ([code, unit, value]) =>
          `<Currency CurrencyCode="${code}"><Unit>${unit}</Unit><ForexSelling>${value}</ForexSelling></Currency>`,
      )
      .join("")}</Tarih_Date>`;

  async function openBank(isApplied: boolean, isOn = true) {
    const bank = { asked: 0, answer: (response: ServerResponse): unknown => response.end(bulletin(52.4)) };
    const server = createServer((_, response) => void (bank.asked++, bank.answer(response)));
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => server.close().closeAllConnections());
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/today.xml`;
    const { app, clock } = await openShop({ BANK_RATES_URL: url });
    await bankWatchSetting.update(app, actor, 0, { isOn, isApplied });
    const publish = (xml: string, status = 200) => {
      bank.answer = (response) => response.writeHead(status).end(xml);
      clock.now += HOUR;
      return watchBankRates(app, new AbortController().signal);
    };
    return { app, bank, url, publish, drifts: () => listDrifts(app.db.read, app.now()) };
  }

  test("is never asked until the owner turns it on", async () => {
    const { bank, publish } = await openBank(false, false);
    await publish(bulletin(55));
    expect(bank.asked).toBe(0);
  });

  test("only tells of a drift past the percentage, unless asked to apply it", async () => {
    const { app, publish, drifts } = await openBank(false);
    await publish(bulletin(53));
    expect(await drifts()).toEqual([]);
    await publish(bulletin(55));
    expect(await drifts()).toEqual([{ currency: "EUR", listValue: 52_4000, bankValue: 55_0000 }]);
    expect(await euro(app)).toBe(52.4);
    expect((await bankStateSetting.read(app.db.read)).value.bulletin!.values.GBP).toBe(60_0000);
  });

  test("is applied once for each bulletin, so that the owner's own rate stands", async () => {
    const { app, publish } = await openBank(true);
    await publish(bulletin(55));
    expect(await euro(app)).toBe(55);
    await setEuro(app, 53);
    await publish(bulletin(55));
    expect(await euro(app)).toBe(53);
  });

  test.each([
    ["a jump", bulletin(70), 200],
    ["a stale file", bulletin(55, "20.12.2026"), 200],
    ["tomorrow's file", bulletin(55, "06.01.2027"), 200],
    ["an empty reply", "", 200],
    ["a file that is cut off", bulletin(55).slice(0, -20), 200],
    ["a blank rate", bulletin(55).replace(">55<", "><"), 200],
    ["a web page", "<html><body>Bakımdayız</body></html>", 200],
    ["an error", bulletin(55), 500],
  ])("changes no price with %s", async (_, xml, status) => {
    const { app, publish } = await openBank(true);
    await publish(xml, status);
    expect(await euro(app)).toBe(52.4);
  });

  test("is given up on when it is slow", async () => {
    const { bank, url } = await openBank(true);
    bank.answer = (response) => response.write("<Tarih_Date");
    const timers = vi.spyOn(globalThis, "setTimeout");
    const reading = fetchBulletin(url, new AbortController().signal);
    const [giveUp] = timers.mock.calls.find(([, ms]) => ms === 15_000)!;
    timers.mockRestore();
    await vi.waitFor(() => expect(bank.asked).toBe(1));
    giveUp();
    await expect(reading).rejects.toThrow(/abort/);
  });
});
