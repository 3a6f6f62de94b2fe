import path from "node:path";
import Sqlite from "better-sqlite3";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { deleteCategory } from "~/features/catalogue/categories/commands.server";
import { readPublicCards } from "~/features/catalogue/listing/cards.server";
import { suggestProducts } from "~/features/catalogue/listing/listing.server";
import { readAdminProductRows } from "~/features/catalogue/product-admin/queries.server";
import { findPublicProduct } from "~/features/catalogue/product-page/queries.server";
import { deleteCampaign } from "~/features/pricing/campaigns/commands.server";
import { formatPeriod, periodOf } from "~/features/pricing/campaigns/period";
import { findRunningCampaign, listRunningCampaigns } from "~/features/pricing/campaigns/public.server";
import { addProduct as addToBasket } from "~/features/sales/basket/commands.server";
import { readBasket } from "~/features/sales/basket/queries.server";
import type { App } from "~/platform/app.server";
import {
  actor,
  addCategory,
  addProduct,
  editProduct,
  listedNames,
  listing,
  openTestApp,
} from "../support/app";
import { addCampaign, replaceCampaign } from "../support/campaigns";

const JUNE = periodOf("2027-06-01", "2027-06-15");
const USUAL_ORDER = ["Sehpa", "Masa", "Gizli"];
const CAMPAIGN_ORDER = ["Masa", "Sehpa", "Gizli"];

/** Half off the tables makes Masa cheaper than Sehpa. */
async function openShop() {
  const site = openTestApp();
  const { app } = site;
  const tables = await addCategory(app, "Masalar");
  const others = await addCategory(app, "Diğer");
  const masa = await addProduct(app, "Masa", { code: "M-1", categoryId: tables, priceKurus: 1000 });
  const sehpa = await addProduct(app, "Sehpa", { code: "S-1", categoryId: others, priceKurus: 800 });
  await addProduct(app, "Gizli", { categoryId: tables, priceKurus: 10, priceHidden: true });
  const onTables = { target: "categories" as const, categoryIds: [tables] };
  return { ...site, tables, others, masa, sehpa, onTables };
}

const byPrice = (app: App) => listedNames(app, "sort=price-low");

/** By id, once the price sort is seen to agree with them. */
async function sortPrices(app: App) {
  const { products } = await listing(app, "sort=price-low");
  const prices = products.map(({ price }) => price?.netKurus ?? Number.MAX_SAFE_INTEGER);
  expect(prices).toEqual(prices.toSorted((a, b) => a - b));
  return products.toSorted((a, b) => a.id - b.id).map(({ price }) => price?.netKurus ?? null);
}

describe("the clock", () => {
  test("a campaign starts at midnight in Istanbul, and says so", async () => {
    const { app, clock, onTables } = await openShop();
    await addCampaign(app, { ...onTables, ...JUNE });

    clock.now = Date.parse("2027-05-31T20:59:59Z");
    expect(await byPrice(app)).toEqual(USUAL_ORDER);
    expect((await listRunningCampaigns(app)).campaigns).toEqual([]);

    clock.now = Date.parse("2027-05-31T21:00:00Z");
    expect(await byPrice(app)).toEqual(CAMPAIGN_ORDER);
    expect(await sortPrices(app)).toEqual([500, 800, null]);
    expect((await listRunningCampaigns(app)).campaigns.map(formatPeriod)).toEqual(["1 – 15 Haziran 2027"]);
  });

  test("it lasts through its last day, and then every read shows the normal price", async () => {
    const { app, clock, masa, onTables } = await openShop();
    await addCampaign(app, { ...onTables, ...JUNE });
    clock.now = Date.parse("2027-06-15T23:59:30+03:00");
    const { token } = await addToBasket(app, { token: null, network: "192.0.2.1" }, { productId: masa });
    const shown = async () => [
      (await listing(app, "search=masa&sort=name")).products.find(({ id }) => id === masa)!.price,
      (await findPublicProduct(app, "masa"))!.price,
      (await readPublicCards(app, [masa]))[0]!.price,
      (await suggestProducts(app, "masa", 1))[0]!.price,
    ];

    expect(await shown()).toEqual(Array(4).fill({ netKurus: 500, wasKurus: 1000 }));
    expect(await readBasket(app, token)).toMatchObject([{ unitKurus: 500 }]);
    expect(await byPrice(app)).toEqual(CAMPAIGN_ORDER);
    expect(await findRunningCampaign(app, "kis-indirimi")).not.toBeNull();

    clock.now = Date.parse("2027-06-16T00:00:00+03:00");
    expect(await shown()).toEqual(Array(4).fill({ netKurus: 1000, wasKurus: null }));
    expect(await readBasket(app, token)).toMatchObject([{ unitKurus: 1000 }]);
    expect(await byPrice(app)).toEqual(USUAL_ORDER);
    expect(await sortPrices(app)).toEqual([1000, 800, null]);
    expect(await findRunningCampaign(app, "kis-indirimi")).toBeNull();
  });

  test("a start or an end writes nothing, also when the clock goes back", async () => {
    const { app, clock, onTables } = await openShop();
    await addCampaign(app, { ...onTables, ...JUNE });
    const write = vi.spyOn(app.db, "write");
    await byPrice(app);

    clock.now = JUNE.startsAt;
    expect(await Promise.all([byPrice(app), byPrice(app)])).toEqual([CAMPAIGN_ORDER, CAMPAIGN_ORDER]);

    clock.now -= 1;
    expect(await byPrice(app)).toEqual(USUAL_ORDER);
    expect(write).not.toHaveBeenCalled();
  });

  test("a product written during a campaign that nobody saw is not left discounted", async () => {
    const { app, clock, masa, onTables } = await openShop();
    await addCampaign(app, { ...onTables, ...JUNE });
    clock.now = JUNE.startsAt;
    await editProduct(app, masa, { priceKurus: 1200 });
    expect(await sortPrices(app)).toEqual([600, 800, null]);
    clock.now = JUNE.endsAt;
    expect(await byPrice(app)).toEqual(USUAL_ORDER);
  });

  test("the order is right, without waiting, while another process holds the write lock", async () => {
    const { app, clock, dataDir, others, onTables } = await openShop();
    for (let number = 1; number <= 24; number++)
      await addProduct(app, `Raf ${number}`, { categoryId: others, priceKurus: 500 + (number % 3) });
    await addCampaign(app, { ...onTables, ...JUNE });
    const pages = async () => [
      await byPrice(app),
      await listedNames(app, "sort=price-low&page=2"),
      await listedNames(app, "sort=price-high&page=2"),
      await listedNames(app, "sort=price-high&search=masa&category=masalar"),
    ];
    const other = new Sqlite(path.join(dataDir, "database/vitrin.sqlite"));
    onTestFinished(() => void other.close());

    other.exec("begin immediate");
    clock.now = JUNE.startsAt;
    const whileLocked = await pages();
    expect(whileLocked[0]![0]).toBe("Masa");

    other.exec("rollback");
    expect(await pages()).toEqual(whileLocked);
  });
});

describe("the price sort follows writes", () => {
  test("of campaigns", async () => {
    const { app, onTables } = await openShop();
    const id = await addCampaign(app, onTables);
    expect(await sortPrices(app)).toEqual([500, 800, null]);
    await replaceCampaign(app, id, { ...onTables, target: "products", productCodes: ["s-1"], percent: 25 });
    expect(await sortPrices(app)).toEqual([1000, 600, null]);
    await replaceCampaign(app, id, { active: false });
    expect(await sortPrices(app)).toEqual([1000, 800, null]);
    expect((await readPublicCards(app, [1]))[0]!.price).toEqual({ netKurus: 1000, wasKurus: null });
    await replaceCampaign(app, id, {});
    expect(await sortPrices(app)).toEqual([500, 400, null]);
    await deleteCampaign(app, actor, id);
    expect(await sortPrices(app)).toEqual([1000, 800, null]);
  });

  test("of products", async () => {
    const { app, tables, others, masa, sehpa, onTables } = await openShop();
    await addCampaign(app, onTables);
    await addCampaign(app, { target: "products", productCodes: ["M-1"], percent: 10 });
    await addProduct(app, "Yeni", { categoryId: tables, priceKurus: 300 });
    await editProduct(app, masa, { categoryId: others });
    await editProduct(app, sehpa, { categoryId: tables, discountPriceKurus: 350 });
    expect(await sortPrices(app)).toEqual([900, 350, null, 150]);
  });

  test("of categories, and a campaign that loses its last target discounts nothing", async () => {
    const { app, tables, others, onTables } = await openShop();
    await addCampaign(app, onTables);
    await deleteCategory(app, actor, others, tables);
    expect(await sortPrices(app)).toEqual([500, 400, null]);
    await deleteCategory(app, actor, tables, "none");
    expect(await sortPrices(app)).toEqual([1000, 800, null]);
  });

  test("from another connection", async () => {
    const { app, dataDir, tables, onTables } = await openShop();
    expect(await byPrice(app)).toEqual(USUAL_ORDER);
    await addCampaign(openTestApp(dataDir).app, onTables);
    await addProduct(app, "Yeni", { categoryId: tables, priceKurus: 1400 });
    const { products } = await listing(app, "sort=price-high");
    expect(products.map(({ price }) => price?.netKurus)).toEqual([800, 700, 500, undefined]);
  });
});

test("the panel shows the price that visitors pay, and says when it is a campaign's", async () => {
  const { app, masa } = await openShop();
  expect((await readAdminProductRows(app, [masa]))[0]).toMatchObject({
    price: { netKurus: 1000 },
    isInCampaign: false,
  });
  await addCampaign(app, { percent: 50 });
  expect((await readAdminProductRows(app, [masa]))[0]).toMatchObject({
    price: { netKurus: 500 },
    isInCampaign: true,
  });
});
