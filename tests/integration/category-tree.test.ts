import { describe, expect, test } from "vitest";
import {
  deleteCategory,
  setCategoryActive,
  updateCategory,
} from "~/features/catalogue/categories/commands.server";
import { findAdminCategory } from "~/features/catalogue/categories/queries.server";
import { readProductOrder } from "~/features/catalogue/category-admin/places.server";
import {
  countCategories,
  readCategoryCards,
  searchCategories,
} from "~/features/catalogue/category-admin/queries.server";
import { getCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import { pathText } from "~/features/catalogue/category-tree/tree";
import { productIdsInCategories } from "~/features/catalogue/finish-offers/queries.server";
import { readPublicCards } from "~/features/catalogue/listing/cards.server";
import { listPublicProducts } from "~/features/catalogue/listing/listing.server";
import { categoryEffects } from "~/features/panel/deletions/effects.server";
import { planRepricing } from "~/features/pricing/bulk-change/plan.server";
import { listCampaignProducts, listRunningCampaigns } from "~/features/pricing/campaigns/public.server";
import { findAdminCampaign } from "~/features/pricing/campaigns/queries.server";
import { DAY } from "~/lib/dates";
import {
  actor,
  addAccount,
  addCategory,
  addProduct,
  editProduct,
  openTestApp,
  storedProduct,
} from "../support/app";
import { addCampaign } from "../support/campaigns";
import { ADMIN } from "../support/command-line";
import { routeClient } from "../support/routes";

/** Bahçe > Oturma > Şezlonglar, beside Salon. The pouf is in Salon, and also listed in Oturma. */
async function openShop() {
  const { app, clock, dataDir } = openTestApp();
  const garden = await addCategory(app, "Bahçe");
  const lounge = await addCategory(app, "Salon", { sortOrder: 2 });
  const seating = await addCategory(app, "Oturma", { parentId: garden });
  const loungers = await addCategory(app, "Şezlonglar", { parentId: seating });
  const bench = await addProduct(app, "Bank", { categoryId: seating, priceKurus: 1000 });
  const lounger = await addProduct(app, "Kum", {
    categoryId: loungers,
    otherCategoryIds: [garden],
    priceKurus: 1000,
  });
  const pouf = await addProduct(app, "Puf", {
    categoryId: lounge,
    otherCategoryIds: [seating],
    priceKurus: 1000,
  });
  const stored = async (id: number) => (await findAdminCategory(app.db.read, id))!;
  return {
    app,
    clock,
    garden,
    lounge,
    seating,
    loungers,
    bench,
    lounger,
    pouf,
    stored,
    signIn: async () => {
      await addAccount(dataDir);
      const user = routeClient(app);
      await user.post("/admin/login", ADMIN);
      return user;
    },
    move: async (id: number, parentId: number | null) => {
      const category = await stored(id);
      await updateCategory(app, actor, id, category.version, { ...category, parentId });
    },
    paths: async () => {
      const tree = await getCategoryTree(app);
      return tree.all.map(({ id }) => pathText(tree.pathOf(id)));
    },
    shown: async (id: number) => Object.values((await readPublicCards(app, [id]))[0]!.price!),
    find: async (search: string) =>
      (await listPublicProducts(app, new URLSearchParams({ search }))).products.map(({ id }) => id),
  };
}

describe("the tree", () => {
  test("a post moves a category only if it names a parent, and never changes its address", async () => {
    const { signIn, stored, lounge, seating, loungers, garden } = await openShop();
    const user = await signIn();
    const edit = async (id: number, fields: Record<string, string>) => {
      const { name, version } = await stored(id);
      const baseline = JSON.stringify({ version, values: {} });
      return user.post(`/admin/categories/${id}/edit`, { name, baseline, ...fields });
    };
    await edit(seating, { slug: "koltuklar", sort_order: "7" });
    expect(await stored(seating)).toMatchObject({ parentId: garden, sortOrder: 7 });
    const moved = await edit(seating, { parent_id: String(lounge) });
    expect(moved.headers.get("Location")).toBe(`/admin/categories?parent=${lounge}`);
    expect(await stored(seating)).toMatchObject({ parentId: lounge, slug: "koltuklar" });

    for (const [id, parent, error] of [
      [lounge, loungers, "kendi alt kategorisinin"],
      [lounge, garden, "en fazla 3 düzey"],
      [seating, 99, "silinmiş"],
      [seating, "x", "silinmiş"],
    ] as const)
      expect(JSON.stringify((await edit(id, { parent_id: String(parent) })).data)).toContain(error);
    await edit(seating, { parent_id: "" });
    expect((await stored(seating)).parentId).toBeNull();
  });

  test("a namesake's address starts with its parent's, and a search tells it by its path", async () => {
    const { app, stored, lounge, seating, move } = await openShop();
    const namesake = await addCategory(app, "Oturma", { parentId: lounge, slug: "oturma" });
    expect((await stored(namesake)).slug).toBe("salon-oturma");
    const tree = await getCategoryTree(app);
    const find = async (search: string) => (await searchCategories(app, tree, search)).map(({ id }) => id);
    expect(await find("oturma")).toEqual([seating, namesake]);
    expect(await find("Salon > Oturma")).toEqual([namesake]);
    await expect(move(seating, lounge)).rejects.toMatchObject({ field: "name" });
    await move(namesake, null);
    expect((await stored(namesake)).slug).toBe("salon-oturma");
  });

  test("a card counts each listed product once, and says when its parent hides it", async () => {
    const { app, garden } = await openShop();
    await setCategoryActive(app, actor, garden, false);
    const tree = await getCategoryTree(app);
    const cards = await readCategoryCards(app, tree, tree.all);
    expect(cards.map(({ productCount }) => productCount)).toEqual([3, 3, 1, 1]);
    expect(cards.map(({ isHidden }) => isHidden)).toEqual([false, true, true, false]);
    expect(await countCategories(app)).toEqual({ total: 4, active: 1, hidden: 2 });
  });

  test("a category is put in a place among its siblings", async () => {
    const { signIn, paths, garden, stored } = await openShop();
    await (await signIn()).post("/admin/categories/order", { id: String(garden), place: "50" });
    expect((await paths()).slice(0, 2)).toEqual(["Salon", "Bahçe"]);
    expect((await stored(garden)).sortOrder).toBe(2);
  });
});

describe("deleting", () => {
  test("keeps every product, raises the children and keeps their campaign", async () => {
    const { app, seating, lounge, bench, lounger, pouf, paths, shown, find } = await openShop();
    await addCampaign(app, { target: "categories", categoryIds: [seating] });
    expect((await categoryEffects(app.db.read, seating)).join()).toMatch(
      /1 alt kategorisi silinmez.*listelenen 1 ürün.*alt kategorilerinde sürer/,
    );
    expect(await find("oturma")).toHaveLength(3);
    const { version } = await storedProduct(app, pouf);

    await deleteCategory(app, actor, seating, lounge);
    expect(await paths()).toEqual(["Bahçe", "Bahçe > Şezlonglar", "Salon"]);
    expect((await storedProduct(app, bench)).draft.categoryId).toBe(lounge);
    expect(await storedProduct(app, pouf)).toMatchObject({
      version: version + 1,
      draft: { categoryId: lounge, otherCategoryIds: [] },
    });
    expect(await find("oturma")).toEqual([]);
    expect([await shown(lounger), await shown(pouf)]).toEqual([
      [500, 1000],
      [1000, null],
    ]);
  });

  test("an inactive parent's children take its place and stay hidden, even one of its own name", async () => {
    const { app, garden, paths } = await openShop();
    await addCategory(app, "Bahçe", { parentId: garden, sortOrder: 5 });
    await setCategoryActive(app, actor, garden, false);
    await deleteCategory(app, actor, garden, null);
    expect(await paths()).toEqual(["Oturma", "Oturma > Şezlonglar", "Bahçe", "Salon"]);
    expect((await countCategories(app)).active).toBe(1);
  });

  test("is refused when a child would meet its namesake", async () => {
    const { app, garden, paths } = await openShop();
    await addCategory(app, "OTURMA");
    await expect(deleteCategory(app, actor, garden, null)).rejects.toThrow("kategoriler var: Oturma.");
    expect(await paths()).toHaveLength(5);
  });
});

test("products are ordered by hand, and one that has left the category is forgotten", async () => {
  const { app, signIn, garden, bench, lounger, pouf } = await openShop();
  const user = await signIn();
  const screen = `/admin/categories/${garden}/products`;
  const order = () => readProductOrder(app.db.read, garden);
  const place = (id: number, to: number) => user.post(screen, { id: String(id), place: String(to) });
  await place(pouf, 1);
  expect(await order()).toEqual({ ids: [pouf, bench, lounger], placedCount: 1 });
  await place(pouf, 2);
  await place(lounger, 0);
  expect(await order()).toEqual({ ids: [bench, pouf, lounger], placedCount: 2 });
  expect((await user.get(`${screen}?search=kum`)).data).toMatchObject({
    products: [{ id: lounger, place: 3 }],
  });

  await editProduct(app, pouf, { otherCategoryIds: [] });
  await place(pouf, 1);
  expect(await order()).toEqual({ ids: [bench, lounger], placedCount: 1 });
  await place(lounger, 1);
  await user.post(screen, { release: String(bench) });
  expect(await order()).toEqual({ ids: [lounger, bench], placedCount: 1 });
  await user.post(screen, { reset: "" });
  expect(await order()).toEqual({ ids: [bench, lounger], placedCount: 0 });
});

describe("what targets a category", () => {
  test("covers all that it lists, once", async () => {
    const { app, garden, seating, bench, lounger, pouf } = await openShop();
    expect((await productIdsInCategories(app.db.read, [garden, seating])).toSorted((a, b) => a - b)).toEqual([
      bench,
      lounger,
      pouf,
    ]);
    const raise = { direction: "raise", unit: "percent", value: 1000, rounding: 0 } as const;
    const plan = await planRepricing(app.db.read, { ...raise, scope: { categoryId: seating } });
    expect(plan.changing.map(({ id }) => id)).toEqual([bench, lounger, pouf]);
    expect(plan.label).toContain("Bahçe > Oturma");
  });

  test("a campaign runs on a category that has only descendants' or other categories' products", async () => {
    const { app, garden, lounge, bench } = await openShop();
    const namesake = await addCategory(app, "Oturma", { parentId: lounge });
    const onParent = await addCampaign(app, { target: "categories", categoryIds: [garden] });
    const onOther = await addCampaign(app, { target: "categories", categoryIds: [namesake] });
    expect((await listRunningCampaigns(app)).campaigns.map(({ id }) => id)).toEqual([onParent]);

    await editProduct(app, bench, { otherCategoryIds: [namesake] });
    const { campaigns } = await listRunningCampaigns(app);
    expect(campaigns.map(({ tags }) => tags)).toEqual([["Bahçe"], ["Salon > Oturma"]]);
    const pages = await Promise.all(campaigns.map((campaign) => listCampaignProducts(app, campaign, 1)));
    expect(pages.map(({ paging }) => paging.total)).toEqual([3, 1]);
    expect((await findAdminCampaign(app.db.read, onOther))?.categoryNames).toEqual(["Salon > Oturma"]);
  });

  test("the struck-through price follows a category into and out of a parent's campaign", async () => {
    const { app, clock, lounge, seating, loungers, lounger, move, shown } = await openShop();
    const period = { startsAt: clock.now, endsAt: clock.now + 200 * DAY };
    await addCampaign(app, { target: "categories", categoryIds: [lounge], ...period });
    clock.now += 40 * DAY;
    await move(loungers, lounge);
    expect(await shown(lounger)).toEqual([500, 1000]);
    clock.now += 2 * DAY;
    await move(loungers, seating);
    expect(await shown(lounger)).toEqual([1000, null]);
    clock.now += 2 * DAY;
    await editProduct(app, lounger, { discountPriceKurus: 400 });
    expect(await shown(lounger)).toEqual([400, 500]);
  });

  test("a category that is added under a campaign is in its history", async () => {
    const { app, clock, lounge, shown } = await openShop();
    const period = { startsAt: clock.now, endsAt: clock.now + 5 * DAY };
    await addCampaign(app, { target: "categories", categoryIds: [lounge], ...period });
    const categoryId = await addCategory(app, "Sehpalar", { parentId: lounge });
    const table = await addProduct(app, "Sehpa", { categoryId, priceKurus: 1000 });
    clock.now += 7 * DAY;
    await editProduct(app, table, { discountPriceKurus: 400 });
    expect(await shown(table)).toEqual([400, 500]);
  });
});
