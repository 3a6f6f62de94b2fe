import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { createRoutesStub } from "react-router";
import { expect, test } from "vitest";
import { packCategories } from "~/features/catalogue/category-picker/choices";
import { treeOf } from "~/features/catalogue/category-tree/tree";
import { createProduct, updateProduct } from "~/features/catalogue/product-admin/commands.server";
import { packFinishes } from "~/features/catalogue/product-admin/finish-options";
import { ProductFields } from "~/features/catalogue/product-admin/product-fields";
import { productForm, storedProductForm } from "~/features/catalogue/product-admin/schema.server";
import { storeImage } from "~/platform/files/images.server";
import type { Refusal } from "~/platform/refusal";
import { ActionForm } from "~/ui/forms/action-form";
import { actor, addProduct, openTestApp, storedProduct } from "../support/app";

async function openEditor() {
  const { app } = openTestApp();
  const { id: fileId } = await storeImage(
    app,
    "database/sample/photos/avlu-bahce-masasi-tik-on.webp",
    "photo",
  );
  const id = await addProduct(app, "Işık Sandalye", {
    code: "S-1",
    priceKurus: 12_499_90,
    discountPriceKurus: 9_000_00,
    priceHidden: true,
    vatPercent: 20,
    stock: 1200,
    minQuantity: 4,
    leadTimeDays: 15,
    active: false,
    description: "Bir\n\nİki",
    material: "Kayın",
    features: ["Hafif", "Sağlam"],
    tags: ["kafe", "2,5 m"],
    finishIds: [1],
    photos: [{ fileId, finishId: 1 }],
    widthCm: 1045.5,
    depthCm: 52,
    heightCm: 80,
    seatHeightCm: 46,
    weightKg: 4.25,
    stackable: true,
    quantityBreaks: [
      { from: 20, percent: 5.5 },
      { from: 50, priceKurus: 8150_50 },
    ],
    costKurus: 6000_00,
    metaTitle: "Başlık",
    metaDescription: "Özet",
  });
  const product = await storedProduct(app, id);
  return { draft: product.draft, stored: await storedProductForm(app.db.read, product, true) };
}

test("an editor opens with the stored values, and saving them changes nothing", async () => {
  const { draft, stored } = await openEditor();
  expect(stored.baseline.values).toMatchObject({
    name: "Işık Sandalye",
    code: "S-1",
    category_id: "1",
    is_active: "false",
    price: "12.499,90",
    discount_price: "9.000",
    price_hidden: "on",
    vat_percent: "20",
    stock_quantity: "1200",
    min_quantity: "4",
    lead_time_days: "15",
    description: "Bir\n\nİki",
    material: "Kayın",
    features: "Hafif\nSağlam",
    tags: "kafe, 2\\,5 m",
    finishes: ["1"],
    images: [expect.stringContaining(draft.photos[0]!.fileId)],
    width_cm: "1.045,5",
    depth_cm: "52",
    height_cm: "80",
    seat_height_cm: "46",
    weight_kg: "4,25",
    stackable: "on",
    outdoor: "",
    meta_title: "Başlık",
    meta_description: "Özet",
  });
  expect(stored.pictures).toMatchObject([{ id: draft.photos[0]!.fileId }]);
  expect({
    ...productForm(true).schema.parse(stored.baseline.values).edits,
    axes: [],
    variants: [],
    documents: [],
    specifications: [],
  }).toEqual(draft);
});

test("the price and the discount are compared even when another field is wrong", () => {
  const { error } = productForm(true).schema.safeParse({
    category_id: "1",
    price: "10",
    discount_price: "10",
  });
  expect(error?.issues.map(({ path }) => path[0])).toEqual(["name", "discount_price"]);
});

test("a large change of price is saved only once those very prices are confirmed", async () => {
  const { app } = openTestApp();
  const id = await addProduct(app, "Masa", { priceKurus: 1000_00 });
  const { draft, version } = await storedProduct(app, id);
  const save = (priceKurus: number, discountPriceKurus: number | null, confirmed?: string) =>
    updateProduct(app, actor, id, version, { ...draft, priceKurus, discountPriceKurus }, confirmed);
  const asked = { field: "allow_large_changes" };

  const { field, message } = (await save(10_000_00, 9000_00).catch((error: unknown) => error)) as Refusal;
  expect(field).toBe(asked.field);
  expect(message).toContain("Eski fiyat: ₺1.000. Yeni fiyat: ₺10.000 (indirimli ₺9.000).");
  await expect(save(10_000_00, 9000_00, "on")).rejects.toMatchObject(asked);
  await expect(save(20_000_00, 9000_00, message)).rejects.toMatchObject(asked);
  await expect(save(10_000_00, 9_00, message)).rejects.toMatchObject(asked);
  await expect(createProduct(app, actor, { ...draft, code: "", priceKurus: 0 })).rejects.toThrow("₺0");
  expect(await app.db.read.selectFrom("priceHistory").select("priceKurus").execute()).toEqual([
    { priceKurus: 1000_00 },
  ]);

  await save(10_000_00, 9000_00, message);
  expect((await storedProduct(app, id)).draft.priceKurus).toBe(10_000_00);
});

// A field without an input reads as blank, so every save would clear it.
test("every field has an input", async () => {
  const { stored } = await openEditor();
  const library = [{ id: 1, name: "Ceviz", group: "", photo: null, slug: "ceviz", swatch: "#000000" }];
  const children = createElement(ProductFields, {
    options: {
      categories: packCategories(
        treeOf([1, 2].map((id) => ({ id, parentId: null, name: "Masa", slug: "", active: true }))),
      ),
      ownCategoryIds: [],
      finishes: packFinishes(library),
      specifications: [],
      collections: [{ id: 1, name: "Kavis" }],
      documentNames: [],
      siteVatPercent: 10,
      withCost: true,
      variants: null,
      currencies: ["TRY", "EUR"],
      isEnglishOn: true,
      unused: { terms: false, build: false },
    },
  });
  const Page = createRoutesStub([{ path: "/", Component: () => ActionForm({ stored, children }) }]);
  const html = renderToStaticMarkup(createElement(Page));
  expect(
    Object.keys(stored.baseline.values).filter((name) => !new RegExp(` name="${name}["[]`).test(html)),
  ).toEqual([]);
});
