import { expect, test } from "vitest";
import { setCategoryActive } from "~/features/catalogue/categories/commands.server";
import { readPublicCards } from "~/features/catalogue/listing/cards.server";
import { findPublicCategory, listPublicCategories } from "~/features/catalogue/listing/categories.server";
import { suggestProducts } from "~/features/catalogue/listing/listing.server";
import { findPublicProduct } from "~/features/catalogue/product-page/queries.server";
import { DAY } from "~/lib/dates";
import { actor, addCategory, addProduct, listedNames, listing, openTestApp } from "../support/app";

test("Turkish alphabetical order holds across pages", async () => {
  const { app } = openTestApp();
  const words = ["ayna", "Cam masa", "Çay masası", "Işıklı raf", "İskemle", "Sehpa", "Şezlong", "Zigon"];
  const ordered = words.flatMap((word) => [1, 2, 3, 10].map((number) => `${word} ${number}`));
  for (const name of ordered.toReversed()) await addProduct(app, name);

  const [first, second] = [await listedNames(app), await listedNames(app, "page=2")];
  expect(first).toHaveLength(24);
  expect([...first, ...second]).toEqual(ordered);
  expect(await listedNames(app, "page=999")).toEqual(second);
  expect(await listedNames(app, "page=-1&sort=nonsense")).toEqual(first);
});

test("prices sort by what a visitor pays, with hidden ones last either way", async () => {
  const { app } = openTestApp();
  await addProduct(app, "Gizli ucuz", { priceKurus: 1, priceHidden: true });
  await addProduct(app, "Gizli pahalı", { priceKurus: 900_00, priceHidden: true });
  await addProduct(app, "Normal", { priceKurus: 200_00 });
  await addProduct(app, "İndirimli", { priceKurus: 500_00, discountPriceKurus: 100_00 });
  expect(await listedNames(app, "sort=price-low")).toEqual([
    "İndirimli",
    "Normal",
    "Gizli pahalı",
    "Gizli ucuz",
  ]);
  expect(await listedNames(app, "sort=price-high")).toEqual([
    "Normal",
    "İndirimli",
    "Gizli pahalı",
    "Gizli ucuz",
  ]);
});

test("a product is new for 30 days, and `rating` sorts like `newest`", async () => {
  const { app, clock } = openTestApp();
  await addProduct(app, "Eski");
  clock.now += DAY;
  await addProduct(app, "Yeni");
  clock.now += 29 * DAY;
  const { products } = await listing(app, "sort=rating");
  expect(products.map(({ name, isNew }) => [name, isNew])).toEqual([
    ["Yeni", true],
    ["Eski", false],
  ]);
});

test("a catalogue that was moved in at once is not new, but what is added to it is", async () => {
  const { app, clock } = openTestApp();
  for (let nth = 1; nth <= 14; nth++) await addProduct(app, `Taşınan ${nth}`);
  const namesOfNew = async () =>
    (await listing(app, "sort=newest")).products.filter(({ isNew }) => isNew).map(({ name }) => name);
  expect(await namesOfNew()).toEqual([]);
  clock.now += DAY;
  await addProduct(app, "Yeni");
  expect(await namesOfNew()).toEqual(["Yeni"]);
});

test("each filter's counts say what choosing it would give", async () => {
  const { app } = openTestApp();
  const [chairs, tables] = [
    await addCategory(app, "Sandalyeler"),
    await addCategory(app, "Masalar", { sortOrder: 2 }),
  ];
  await addProduct(app, "A", { categoryId: chairs, finishIds: [1, 2], stackable: true, stock: 5 });
  await addProduct(app, "B", {
    categoryId: chairs,
    finishIds: [2],
    outdoor: true,
    stock: 0,
    leadTimeDays: 20,
  });
  await addProduct(app, "C", { categoryId: tables, finishIds: [1], outdoor: true });
  await addProduct(app, "D", { categoryId: tables, finishIds: [3], active: false });

  const listed = await listing(app, `category=${chairs}&finish=dogal`);
  expect(listed.state.filters).toEqual([
    ["category", "sandalyeler"],
    ["finish", "dogal"],
  ]);
  expect(listed.groups.map(({ options }) => options.map(({ value, total }) => [value, total]))).toEqual([
    [
      ["sandalyeler", 1],
      ["masalar", 1],
    ],
    [
      ["dogal", 1],
      ["ceviz", 2],
    ],
  ]);
  expect((await listing(app, "finish=dogal")).groups[1]!.options).toMatchObject([
    { name: "stackable", total: 1 },
    { name: "outdoor", total: 1 },
  ]);

  expect(await listedNames(app, "finish=dogal&finish=ceviz")).toEqual(["A", "B", "C"]);
  expect(await listedNames(app, "outdoor=1&in_stock=1")).toEqual(["C"]);
  expect(await listedNames(app, "category=all&stackable=1")).toEqual(["A"]);
  expect(await listedNames(app, "category=yok")).toEqual([]);
});

test("blank stock is available; zero is sold out, or made to order with a lead time", async () => {
  const { app } = openTestApp();
  await addProduct(app, "A");
  await addProduct(app, "B", { stock: 0 });
  await addProduct(app, "C", { stock: 0, leadTimeDays: 20 });
  expect((await listing(app)).products.map(({ availability }) => availability)).toEqual([
    "available",
    "soldOut",
    "madeToOrder",
  ]);
});

test("no public read holds an inactive product or a hidden price", async () => {
  const { app } = openTestApp();
  const ids = [
    await addProduct(app, "Masa Gizli", {
      priceKurus: 987654,
      discountPriceKurus: 876543,
      priceHidden: true,
    }),
    await addProduct(app, "Masa Taslak", { active: false }),
    await addProduct(app, "Masa Açık"),
  ];
  const everything = JSON.stringify([
    await listing(app),
    await listing(app, "search=masa"),
    await suggestProducts(app, "masa", 5),
    await readPublicCards(app, ids),
    ...(await Promise.all(ids.map((id) => findPublicProduct(app, String(id))))),
  ]);
  expect(everything).toContain("Masa Gizli");
  expect(everything).not.toMatch(/987654|876543|Taslak/);
  expect((await listPublicCategories(app))[0]?.productCount).toBe(2);
});

test("an inactive category disappears, and its products stay without it", async () => {
  const { app } = openTestApp();
  const categoryId = await addCategory(app, "Dış Mekân");
  await addProduct(app, "Şezlong", { categoryId });
  await addProduct(app, "Zigon", { categoryId: await addCategory(app, "Sehpalar") });
  expect(await findPublicCategory(app, "dis-mekan")).not.toBeNull();
  await setCategoryActive(app, actor, categoryId, false);
  expect(await findPublicCategory(app, "dis-mekan")).toBeNull();
  expect(await listing(app)).toMatchObject({
    groups: [{ options: [{ value: "sehpalar" }] }],
    products: [{ name: "Şezlong", category: null }, { name: "Zigon" }],
  });
});

test("similar products are the nearest by category, then by tags", async () => {
  const { app } = openTestApp();
  const [chairs, tables] = [await addCategory(app, "Sandalyeler"), await addCategory(app, "Masalar")];
  await addProduct(app, "Bu", { categoryId: chairs, tags: ["Bistro", "ahşap"] });
  await addProduct(app, "Uzak masa", { categoryId: tables });
  await addProduct(app, "Düz sandalye", { categoryId: chairs });
  await addProduct(app, "Bistro masa", { categoryId: tables, tags: ["bistro"] });
  await addProduct(app, "Bistro sandalye", { categoryId: chairs, tags: ["BİSTRO"] });
  const product = await findPublicProduct(app, "bu");
  expect(product?.similar.map(({ name }) => name)).toEqual([
    "Bistro sandalye",
    "Düz sandalye",
    "Bistro masa",
  ]);
});
