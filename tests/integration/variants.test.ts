import { describe, expect, test } from "vitest";
import { readPublicCards } from "~/features/catalogue/listing/cards.server";
import { formatBreaks, parseBreaks } from "~/features/catalogue/products/break-notation.server";
import { readFormerValues } from "~/features/catalogue/products/former-values.server";
import { findLargeChanges } from "~/features/catalogue/products/price-guard";
import { priceSteps, publicPrice } from "~/features/pricing/prices/price";
import { DAY } from "~/lib/dates";
import { addProduct, editProduct, openTestApp, storedProduct } from "../support/app";
import { addCampaign } from "../support/campaigns";
import { inLira } from "../support/market";
import { addFinish, addTable, editVariant, variant } from "../support/variants";

describe("a product with variants", () => {
  test("has the price of its cheapest active one, as a starting price while they differ", async () => {
    const { app } = openTestApp();
    const id = await addTable(app);
    const price = async () => (await readPublicCards(app, [id]))[0]!.price;
    expect(await price()).toEqual({ netKurus: 3900_00, wasKurus: null, isStarting: true });
    await editVariant(app, id, "MS-10-A", { active: false });
    expect(await price()).toEqual({ netKurus: 6800_00, wasKurus: null, isStarting: true });
    await editVariant(app, id, "MS-10-C", { active: false });
    expect(await price()).toEqual({ netKurus: 6800_00, wasKurus: null });
    await expect(editVariant(app, id, "MS-10-B", { active: false })).rejects.toThrow("En az bir varyant");
  });

  test("strikes through the past price of the variant that is cheapest today", async () => {
    const { app, clock } = openTestApp();
    const id = await addTable(app);
    const price = async () => (await readPublicCards(app, [id]))[0]!.price;
    clock.now += DAY;
    await editVariant(app, id, "MS-10-B", { priceKurus: 9000_00, discountPriceKurus: 3500_00 });
    expect(await price()).toEqual({ netKurus: 3500_00, wasKurus: 6800_00, isStarting: true });
    await addCampaign(app, { percent: 20 });
    expect(await price()).toEqual({ netKurus: 3120_00, wasKurus: 3900_00, isStarting: true });
  });

  test("is sold out only when every variant is", async () => {
    const { app } = openTestApp();
    const variants = [variant(["A"], 100, { stock: 0 }), variant(["B"], 100, { stock: 0 })];
    const id = await addTable(app, { axes: ["Boy"], variants });
    const availability = async () => (await readPublicCards(app, [id]))[0]!.availability;
    expect(await availability()).toBe("soldOut");
    await editVariant(app, id, "MS-10-B", { leadTimeDays: 10 });
    expect(await availability()).toBe("madeToOrder");
    await editVariant(app, id, "MS-10-B", { stock: null });
    expect(await availability()).toBe("available");
  });

  test("shares one set of codes with all products, and its variants may swap theirs", async () => {
    const { app } = openTestApp();
    const id = await addTable(app);
    await expect(addProduct(app, "Sehpa", { code: "ms-10-a" })).rejects.toThrow("“Kare Masa” ürününde");
    await addProduct(app, "Sehpa", { code: "MS-10-90X90-CAM" });
    await expect(editVariant(app, id, "MS-10-A", { code: "ms-10-90x90-cam" })).rejects.toThrow("“Sehpa”");
    await expect(editVariant(app, id, "MS-10-A", { code: "MS-10" })).rejects.toThrow("“Kare Masa”");

    const [a, b] = (await storedProduct(app, id)).draft.variants;
    await editProduct(app, id, {
      variants: [{ ...a!, code: b!.code }, { ...b!, code: a!.code }, variant(["90x90", "Cam"], 100_00)],
    });
    expect((await storedProduct(app, id)).draft.variants.map((each) => [each.id, each.code])).toEqual([
      [1, "MS-10-B"],
      [2, "MS-10-A"],
      [4, "MS-10-90X90-CAM-2"],
    ]);
  });

  test("offers the finishes that a variant names, and spells a value one way", async () => {
    const { app } = openTestApp();
    const finishIds = [await addFinish(app, "Kumaş", "Bordo")];
    const variants = [variant(["80x80", "A"], 100, { finishIds }), variant(["80 X 80", "B"], 100)];
    const { draft } = await storedProduct(app, await addTable(app, { variants }));
    expect(draft).toMatchObject({ finishIds, variants: [{ finishIds }, { options: ["80x80", "B"] }] });
  });

  test.each([
    [{ variants: [variant(["70x70", "Cam"], 1), variant(["70 X 70", "cam"], 2)] }, "iki kez"],
    [{ axes: ["A", "B", "C", "D"], variants: [variant(["1", "2", "3", "4"], 1)] }, "en fazla 3"],
    [{ variants: [variant(["70x70"], 1)] }, "birer değeri"],
    [{ quantityBreaks: [{ from: 20, priceKurus: 3000_00 }] }, "yalnızca yüzde"],
    [{ variants: [], priceKurus: 2500_00, quantityBreaks: parseBreaks("20: 2.750") }, "₺2.750"],
    [{ variants: [], priceKurus: 2500_00, quantityBreaks: parseBreaks("20: %20; 50: 2.150") }, "₺2.150"],
  ])("refuses %j", async (changes, cause) => {
    await expect(addTable(openTestApp().app, changes)).rejects.toThrow(cause);
  });
});

describe("quantity breaks", () => {
  const quantityBreaks = parseBreaks("50: 2.150; 20: %5");
  const chair = {
    id: 1,
    categoryId: 1,
    priceHidden: false,
    currency: "TRY" as const,
    priceKurus: 2500_00,
    discountPriceKurus: null,
    quantityBreaks,
    variants: [],
  };
  const campaign = { percent: 10, startsAt: 0, endsAt: 1, coversAll: true };
  const tenOff = [{ ...campaign, categoryIds: new Set<null>(), productIds: new Set<null>() }];

  test("never stack with a campaign: the lowest price wins", () => {
    const prices = [19, 20, 50].flatMap((quantity) =>
      [[], tenOff].map((discounts) => publicPrice(chair, inLira(discounts), 0, { quantity })!.netKurus / 100),
    );
    expect(prices).toEqual([2500, 2250, 2375, 2250, 2150, 2150]);
    expect(priceSteps(chair, inLira(tenOff), 0)).toEqual([{ from: 50, netKurus: 2150_00 }]);
  });

  test("are read back from their own notation", () => {
    expect(formatBreaks(quantityBreaks)).toBe("20: %5; 50: 2.150");
    const awkward = parseBreaks("1000: %7,5; 2000: 849,90");
    expect(parseBreaks(formatBreaks(awkward))).toEqual(awkward);
    expect(() => parseBreaks("20 adet yüzde beş")).toThrow("anlaşılamadı");
  });

  test("need confirming when a mistyped one takes off more than two thirds", () => {
    const mistyped = { ...chair, quantityBreaks: parseBreaks("50: 2,15") };
    expect(findLargeChanges(chair, mistyped)).toMatchObject([{ field: "quantityBreaks", toKurus: 215 }]);
    expect(findLargeChanges(mistyped, mistyped)).toEqual([]);
  });
});

test("an edit of one variant's price is remembered alone", async () => {
  const { app } = openTestApp();
  const id = await addTable(app);
  await editVariant(app, id, "MS-10-B", { priceKurus: 7000_00 });
  expect((await readFormerValues(app.db.read))(id)).toEqual({ "2.priceKurus": [6800_00] });
});
