import { expect, test } from "vitest";
import { duplicateProduct } from "~/features/catalogue/product-admin/commands.server";
import { priceQuestion } from "~/features/catalogue/product-admin/price-question";
import { storeImage } from "~/platform/files/images.server";
import { actor, addProduct, editProduct, openTestApp, storedProduct } from "../support/app";
import { openEditor, signedIn } from "../support/editors";
import { addFinish, addTable, editVariant, variant } from "../support/variants";

const COST = 1234_56;
const BREAKS = [{ from: 20, percent: 5 }];

test.each(["admin", "editor"] as const)("an %s's save keeps variants, breaks and costs", async (role) => {
  const { app, user } = await signedIn(role);
  const table = await addTable(app, { quantityBreaks: BREAKS });
  await editVariant(app, table, "MS-10-B", { costKurus: COST });
  const chair = await addProduct(app, "Sandalye", { quantityBreaks: BREAKS, costKurus: COST });
  for (const id of [table, chair]) {
    const { draft } = await storedProduct(app, id);
    const editor = await openEditor(user, `/admin/products/${id}/edit`);
    expect((await editor.send({ material: "Kayın" })).status).toBe(303);
    expect((await storedProduct(app, id)).draft).toEqual({ ...draft, material: "Kayın" });
  }
});

test("breaks and cost are typed in the product form, and a form without them leaves them", async () => {
  const { app, user } = await signedIn("admin");
  const id = await addProduct(app, "Sandalye", { priceKurus: 2500_00 });
  const save = async (fields: Record<string, string | null>) =>
    (await openEditor(user, `/admin/products/${id}/edit`)).send(fields);
  const stored = { costKurus: COST, quantityBreaks: [...BREAKS, { from: 50, priceKurus: 2150_00 }] };

  await save({ quantity_breaks: "50: 2.150; 20: %5", cost: "1.234,56" });
  await save({ quantity_breaks: null, cost: null });
  expect((await storedProduct(app, id)).draft).toMatchObject(stored);
  expect((await save({ price: "2.000" })).errors.quantity_breaks?.[0]).toContain("50 adet için birim fiyat");
  expect((await save({ quantity_breaks: "yirmi" })).errors.quantity_breaks?.[0]).toContain("anlaşılamadı");
  expect((await save({ quantity_breaks: "50: 2,15" })).errors.allow_large_changes?.[0]).toContain(
    "50 adet ve üzeri ₺2.150. Yeni fiyat: ₺2.500; 50 adet ve üzeri ₺2,15.",
  );
  expect((await save({ name: "" })).errors).toHaveProperty("name");
  await save({ quantity_breaks: "", cost: "" });
  expect((await storedProduct(app, id)).draft).toMatchObject({ costKurus: null, quantityBreaks: [] });
});

test("an editor neither gets a cost nor sets one", async () => {
  const { app, user } = await signedIn("editor");
  const table = await addTable(app);
  await editVariant(app, table, "MS-10-B", { costKurus: COST });
  const chair = await addProduct(app, "Sandalye", { costKurus: 1 });
  const editor = await openEditor(user, `/admin/products/${chair}/edit`);
  await editProduct(app, chair, { costKurus: COST });

  const conflict = await editor.send({ cost: "5" });
  expect(conflict.status).toBe(409);
  const pages = [`${table}`, `${chair}`, `${table}/edit`, `${chair}/edit`];
  const answers = await Promise.all(pages.map((page) => user.get(`/admin/products/${page}`)));
  expect(JSON.stringify([conflict, answers])).not.toMatch(/123456|1\.234,56|Maliyet/);
  expect((await editor.send({ cost: "5" })).status).toBe(303);
  expect((await storedProduct(app, chair)).draft.costKurus).toBe(COST);
});

test("an unticked finish leaves the variants, but never a variant's last one of a group", async () => {
  const { app } = openTestApp();
  const linen = await addFinish(app, "Kumaş", "Keten");
  const velvet = await addFinish(app, "Kumaş", "Kadife");
  const wool = await addFinish(app, "Kumaş", "Yün");
  const id = await addTable(app, { finishIds: [linen, velvet, wool] });
  await editVariant(app, id, "MS-10-B", { finishIds: [linen, velvet] });
  const finishes = async () => {
    const { draft } = await storedProduct(app, id);
    return [draft.finishIds, draft.variants[1]!.finishIds];
  };

  await editProduct(app, id, { finishIds: [velvet, wool] });
  expect(await finishes()).toEqual([[velvet, wool], [velvet]]);
  for (const finishIds of [[wool], []])
    await expect(editProduct(app, id, { finishIds })).rejects.toThrow("Kare Masa (MS-10): 80x80 · Compact");
});

test("a photo that is removed from the product leaves its variant", async () => {
  const { app } = openTestApp();
  const photo = await storeImage(app, "database/sample/photos/avlu-bahce-masasi-tik-on.webp", "photo");
  const id = await addTable(app, { photos: [{ fileId: photo.id, finishId: null }] });
  await editVariant(app, id, "MS-10-A", { photoId: photo.id });
  await editProduct(app, id, { photos: [] });
  expect((await storedProduct(app, id)).draft.variants[0]!.photoId).toBeNull();
});

test("the question names each variant's old and new price, and a slip in a new variant", async () => {
  const { app } = openTestApp();
  const { draft } = await storedProduct(app, await addTable(app));
  const [a, b, c] = draft.variants;
  const changed = [a!, { ...b!, priceKurus: 68_000_00 }, { ...c!, priceKurus: 18_50 }];
  expect(priceQuestion(draft, { ...draft, variants: changed })?.split("\n")).toEqual([
    expect.stringContaining("üç katından"),
    expect.stringContaining("80x80 · Compact: Eski fiyat: ₺6.800. Yeni fiyat: ₺68.000."),
    expect.stringContaining("80x80 · Mermer: Eski fiyat: ₺18.500. Yeni fiyat: ₺18,50."),
  ]);
  const added = (priceKurus: number) =>
    priceQuestion(draft, {
      ...draft,
      variants: [...draft.variants, variant(["90x90", "Mermer"], priceKurus)],
    });
  expect(added(24_000_00)).toBeNull();
  expect(added(24_00)).toContain("Başlangıç fiyatı: Eski fiyat: ₺3.900. Yeni fiyat: ₺24.");
});

test("a copy has the variants, breaks and costs, under new codes", async () => {
  const { app } = openTestApp();
  const id = await addTable(app, { quantityBreaks: BREAKS });
  await editVariant(app, id, "MS-10-B", { costKurus: COST, active: false, finishIds: [1] });
  const { draft } = await storedProduct(app, id);
  const copy = (await storedProduct(app, (await duplicateProduct(app, actor, id)).subjectId)).draft;

  const codes = ["70X70-WERZALIT", "80X80-COMPACT", "80X80-MERMER"];
  expect(copy.variants).toEqual(
    draft.variants.map((each, index) => ({ ...each, id: 4 + index, code: `${copy.code}-${codes[index]}` })),
  );
  expect(copy.quantityBreaks).toEqual(BREAKS);
  expect((await storedProduct(app, id)).draft).toEqual(draft);
});
