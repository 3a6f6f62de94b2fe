import { expect, test } from "vitest";
import { undoBatch } from "~/features/import/undo/commands.server";
import type { App } from "~/platform/app.server";
import { actor, addProduct, openTestApp, storedProduct } from "../support/app";
import { openEditor, signedIn } from "../support/editors";
import { run } from "../support/sheets";

const addPlain = (app: App) =>
  addProduct(app, "Masa", { code: "M", priceKurus: 3900_00, costKurus: 2000_00 });
const costs = async (app: App, id: number) =>
  (await storedProduct(app, id)).draft.variants.map(({ costKurus }) => costKurus);

test.each([
  ["the variant at its price", [3000, 3900, 9000], [null, 2000_00, null]],
  ["the cheapest variant", [5000, 4200, 9000], [null, 2000_00, null]],
])("a sheet passes a plain product's cost to %s, until undone", async (_, prices, expected) => {
  const { app } = openTestApp();
  const id = await addPlain(app);
  const { draft } = await storedProduct(app, id);
  const rows = prices.map((price, nth) => `M,Boy: ${nth},${price}`);
  const { batchId } = await run(app, ["Ana Ürün Kodu,Varyant,Fiyat", ...rows].join("\n"));
  expect(await costs(app, id)).toEqual(expected);
  await undoBatch(app, actor, batchId!);
  expect((await storedProduct(app, id)).draft).toEqual(draft);
});

test("an editor who unticks the row that held the cost does not lose it", async () => {
  const { app, user } = await signedIn("editor");
  const id = await addPlain(app);
  const grid = await openEditor(user, `/admin/products/${id}/variants`);
  await grid.send({ "axes[0].name": "Boy", "axes[0].added": "S, M, L", step: "add-axis" });
  await grid.send({ "rows[0].is_active": null, "rows[1].price": "4.200", "rows[2].price": "9.000" });
  expect(await costs(app, id)).toEqual([2000_00, null]);
});
