import { expect, test } from "vitest";
import { outlineOf } from "~/features/catalogue/category-tree/outline";
import { treeOf } from "~/features/catalogue/category-tree/tree";
import { listPublicCategories } from "~/features/catalogue/listing/categories.server";
import { readCategoryPlace } from "~/features/catalogue/listing/category-pages.server";
import { findPublicProduct } from "~/features/catalogue/product-page/queries.server";
import { getSite } from "~/features/content/layout/queries.server";
import { addCategory, addProduct, openTestApp } from "../support/app";
import { routeClient } from "../support/routes";

test("a branch counts each product once, and namesakes get different titles", async () => {
  const { app } = openTestApp();
  const outdoor = await addCategory(app, "Dış Mekân");
  const indoor = await addCategory(app, "İç Mekân");
  await addCategory(app, "Gizli", { parentId: outdoor, active: false });
  expect((await getSite(app)).categoryMenu).toBeNull();

  const garden = await addCategory(app, "Sandalyeler", { parentId: outdoor });
  const dining = await addCategory(app, "Sandalyeler", { parentId: indoor });
  await addProduct(app, "Ada", { categoryId: garden, otherCategoryIds: [outdoor, dining] });
  await addProduct(app, "Taslak", { categoryId: garden, active: false });

  const categories = await listPublicCategories(app);
  expect(categories.map(({ productCount }) => productCount)).toEqual([1, 1, 1, 1]);
  const places = await Promise.all(categories.map((category) => readCategoryPlace(app, category)));
  expect(places.map(({ title }) => title)).toEqual([
    "Dış Mekân",
    "Sandalyeler – Dış Mekân",
    "İç Mekân",
    "Sandalyeler – İç Mekân",
  ]);
  expect((await findPublicProduct(app, "ada"))?.trail).toMatchObject([
    { label: "Dış Mekân" },
    { label: "Sandalyeler" },
  ]);
  expect(await getSite(app)).toMatchObject({
    categories: [{ name: "Dış Mekân" }, { name: "İç Mekân" }],
    categoryMenu: {
      html: expect.stringMatching(
        /Dış Mekân<.a><ul><li><a[^>]*>Sandalyeler<.*İç Mekân<.a><ul><li><a[^>]*>Sandalyeler</,
      ),
    },
  });
  expect((await routeClient(app).get("/categories?parent=ic-mekan")).data).toMatchObject({
    categories: [{ slug: categories[3]?.slug }],
  });
  expect((await routeClient(app).get("/categories?parent=gizli")).status).toBe(302);
});

test("markup in a category's name stays text in the menu", async () => {
  const { app } = openTestApp();
  await addCategory(app, "<b>Masa</b> & Co", { parentId: await addCategory(app, "Salon") });
  expect((await getSite(app)).categoryMenu?.html).toContain(">&lt;b&gt;Masa&lt;/b&gt; &amp; Co</a>");
});

test("an outline shares its room among the branches, and says how many it left out", () => {
  const parents = [null, null, 1, 2, 2, 2, 2, 2, 3];
  const tree = treeOf(
    parents.map((parentId, nth) => ({ id: nth + 1, parentId, name: "", slug: `c${nth + 1}`, active: true })),
  );
  const outline = (room: number) => outlineOf(tree, tree.childrenOf(null), room);
  expect(outline(7)[0]?.children?.[0]?.children).toHaveLength(1);
  expect(outline(4).map(({ children, more }) => [children?.map(({ slug }) => slug), more])).toEqual([
    [["c3"], undefined],
    [["c4", "c5", "c6"], 2],
  ]);
  expect(outline(6)[0]?.children?.[0]?.children).toBeUndefined();
});
