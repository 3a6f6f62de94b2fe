import { expect, test } from "vitest";
import { createProduct } from "~/features/catalogue/product-admin/commands.server";
import { translatedDraft } from "~/features/catalogue/products/translated.server";
import { setRate } from "~/features/pricing/rates/commands.server";
import { DAY } from "~/lib/dates";
import { inLanguage } from "~/locales/texts.server";
import {
  actor,
  addCategory,
  addProduct,
  editProduct,
  listing,
  openTestApp,
  storedProduct,
} from "../support/app";
import { addCampaign } from "../support/campaigns";
import { openEditor, signedIn } from "../support/editors";
import { addFinish, addTable, variant } from "../support/variants";

test("a price that is typed anew in euros takes its cost along", async () => {
  const { app, user } = await signedIn("admin");
  await setRate(app, actor, "EUR", { value: 50_0000 });
  const id = await addProduct(app, "Masa", { priceKurus: 5000_00, costKurus: 3000_00 });
  await (await openEditor(user, `/admin/products/${id}/edit`)).send({ currency: "EUR", price: "100" });
  expect((await storedProduct(app, id)).draft).toMatchObject({ priceKurus: 100_00, costKurus: 60_00 });
});

test("a first discount price that is a thousandth of the price is asked about", async () => {
  const { app, user } = await signedIn("admin");
  const category_id = String(await addCategory(app, "Masalar"));
  const answer = await user.post("/admin/products/new", {
    name: "Masa",
    category_id,
    price: "2.500",
    discount_price: "2,15",
  });
  expect([answer.status, JSON.stringify(answer.data)]).toEqual([400, expect.stringContaining("₺2,15")]);
});

test("variants' stocks may add up to more than one product can hold", async () => {
  const { app, user } = await signedIn("admin");
  const variants = ["A", "B"].map((size) => variant([size], 100_00, { stock: 9_999_999 }));
  const id = await addTable(app, { axes: ["Ölçü"], variants });
  expect((await (await openEditor(user, `/admin/products/${id}/edit`)).send({ name: "Yeni" })).status).toBe(
    303,
  );
});

test("a price typed into the plain row is named when another tab has added variants", async () => {
  const { app, user } = await signedIn("admin");
  const id = await addProduct(app, "Masa");
  const grid = await openEditor(user, `/admin/products/${id}/variants`);
  await editProduct(app, id, { axes: ["Ölçü"], variants: [variant(["A"], 100_00), variant(["B"], 200_00)] });
  expect((await grid.send({ "rows[0].price": "1777" })).errors[""]?.join()).toContain("Varyantsız");
});

test("a card that shows a finish has the price of a variant that comes in it", async () => {
  const { app } = openTestApp();
  const [cloth, leather] = [await addFinish(app, "Kumaş", "Keten"), await addFinish(app, "Kumaş", "Deri")];
  const variants = [
    variant(["Tekli"], 1000_00, { finishIds: [cloth] }),
    variant(["Geniş"], 9000_00, { finishIds: [leather] }),
  ];
  await addProduct(app, "Koltuk", { axes: ["Boy"], variants });
  expect((await listing(app, "search=tekli+deri")).products).toMatchObject([
    { soughtFinish: { name: "Deri" }, soughtVariant: "Geniş", price: { netKurus: 9000_00 } },
  ]);
});

test("listing a product in lira strikes through no price that a higher rate made up", async () => {
  const { app, clock } = openTestApp();
  await setRate(app, actor, "EUR", { value: 40_0000 });
  const id = await addProduct(app, "Masa", { currency: "EUR", priceKurus: 100_00 });
  clock.now += DAY;
  await setRate(app, actor, "EUR", { value: 50_0000 });
  await editProduct(app, id, { discountPriceKurus: 90_00 });
  clock.now += DAY;
  await editProduct(app, id, { currency: "TRY", priceKurus: 5000_00, discountPriceKurus: 4500_00 });
  expect((await listing(app)).products[0]?.price).toEqual({ netKurus: 4500_00, wasKurus: null });
});

test("two values with one translation stay two choices", async () => {
  const { app } = openTestApp();
  const { draft } = await storedProduct(app, await addTable(app));
  const name = (text: string) => (["Werzalit", "Compact"].includes(text) ? "Laminate" : text);
  const { variants } = inLanguage("en", () => translatedDraft(draft, { name } as never));
  expect(variants.map(({ options }) => options[1])).toEqual(["Laminate", "Compact", "Mermer"]);
});

test("a campaign that is over is not recorded again when its category gains a product", async () => {
  const { app, clock } = openTestApp();
  const categoryId = await addCategory(app, "Teras");
  await addCampaign(app, { target: "categories", categoryIds: [categoryId] });
  clock.now += 60 * DAY;
  await createProduct(app, actor, {
    name: "Masa",
    priceKurus: 100_00,
    categoryId: await addCategory(app, "Masalar"),
    otherCategoryIds: [categoryId],
  });
  expect(await app.db.read.selectFrom("campaignHistory").select("id").execute()).toHaveLength(1);
});

test("going back from a rate's preview keeps what was typed", async () => {
  const { user } = await signedIn("admin");
  expect((await user.get("/admin/rates/EUR?value=52,4&rounding=10&edit=1")).data).toMatchObject({
    form: { values: { value: "52,4", rounding: "10" } },
  });
});

test("an amount that was typed in lira is never saved as euros after a conflict", async () => {
  const { app, user } = await signedIn("admin");
  await setRate(app, actor, "EUR", { value: 50_0000 });
  const id = await addProduct(app, "Masa", { priceKurus: 5000_00 });
  const form = await openEditor(user, `/admin/products/${id}/edit`);
  await editProduct(app, id, { currency: "EUR", priceKurus: 100_00 });
  expect((await form.send({ cost: "3000" })).status).toBe(409);
  await form.send();
  expect((await storedProduct(app, id)).draft).toMatchObject({
    currency: "TRY",
    priceKurus: 5000_00,
    costKurus: 3000_00,
  });

  const grid = await openEditor(user, `/admin/products/${id}/variants`);
  await editProduct(app, id, { currency: "EUR", priceKurus: 100_00 });
  expect((await grid.send({ "rows[0].price": "5200" })).errors[""]?.join()).toContain("€ olarak değişti");
  await grid.send();
  expect((await storedProduct(app, id)).draft).toMatchObject({ currency: "EUR", priceKurus: 100_00 });
});
