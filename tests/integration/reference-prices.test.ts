import { describe, expect, test } from "vitest";
import { deleteCategory } from "~/features/catalogue/categories/commands.server";
import { readPublicCards } from "~/features/catalogue/listing/cards.server";
import { readAdminProductRows } from "~/features/catalogue/product-admin/queries.server";
import type { ProductDraft } from "~/features/catalogue/products/product";
import { deleteCampaign } from "~/features/pricing/campaigns/commands.server";
import { listPriceChanges } from "~/features/pricing/prices/price-changes.server";
import { campaignWarning, productWarning } from "~/features/pricing/prices/warnings.server";
import { catalogueSetting } from "~/features/settings/settings.server";
import { DAY } from "~/lib/dates";
import { actor, addCategory, addProduct, editProduct, openTestApp } from "../support/app";
import { addCampaign, replaceCampaign } from "../support/campaigns";

/** A table that has cost 1000 for a month. `shown` is what a visitor pays, and what is struck through. */
async function openShop(first: Partial<ProductDraft> = {}) {
  const { app, clock } = openTestApp();
  const tables = await addCategory(app, "Masalar");
  const id = await addProduct(app, "Masa", { priceKurus: 1000, categoryId: tables, ...first });
  const wait = (days: number) => void (clock.now += days * DAY);
  wait(30);
  return {
    app,
    id,
    tables,
    wait,
    period: (from: number, to: number) => ({
      startsAt: clock.now + from * DAY,
      endsAt: clock.now + to * DAY,
    }),
    set: (priceKurus: number, discountPriceKurus: number | null = null) =>
      editProduct(app, id, { priceKurus, discountPriceKurus }),
    shown: async () => Object.values((await readPublicCards(app, [id]))[0]!.price!),
  };
}

describe("a product's own discount", () => {
  test("that only undoes a rise strikes nothing through, however long it lasts, and the panel warns", async () => {
    const { app, id, set, wait, shown } = await openShop();
    await set(1200);
    wait(3);
    await set(1200, 1000);
    expect(await shown()).toEqual([1000, null]);
    wait(60);
    expect(await shown()).toEqual([1000, null]);
    expect((await readAdminProductRows(app, [id]))[0]!.price).toEqual({ netKurus: 1000, wasKurus: null });
    expect(await productWarning(app, id)).toContain("yalnızca bir zammı geri alıyor");

    await catalogueSetting.update(app, actor, 0, { referenceDays: 2 });
    expect(await shown()).toEqual([1000, 1200]);
    await catalogueSetting.update(app, actor, 1, { referenceDays: 0 });
    expect(await shown()).toEqual([1000, 1200]);
    expect(await productWarning(app, id)).toBeNull();
  });

  test.each([
    [9.5, 1000, expect.stringContaining("₺12 değil, ₺10")],
    [10, 1200, null],
  ])("%d days after a rise strikes through %d", async (days, was, warning) => {
    const { app, id, set, wait, shown } = await openShop();
    await set(1200);
    wait(days);
    await set(1200, 900);
    expect(await shown()).toEqual([900, was]);
    expect(await productWarning(app, id)).toEqual(warning);
  });

  test("keeps its reference through a rise and its undoing, and begins anew when it deepens", async () => {
    const { set, wait, shown } = await openShop();
    const seen = [];
    for (const [price, discount] of [
      [1000, 900],
      [1200, 1080],
      [1000, 900],
      [1050, 945],
      [1050, 800],
    ]) {
      await set(price!, discount);
      wait(4);
      seen.push(await shown());
    }
    expect(seen).toEqual([
      [900, 1000],
      [1080, null],
      [900, 1000],
      [945, 1000],
      [800, 900],
    ]);
  });

  test("counts an earlier discount that had ended", async () => {
    const { set, wait, shown } = await openShop({ discountPriceKurus: 900 });
    await set(1000);
    wait(2);
    await set(1000, 900);
    expect(await shown()).toEqual([900, null]);
  });

  test("that came with the product shows its first list price, also after a day off the site", async () => {
    const { app, id, set, wait, shown } = await openShop({ discountPriceKurus: 900 });
    expect(await shown()).toEqual([900, 1000]);
    await editProduct(app, id, { active: false });
    wait(1);
    await editProduct(app, id, { active: true });
    await set(1100, 990);
    wait(1);
    expect(await shown()).toEqual([990, 1000]);
  });

  test("ignores prices that no visitor saw", async () => {
    const { app, id, shown } = await openShop({ active: false });
    await editProduct(app, id, { active: true, priceKurus: 5000, discountPriceKurus: 4000 });
    expect(await shown()).toEqual([4000, 5000]);
  });
});

describe("a campaign", () => {
  test.each(["ended", "edited", "switched off", "deleted", "left", "left without its category"])(
    "still counts once it is %s",
    async (fate) => {
      const { app, id, tables, set, wait, period, shown } = await openShop();
      const others = await addCategory(app, "Diğer");
      const terms = {
        percent: 20,
        target: "categories" as const,
        categoryIds: [tables],
        ...period(0, fate === "ended" ? 2 : 90),
      };
      const campaign = await addCampaign(app, terms);
      wait(2);
      if (fate === "edited") await replaceCampaign(app, campaign, { ...terms, categoryIds: [others] });
      if (fate === "switched off") await replaceCampaign(app, campaign, { ...terms, active: false });
      if (fate === "deleted") await deleteCampaign(app, actor, campaign);
      if (fate === "left") await editProduct(app, id, { categoryId: others });
      if (fate === "left without its category") await deleteCategory(app, actor, tables, others);
      wait(2);
      expect(await shown()).toEqual([1000, null]);
      await set(1000, 700);
      expect(await shown()).toEqual([700, 800]);
    },
  );

  test("that is backdated does not reach back before a rise", async () => {
    const { app, set, wait, period, shown } = await openShop();
    await set(1250);
    wait(1);
    const campaign = await addCampaign(app, { percent: 20, ...period(-20, 20) });
    wait(15);
    expect(await shown()).toEqual([1000, null]);
    expect(await campaignWarning(app, campaign)).toMatch(/1 ürün.*\(Masa\)/);
  });

  test("is judged on its first day, and keeps its start when it is extended", async () => {
    const { app, set, wait, period, shown } = await openShop();
    await set(1250);
    const campaign = await addCampaign(app, { percent: 20, ...period(5, 20) });
    expect(await campaignWarning(app, campaign)).toContain("Masa");
    await replaceCampaign(app, campaign, { percent: 20, ...period(10, 20) });
    expect(await campaignWarning(app, campaign)).toBeNull();
    wait(15);
    await replaceCampaign(app, campaign, { percent: 20, ...period(-5, 30) });
    wait(1);
    expect(await shown()).toEqual([1000, 1250]);
  });

  test("deepens a product's own discount, which then goes on as before", async () => {
    const { app, set, wait, period, shown } = await openShop();
    await set(1000, 900);
    await addCampaign(app, period(20, 25));
    wait(21);
    expect(await shown()).toEqual([500, 900]);
    wait(5);
    expect(await shown()).toEqual([900, 1000]);
    await addCampaign(app, period(0, 5));
    expect(await shown()).toEqual([500, null]);
  });
});

test("the history lists changes of price alone, newest first", async () => {
  const { app, id, set } = await openShop();
  await editProduct(app, id, { priceHidden: true });
  await set(1200, 1100);
  const changes = await listPriceChanges(app.db.read, id);
  expect(changes.map((change) => [change.priceKurus, change.discountPriceKurus])).toEqual([
    [1200, 1100],
    [1000, null],
  ]);
  expect(changes[0]!.at - changes[1]!.at).toBe(30 * DAY);
});
