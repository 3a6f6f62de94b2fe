import { describe, expect, test } from "vitest";
import { deleteCategory, updateCategory } from "~/features/catalogue/categories/commands.server";
import { searchCategories } from "~/features/catalogue/category-admin/queries.server";
import { getCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import { updateFinish } from "~/features/catalogue/finishes/commands.server";
import { listPublicProducts, suggestProducts } from "~/features/catalogue/listing/listing.server";
import { parseAdminProductFilter } from "~/features/catalogue/product-admin/admin-filter";
import { listAdminProducts } from "~/features/catalogue/product-admin/queries.server";
import {
  actor,
  addCategory,
  addProduct,
  categoryDraft,
  editProduct,
  listedNames,
  openTestApp,
} from "../support/app";

async function catalogue() {
  const { app } = openTestApp();
  await addProduct(app, "İskemle", { code: "SND-101", stackable: true });
  await addProduct(app, "Işıklı Raf", { code: "RAF-102", material: "Masif kayın" });
  await addProduct(app, "Şark Koltuğu", { code: "K7", tags: ["nargile kafe"], finishIds: [2] });
  await addProduct(app, "Bahçe Masası", {
    code: "M9",
    categoryId: await addCategory(app, "Dış Mekân", { sortOrder: 2 }),
  });
  return { app, find: (search: string) => listedNames(app, { search }) };
}

test("a phrase that no product has whole offers the words that find some", async () => {
  const { app } = await catalogue();
  const offered = async (search: string) =>
    (await listPublicProducts(app, new URLSearchParams({ search }))).fruitfulWords;
  expect(await offered("otel için kayın koltuğu")).toEqual([
    { word: "kayın", total: 1 },
    { word: "koltuğu", total: 1 },
  ]);
  expect(await offered("şark koltuğu")).toEqual([]);
  expect(await offered("avize")).toEqual([]);
});

describe("a search finds its product", () => {
  test.each([
    [
      "by letters of any case or kind",
      {
        iskemle: "İskemle",
        ISKEMLE: "İskemle",
        ışıklı: "Işıklı Raf",
        isikli: "Işıklı Raf",
        sark: "Şark Koltuğu",
      },
    ],
    [
      "with or without endings",
      {
        koltuk: "Şark Koltuğu",
        koltuklar: "Şark Koltuğu",
        iskemleler: "İskemle",
        raflar: "Işıklı Raf",
        "bahçe masaları": "Bahçe Masası",
        masaya: "Bahçe Masası",
        "Şark'ın": "Şark Koltuğu",
        "bahçe için masa": "Bahçe Masası",
      },
    ],
    [
      "despite one typo",
      {
        iskemel: "İskemle",
        iskmle: "İskemle",
        iskeemle: "İskemle",
        kolruk: "Şark Koltuğu",
        "bahce mssa": "Bahçe Masası",
      },
    ],
    [
      "by any part of its name",
      { kem: "İskemle", "rk kol": "Şark Koltuğu", ık: "Işıklı Raf", "koltuğu şark": "Şark Koltuğu" },
    ],
    [
      "by code, category, tag, material, finish or trait",
      {
        "snd-101": "İskemle",
        snd101: "İskemle",
        istiflenebilir: "İskemle",
        "dis mekan": "Bahçe Masası",
        nargile: "Şark Koltuğu",
        kayin: "Işıklı Raf",
        "ceviz koltuk": "Şark Koltuğu",
      },
    ],
  ])("%s", async (_title, searches) => {
    const { app, find } = await catalogue();
    for (const [search, name] of Object.entries(searches)) {
      expect(await find(search), search).toEqual([name]);
      const inPanel = await listAdminProducts(app, parseAdminProductFilter(new URLSearchParams({ search })));
      expect(
        inPanel.products.map((product) => product.name),
        search,
      ).toEqual([name]);
    }
  });
});

test("operators and wildcards are only text", async () => {
  const { find } = await catalogue();
  for (const search of ["%", "_", '"', "*", "a OR b", "raf OR iskemle", "'; drop table products; --", "\\"]) {
    expect(await find(search), search).toEqual([]);
  }
  expect(await find("masa*")).toEqual(["Bahçe Masası"]);
});

test("a wrong digit or two typos find nothing", async () => {
  const { find } = await catalogue();
  expect(await find("SND-103")).toEqual([]);
  expect(await find("iksemel")).toEqual([]);
});

test("a typo finds every form of the word", async () => {
  const { app } = openTestApp();
  await addProduct(app, "Bahçe Sandalyesi");
  await addProduct(app, "Bistro Sandalye");
  expect(await listedNames(app, { search: "sandalya" })).toHaveLength(2);
});

test("two words may be typed as one, and a thing may be called by its other name", async () => {
  const { app, find } = await catalogue();
  await addProduct(app, "Şezlong", { tags: ["dışmekan"] });
  await addProduct(app, "Bar Taburesi");
  await addProduct(app, "Barok Sandalye");
  await addProduct(app, "Alçak Tabure");
  expect((await find("dışmekan")).sort()).toEqual(["Bahçe Masası", "Şezlong"]);
  expect(await find("bahçemasaları")).toEqual(["Bahçe Masası"]);
  expect(await find("bahçekoltuğu")).toEqual([]);
  expect(await find("bar sandalyesi")).toContain("Bar Taburesi");
  expect(await find("bar taburesi")).toEqual(["Bar Taburesi"]);
  expect(await find("sandalye")).toEqual(["Barok Sandalye", "İskemle"]);
});

test("the best match comes first, unless another order is chosen", async () => {
  const { app } = openTestApp();
  await addProduct(app, "Ayaklı Lamba", { tags: ["masa"] });
  await addProduct(app, "Bahçe Masası");
  await addProduct(app, "Zigon Masa");
  await addProduct(app, "Kasa Bankosu");
  expect(await listedNames(app, "search=masa")).toEqual(["Zigon Masa", "Bahçe Masası", "Ayaklı Lamba"]);
  expect(await listedNames(app, "search=masa&sort=name")).toEqual([
    "Ayaklı Lamba",
    "Bahçe Masası",
    "Zigon Masa",
  ]);
  expect((await suggestProducts(app, "masa", 2)).map(({ name }) => name)).toEqual([
    "Zigon Masa",
    "Bahçe Masası",
  ]);
});

test("search follows renamed products, categories and finishes", async () => {
  const { app, find } = await catalogue();
  expect(await find("tabure")).toEqual([]);
  await editProduct(app, 1, { name: "Tabure" });
  await updateCategory(app, actor, 2, 1, categoryDraft("Teras"));
  await updateFinish(app, actor, 2, 1, { name: "Maun", swatch: "#552211", group: "", imageId: null });
  expect(await Promise.all(["tabure", "iskemle", "teras", "mekan", "maun"].map(find))).toEqual([
    ["Tabure"],
    [],
    ["Bahçe Masası"],
    [],
    ["Şark Koltuğu"],
  ]);
  await deleteCategory(app, actor, 2, "none");
  expect(await find("teras")).toEqual([]);
});

test("the category search folds letters too, and has no wildcards", async () => {
  const { app } = openTestApp();
  await addCategory(app, "Dış Mekân", { description: "Işıklı şezlonglar" });
  await addCategory(app, "Masalar");
  const find = async (search: string) =>
    (await searchCategories(app, await getCategoryTree(app), search)).map(({ name }) => name);
  expect(await Promise.all(["DIS MEKAN", "isikli", "%"].map(find))).toEqual([
    ["Dış Mekân"],
    ["Dış Mekân"],
    [],
  ]);
});
