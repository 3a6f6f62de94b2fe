import { expect, test } from "vitest";
import {
  deleteCategory,
  setCategoryActive,
  updateCategory,
} from "~/features/catalogue/categories/commands.server";
import {
  featureProduct,
  reorderFeatured,
  unfeatureProducts,
} from "~/features/catalogue/featured/commands.server";
import { listFeaturedIds } from "~/features/catalogue/featured/queries.server";
import { createFinish, deleteFinishes } from "~/features/catalogue/finishes/commands.server";
import { findPublicCategory } from "~/features/catalogue/listing/categories.server";
import {
  deleteProducts,
  duplicateProduct,
  updateProduct,
} from "~/features/catalogue/product-admin/commands.server";
import { findPublicProduct } from "~/features/catalogue/product-page/queries.server";
import { EditConflict } from "~/platform/refusal";
import {
  actor,
  addCategory,
  addProduct,
  categoryDraft,
  editProduct,
  openTestApp,
  storedProduct,
} from "../support/app";

test("slugs are numbered when they collide, and are never all digits", async () => {
  const { app } = openTestApp();
  const slugs: string[] = [];
  for (const name of ["Çay Masası", "Cay Masasi", "ÇAY MASASI", "2027", "???"]) {
    slugs.push((await storedProduct(app, await addProduct(app, name))).slug);
  }
  expect(slugs).toEqual(["cay-masasi", "cay-masasi-2", "cay-masasi-3", "urun-2027", "urun"]);
});

test("every former address leads to the current one", async () => {
  const { app } = openTestApp();
  const id = await addProduct(app, "Bir");
  await editProduct(app, id, { name: "İki" });
  await editProduct(app, id, { name: "Üç" });
  for (const address of ["bir", "iki", "uc", String(id)])
    expect((await findPublicProduct(app, address))?.slug).toBe("uc");

  expect((await storedProduct(app, await addProduct(app, "Bir"))).slug).toBe("bir-2");
  await editProduct(app, id, { name: "Bir" });
  expect((await storedProduct(app, id)).slug).toBe("bir");

  await updateCategory(app, actor, 1, 1, categoryDraft("Dış Mekân"));
  expect((await findPublicCategory(app, "genel"))?.slug).toBe("dis-mekan");
});

test("codes are generated when blank, never reused, and unique in any case", async () => {
  const { app } = openTestApp();
  await deleteProducts(app, actor, [await addProduct(app, "Silinen")]);
  expect((await storedProduct(app, await addProduct(app, "Masa"))).draft.code).toBe("URN-0002");
  await expect(addProduct(app, "Başka", { code: "urn-0002" })).rejects.toMatchObject({
    field: "code",
    message: "Bu kod “Masa” ürününde kullanılıyor.",
  });
});

test("a save from an old form is refused, and the newer stock stays", async () => {
  const { app } = openTestApp();
  const id = await addProduct(app, "Masa", { stock: 3 });
  const opened = await storedProduct(app, id);
  await editProduct(app, id, { stock: 7 });
  await expect(
    updateProduct(app, actor, id, opened.version, { ...opened.draft, name: "Yeni" }),
  ).rejects.toThrow(EditConflict);
  expect((await storedProduct(app, id)).draft).toMatchObject({ name: "Masa", stock: 7 });
});

test("the price history gains a row only when a price changes", async () => {
  const { app } = openTestApp();
  const id = await addProduct(app, "Masa", { priceKurus: 1000 });
  await editProduct(app, id, { stock: 4 });
  await editProduct(app, id, { discountPriceKurus: 900 });
  const history = await app.db.read
    .selectFrom("priceHistory")
    .select(["priceKurus", "discountPriceKurus"])
    .execute();
  expect(history.map(Object.values)).toEqual([
    [1000, null],
    [1000, 900],
  ]);
});

test("a duplicate is an inactive copy with its own code", async () => {
  const { app } = openTestApp();
  const original = await storedProduct(
    app,
    await addProduct(app, "Masa", { code: "M-1", tags: ["kafe"], finishIds: [2], widthCm: 70.5 }),
  );
  const copy = await storedProduct(app, (await duplicateProduct(app, actor, original.id)).subjectId);
  expect(copy.draft).toEqual({ ...original.draft, name: "Masa (Kopya)", code: "URN-0002", active: false });
});

test("an inactive category cannot be chosen, but a product may stay in it", async () => {
  const { app } = openTestApp();
  const categoryId = await addCategory(app, "Eski");
  const id = await addProduct(app, "Masa", { categoryId });
  await setCategoryActive(app, actor, categoryId, false);
  await expect(addProduct(app, "Sehpa", { categoryId })).rejects.toMatchObject({ field: "category_id" });
  await editProduct(app, id, { stock: 1 });
  expect((await storedProduct(app, id)).draft).toMatchObject({ categoryId, stock: 1 });
});

test("a category with products is deleted only with somewhere to move them", async () => {
  const { app } = openTestApp();
  const [from, to] = [await addCategory(app, "Eski"), await addCategory(app, "Yeni")];
  const id = await addProduct(app, "Masa", { categoryId: from });
  for (const target of [null, from, 999])
    await expect(deleteCategory(app, actor, from, target)).rejects.toMatchObject({ field: "move_to" });
  await deleteCategory(app, actor, from, to);
  expect((await storedProduct(app, id)).draft.categoryId).toBe(to);
});

test("names of categories and finishes are unique under any spelling", async () => {
  const { app } = openTestApp();
  await addCategory(app, "Dış Mekân");
  await expect(addCategory(app, "DIS MEKAN")).rejects.toMatchObject({ field: "name" });
  await expect(
    createFinish(app, actor, { name: "dogal", swatch: "#ffffff", group: "", imageId: null }),
  ).rejects.toMatchObject({
    field: "name",
  });
});

test("deleting a finish takes it off its products", async () => {
  const { app } = openTestApp();
  const id = await addProduct(app, "Masa", { finishIds: [1, 2] });
  await deleteFinishes(app, actor, [1]);
  expect((await storedProduct(app, id)).draft.finishIds).toEqual([2]);
});

test("at most eight products are featured, even when more are added at once", async () => {
  const { app } = openTestApp();
  const ids: number[] = [];
  for (let number = 1; number <= 10; number++) ids.push(await addProduct(app, `Masa ${number}`));
  const outcomes = await Promise.allSettled(ids.map((id) => featureProduct(app, actor, id)));
  expect(outcomes.filter(({ status }) => status === "rejected")).toMatchObject([
    { reason: { title: "Limit Aşıldı", message: "Maksimum 8 ürün öne çıkarılabilir." } },
    { reason: { title: "Limit Aşıldı" } },
  ]);
  expect(await listFeaturedIds(app.db.read)).toHaveLength(8);
});

test("an order from a stale page neither drops nor revives a featured product", async () => {
  const { app } = openTestApp();
  for (const name of ["A", "B", "C", "D"]) await featureProduct(app, actor, await addProduct(app, name));
  await unfeatureProducts(app, actor, [2]);
  await reorderFeatured(app, actor, [3, 2, 1]);
  expect(await app.db.read.selectFrom("featuredProducts").selectAll().orderBy("sortOrder").execute()).toEqual(
    [
      { productId: 3, sortOrder: 1 },
      { productId: 1, sortOrder: 2 },
      { productId: 4, sortOrder: 3 },
    ],
  );
});
