import { expect, test } from "vitest";
import { DAY, HOUR } from "~/lib/dates";
import { addProduct, editProduct, listing, openTestApp } from "../support/app";

test.each([1, 3, 4, 5, 40])(
  "a struck-through price finds the lowest of its window behind %i later rises",
  async (rises) => {
    const { app, clock } = openTestApp();
    const id = await addProduct(app, "Masa", { priceKurus: 500_00 });
    const change = async (afterMs: number, prices: { priceKurus?: number; discountPriceKurus?: number }) => {
      clock.now += afterMs;
      await editProduct(app, id, prices);
    };
    await change(DAY, { priceKurus: 1000_00 });
    await change(60 * DAY, { priceKurus: 1010_00 });
    for (let nth = 1; nth <= rises; nth++) await change(HOUR, { priceKurus: 1100_00 + nth * 100 });
    await change(HOUR, { discountPriceKurus: 900_00 });
    clock.now += HOUR;
    expect((await listing(app)).products[0]!.price).toEqual({ netKurus: 900_00, wasKurus: 1000_00 });
  },
);
