import { describe, expect, test } from "vitest";
import { readPublicCards } from "~/features/catalogue/listing/cards.server";
import type { ProductDraft } from "~/features/catalogue/products/product";
import { undoBatch } from "~/features/import/undo/commands.server";
import { applyRepricing } from "~/features/pricing/bulk-change/commands.server";
import { planRepricing } from "~/features/pricing/bulk-change/plan.server";
import { previewOf } from "~/features/pricing/bulk-change/preview.server";
import type { Repricing } from "~/features/pricing/bulk-change/schema.server";
import { getMarket } from "~/features/pricing/prices/market.server";
import { variantPricesWithPast } from "~/features/pricing/prices/past.server";
import { listPriceChanges } from "~/features/pricing/prices/price-changes.server";
import { campaignWarning, productWarning } from "~/features/pricing/prices/warnings.server";
import { DAY } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import { actor, addCategory, addProduct, editProduct, openTestApp, storedProduct } from "../support/app";
import { addCampaign } from "../support/campaigns";
import { addTable, editVariant, variant } from "../support/variants";

async function preview(app: App, changes: Partial<Repricing> = {}) {
  const repricing: Repricing = {
    scope: "all",
    direction: "raise",
    unit: "percent",
    value: 20_00,
    rounding: 0,
    ...changes,
  };
  const plan = await planRepricing(app.db.read, repricing);
  return {
    ...(await previewOf(app, plan, new URLSearchParams())),
    apply: (confirmed?: string) => applyRepricing(app, actor, repricing, plan.fingerprint, confirmed),
  };
}

describe("a bulk change", () => {
  test("moves each variant's prices and fixed breaks, leaves percentages and costs, and is undone", async () => {
    const { app } = openTestApp();
    const breaks = (priceKurus: number) => [
      { from: 20, percent: 5 },
      { from: 50, priceKurus },
    ];
    const chair = await addProduct(app, "Sandalye", {
      priceKurus: 2500_00,
      quantityBreaks: breaks(2150_00),
      costKurus: 7,
    });
    const table = await addTable(app, { quantityBreaks: [{ from: 10, percent: 3 }] });
    await editVariant(app, table, "MS-10-A", { active: false, costKurus: 9 });
    await editVariant(app, table, "MS-10-B", {
      discountPriceKurus: 6000_00,
      quantityBreaks: breaks(5000_00),
    });
    await editVariant(app, table, "MS-10-C", { discountPriceKurus: 18_000_00 });
    const drafts = async () => [
      (await storedProduct(app, chair)).draft,
      (await storedProduct(app, table)).draft,
    ];
    const before = await drafts();

    const plan = await preview(app);
    expect(plan).toMatchObject({
      totals: { changing: 4 },
      productTotals: { changing: 2 },
      shrinkingDiscounts: 1,
      products: [
        { code: "MS-10-A", variant: { options: ["70x70", "Werzalit"], active: false } },
        {},
        {},
        { variant: null },
      ],
    });
    expect(JSON.stringify(plan)).not.toContain("cost");
    const { batchId, total } = await plan.apply();
    expect(total).toBe(2);
    expect(await drafts()).toMatchObject([
      { priceKurus: 3000_00, quantityBreaks: breaks(2580_00), costKurus: 7 },
      {
        priceKurus: 8160_00,
        quantityBreaks: [{ percent: 3 }],
        variants: [
          { id: 1, priceKurus: 4680_00, costKurus: 9 },
          { id: 2, priceKurus: 8160_00, discountPriceKurus: 7200_00, quantityBreaks: breaks(6000_00) },
          { id: 3, priceKurus: 22_200_00 },
        ],
      },
    ]);
    await undoBatch(app, actor, batchId);
    expect(await drafts()).toEqual(before);
  });

  test("skips, guards and watches each variant by itself", async () => {
    const { app } = openTestApp();
    const id = await addTable(app);
    const cut = () => preview(app, { direction: "lower", unit: "amount", value: 5000_00 });
    const stale = await cut();
    await editVariant(app, id, "MS-10-C", { quantityBreaks: [{ from: 5, priceKurus: 17_000_00 }] });
    await expect(stale.apply()).rejects.toThrow("Bu önizlemeden sonra");

    const plan = await cut();
    expect(plan).toMatchObject({
      totals: { changing: 2, skipped: 1, large: 1 },
      products: [{ code: "MS-10-B" }],
    });
    await expect(plan.apply()).rejects.toThrow("1 ürünün fiyatı çok değişiyor");
    await plan.apply(plan.fingerprint);
    const { variants } = (await storedProduct(app, id)).draft;
    expect(variants.map(({ priceKurus }) => priceKurus)).toEqual([3900_00, 1800_00, 13_500_00]);
  });
});

/** A product that has been on sale for a month. `shown` is each variant's price in lira, and what is struck through. */
async function openShop(add: (app: App) => Promise<number> = addTable) {
  const { app, clock } = openTestApp();
  const id = await add(app);
  const wait = (days: number) => void (clock.now += days * DAY);
  wait(30);
  const shown = async () => {
    const { draft } = await storedProduct(app, id);
    const sold = draft.variants.map((each) => ({
      product: { ...draft, id },
      variant: { ...each, id: each.id! },
    }));
    const prices = await variantPricesWithPast(app, sold, await getMarket(app), app.now());
    return prices.map((price) => [price!.netKurus / 100, price!.wasKurus && price!.wasKurus / 100]);
  };
  const period = () => ({ startsAt: app.now(), endsAt: app.now() + 20 * DAY, percent: 10 });
  const edit = (changes: Partial<ProductDraft>) => editProduct(app, id, changes);
  return { app, id, wait, shown, period, edit };
}

describe("the struck-through price", () => {
  test("is each variant's own, and the panel names the one that the history does not support", async () => {
    const { app, id, wait, shown, period } = await openShop();
    await editVariant(app, id, "MS-10-C", { priceKurus: 20_000_00 });
    wait(3);
    const campaign = await addCampaign(app, period());
    expect(await shown()).toEqual([
      [3510, 3900],
      [6120, 6800],
      [18_000, 18_500],
    ]);
    expect(await productWarning(app, id)).toMatch(
      /^1 varyantta .*: 80x80 · Mermer \(üstü çizili ₺18\.500\)\./,
    );
    expect(await campaignWarning(app, campaign)).toMatch(/1 ürün.*\(Kare Masa\)/);

    await editVariant(app, id, "MS-10-C", { active: false });
    expect([await productWarning(app, id), await campaignWarning(app, campaign)]).toEqual([null, null]);
  });

  test.each<[string, (app: App, id: number, isAway: boolean) => Promise<unknown>]>([
    ["the price was hidden", (app, id, isAway) => editProduct(app, id, { priceHidden: isAway })],
    ["the product was inactive", (app, id, isAway) => editProduct(app, id, { active: !isAway })],
    ["the variant was inactive", (app, id, isAway) => editVariant(app, id, "MS-10-B", { active: !isAway })],
  ])("does not rise while %s", async (_, setAway) => {
    const { app, id, wait, shown } = await openShop();
    await setAway(app, id, true);
    wait(1);
    await editVariant(app, id, "MS-10-B", { priceKurus: 9000_00, discountPriceKurus: 6000_00 });
    wait(1);
    await setAway(app, id, false);
    expect((await shown())[1]).toEqual([6000, 6800]);
  });

  test("remembers the campaign of the category that the product has left", async () => {
    const { app, id, wait, shown, period, edit } = await openShop();
    const { categoryId } = (await storedProduct(app, id)).draft;
    await addCampaign(app, { ...period(), target: "categories", categoryIds: [categoryId!] });
    wait(2);
    await edit({ categoryId: await addCategory(app, "Diğer") });
    wait(2);
    await editVariant(app, id, "MS-10-B", { discountPriceKurus: 6000_00 });
    expect(await shown()).toEqual([
      [3900, null],
      [6000, 6120],
      [18_500, null],
    ]);
  });

  test("survives turning a plain product into variants and back", async () => {
    const { app, id, wait, shown, edit } = await openShop((shop) =>
      addProduct(shop, "Masa", { priceKurus: 1000_00 }),
    );
    const raised = { priceKurus: 1500_00, discountPriceKurus: 1000_00 };
    await edit({
      axes: ["Boy"],
      variants: [variant(["Kısa"], 0, raised), variant(["Uzun"], 1200_00, { discountPriceKurus: 900_00 })],
    });
    expect(await shown()).toEqual([
      [1000, null],
      [900, 1000],
    ]);
    wait(2);
    expect(await productWarning(app, id)).toContain(
      "Kısa (üstü çizili fiyat yok), Uzun (üstü çizili ₺1.000)",
    );
    await edit({ variants: [], ...raised });
    expect((await readPublicCards(app, [id]))[0]!.price).toEqual({ netKurus: 1000_00, wasKurus: null });
  });

  test("is not reset by deleting a variant and adding it again, even inactive for a while", async () => {
    const { app, id, wait, shown, edit } = await openShop();
    const { variants } = (await storedProduct(app, id)).draft;
    const raised = { priceKurus: 9000_00, discountPriceKurus: 6800_00 };
    await edit({ variants: variants.with(1, { ...variants[1]!, ...raised, id: null }) });
    expect((await shown())[1]).toEqual([6800, null]);

    await edit({ variants: variants.with(1, { ...variants[1]!, ...raised, id: null, active: false }) });
    wait(20);
    await editVariant(app, id, "MS-10-B", { active: true });
    expect((await shown())[1]).toEqual([6800, null]);
  });

  test("is a new variant's own once it has been on sale for the whole period", async () => {
    const { app, id, wait, shown, period, edit } = await openShop();
    const { variants } = (await storedProduct(app, id)).draft;
    await edit({ variants: [...variants, variant(["90x90", "Mermer"], 20_000_00)] });
    wait(10);
    await addCampaign(app, period());
    expect((await shown())[3]).toEqual([18_000, 20_000]);
  });
});

test("the history lists each variant's changes, and the product's from before them", async () => {
  const { app, id, wait, edit } = await openShop((shop) => addProduct(shop, "Masa"));
  await edit({
    axes: ["Boy"],
    variants: [variant(["Kısa"], 90_00, { code: "K" }), variant(["Uzun"], 120_00)],
  });
  wait(1);
  await edit({ priceHidden: true });
  await editVariant(app, id, "K", { priceKurus: 95_00 });
  const changes = await listPriceChanges(app.db.read, id);
  expect(changes.map(({ variantId, priceKurus }) => [variantId, priceKurus])).toEqual([
    [1, 95_00],
    [2, 120_00],
    [1, 90_00],
    [null, 100_00],
  ]);
});

test("a campaign refuses a variant's code, and gives its product's", async () => {
  const { app } = openTestApp();
  await addTable(app);
  await expect(addCampaign(app, { target: "products", productCodes: ["ms-10-b"] })).rejects.toThrow(
    /^ms-10-b bir varyantın kodu.*: MS-10$/,
  );
});
