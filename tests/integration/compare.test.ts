import { expect, test } from "vitest";
import type { Comparison } from "~/features/catalogue/compare/comparison";
import { BLANK_VARIANT } from "~/features/catalogue/products/variant";
import type { App } from "~/platform/app.server";
import { addCategory, addProduct, editProduct, openTestApp } from "../support/app";
import { routeClient } from "../support/routes";

async function compare(app: App, query: string) {
  return (await routeClient(app).get(`/compare?${query}`)).data as Comparison;
}

test("rows give the active variants' ranges and mark differences, without a hidden price or a cost", async () => {
  const { app } = openTestApp();
  const variant = (size: number, priceKurus: number, active = true) => ({
    ...BLANK_VARIANT,
    options: [`${size}x${size}`],
    widthCm: size,
    priceKurus,
    active,
  });
  const variants = [variant(70, 100_000), variant(90, 150_000), variant(120, 900_000, false)];
  await addProduct(app, "Masa", { axes: ["Ölçü"], variants, heightCm: 75 });
  await addProduct(app, "Sehpa", {
    priceKurus: 777_700,
    priceHidden: true,
    costKurus: 555_500,
    heightCm: 75,
  });
  const comparison = await compare(app, "products=masa,sehpa");
  const rows = comparison.rows.map(({ label, cells, differs }) => [
    label,
    ...cells.map(({ items }) => items.map(({ text }) => text).join()),
    differs,
  ]);
  expect(rows).toEqual(
    expect.arrayContaining([
      ["Fiyat (KDV hariç)", "₺1.000 – ₺1.500", "Fiyat için teklif isteyin", true],
      ["Genişlik", "70 – 90 cm", "", true],
      ["Yükseklik", "75 cm", "75 cm", false],
      ["Ölçü", "70x70,90x90", "", true],
    ]),
  );
  expect(JSON.stringify(comparison)).not.toMatch(/7\.?777|5\.?555|120x/);
});

test("an address with old, unknown, inactive, repeated and too many products explains itself", async () => {
  const { app } = openTestApp();
  for (const name of ["Eski", "B", "C", "D", "Beşinci"]) await addProduct(app, name);
  await addProduct(app, "Gizli", { active: false });
  await editProduct(app, 1, { name: "Yeni" });
  const { products, waiting, notes } = await compare(app, "products=eski,yok,gizli,b,b,c,d,besinci");
  expect(products.map(({ slug }) => slug)).toEqual(["yeni", "b", "c", "d"]);
  expect(waiting).toEqual([{ slug: "besinci" }]);
  expect(notes.join("\n")).toMatch(/2 ürün bulunamadı.*\n.*bir kez.*\n.*Yeni.*\n.*Beşinci/);
  expect((await compare(app, "products=yeni,b")).notes).toEqual([]);
  expect((await compare(app, "")).products).toEqual([]);
});

test("suggestions and search results leave out what is compared or inactive", async () => {
  const { app } = openTestApp();
  for (const name of ["Kare Masa", "Oval Masa", "Tabure"]) await addProduct(app, name);
  await addProduct(app, "Gizli Masa", { active: false });
  const suggested = async (query: string) => (await compare(app, query)).suggestions.map(({ name }) => name);
  expect(await suggested("products=kare-masa")).toEqual(["Oval Masa", "Tabure"]);
  expect(await suggested("products=kare-masa&search=masa")).toEqual(["Oval Masa"]);
});

test("categories of one name are told apart by their paths", async () => {
  const { app } = openTestApp();
  for (const name of ["Salon", "Teras"]) {
    const categoryId = await addCategory(app, "Sandalyeler", { parentId: await addCategory(app, name) });
    await addProduct(app, name, { categoryId });
  }
  const { rows } = await compare(app, "products=salon,teras");
  expect(rows.find(({ label }) => label === "Kategori")).toMatchObject({
    cells: [{ items: [{ text: "Salon > Sandalyeler" }] }, { items: [{ text: "Teras > Sandalyeler" }] }],
    differs: true,
  });
});
