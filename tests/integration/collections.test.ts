import { expect, test } from "vitest";
import { findCollectionPage, listCollectionCards } from "~/features/catalogue/collection-page/queries.server";
import { createCollection } from "~/features/catalogue/collections/commands.server";
import { readCatalogueSitemap } from "~/features/catalogue/listing/sitemap.server";
import { findPublicProduct } from "~/features/catalogue/product-page/queries.server";
import type { App } from "~/platform/app.server";
import {
  actor,
  addAccount,
  addCategory,
  addProduct,
  editProduct,
  listedNames,
  openTestApp,
  storedProduct,
} from "../support/app";
import { ADMIN } from "../support/command-line";
import { routeClient } from "../support/routes";

async function addCollection(app: App, name: string) {
  return (await createCollection(app, actor, { name, description: "", imageId: null })).subjectId!;
}

const namesOf = (products: { name: string }[] = []) => products.map(({ name }) => name);

test("visitors see a collection only while it has an active product", async () => {
  const { app } = openTestApp();
  const collectionId = await addCollection(app, "Ada");
  const id = await addProduct(app, "Ada Masa", { collectionId, active: false, widthCm: 80, heightCm: 74.5 });
  const mapped = async () =>
    [...(await readCatalogueSitemap(app.db.read))()].filter(({ path }) => path.startsWith("/collection"));
  expect((await routeClient(app).get("/collection/ada")).status).toBe(404);
  expect([await mapped(), (await listCollectionCards(app, 1)).collections]).toEqual([[], []]);

  await editProduct(app, id, { active: true });
  expect(await mapped()).toEqual([{ path: "/collections" }, { path: "/collection/ada" }]);
  const [product] = (await findCollectionPage(app, "ada", 1))!.products;
  expect(product?.measures.replaceAll("\u00a0", " ")).toBe("G 80 × Y 74,5 cm");
});

test("a product shows its family, other categories first, and none of it among the similar", async () => {
  const { app } = openTestApp();
  const collectionId = await addCollection(app, "Ada");
  const chairs = await addCategory(app, "Sandalyeler");
  const stools = await addCategory(app, "Tabureler");
  await addProduct(app, "Ada", { collectionId, categoryId: chairs });
  await addProduct(app, "Ada Kollu", { collectionId, categoryId: chairs });
  await addProduct(app, "Ada Tabure", { collectionId, categoryId: stools });
  await addProduct(app, "Ada Taslak", { collectionId, categoryId: stools, active: false });
  await addProduct(app, "Başka", { categoryId: stools });

  const product = (await findPublicProduct(app, "ada"))!;
  expect(namesOf(product.family?.products)).toEqual(["Ada Tabure", "Ada Kollu"]);
  expect(namesOf(product.similar)).toEqual(["Başka"]);
  expect((await findPublicProduct(app, "baska"))!.family).toBeNull();
});

test("an editor fills, renames and deletes a collection, and its products stay", async () => {
  const { app, dataDir } = openTestApp();
  await addAccount(dataDir, ADMIN.email, "editor");
  const user = routeClient(app);
  await user.post("/admin/login", ADMIN);
  const [chair, table] = [await addProduct(app, "Sandalye"), await addProduct(app, "Masa")];
  const collectionOf = async (id: number) => (await storedProduct(app, id)).draft.collectionId;
  expect((await user.get("/admin/products")).data).toMatchObject({ offered: { collection: false } });

  expect((await user.post("/admin/collections/new", { name: "Ada" })).headers.get("Location")).toBe(
    "/admin/collections/1",
  );
  expect(JSON.stringify((await user.post("/admin/collections/new", { name: "ADA" })).data)).toContain(
    "zaten var",
  );
  await user.post(`/admin/products/${chair},${table}/collection`, { collection_id: "1" });
  expect((await user.post(`/admin/products/${chair}/collection`, { collection_id: "9" })).status).toBe(400);

  const other = await addCollection(app, "Koy");
  await user.post(`/admin/collections/${other}`, { add: String(table) });
  await user.post("/admin/collections/1", { remove: String(table) });
  expect([await collectionOf(chair), await collectionOf(table)]).toEqual([1, other]);

  const { version, draft } = await storedProduct(app, chair);
  const form = {
    name: "Sandalye",
    price: "100",
    category_id: String(draft.categoryId),
    baseline: JSON.stringify({ version, values: {} }),
  };
  expect((await user.post(`/admin/products/${chair}/edit`, form)).status).toBe(303);
  expect(await collectionOf(chair)).toBe(1);

  await user.post("/admin/collections/1/edit", {
    name: "Lodos",
    baseline: JSON.stringify({ version: 1, values: {} }),
  });
  expect((await user.get("/collection/ada?page=2")).headers.get("Location")).toBe("/collection/lodos?page=2");
  expect(await listedNames(app, "search=lodos")).toEqual(["Sandalye"]);

  await user.post("/admin/collections/1/delete");
  expect([await collectionOf(chair), await listedNames(app, "search=lodos")]).toEqual([null, []]);
});
