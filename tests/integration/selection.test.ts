import { RouterContextProvider } from "react-router";
import { expect, test } from "vitest";
import { selectedProducts } from "~/features/catalogue/product-admin/selection.server";
import { wholeListKey } from "~/lib/whole-list";
import { appContext, type RouteArgs } from "~/platform/context.server";
import { chosenKey, wholeListOf } from "~/platform/forms/selection.server";
import { addProduct, editProduct, openTestApp } from "../support/app";

test("a whole list is every page of its filter, without later arrivals, and is refused once it has changed", async () => {
  const { app } = openTestApp();
  const ids: number[] = [];
  for (let nth = 0; nth < 30; nth++) ids.push(await addProduct(app, `Masa ${nth}`));
  const other = await addProduct(app, "Sandalye", { active: false });
  const key = wholeListKey(await wholeListOf(app.db.read, "products", 30));
  const url = new URL("http://127.0.0.1/admin/products?status=active&page=2");
  const context = new RouterContextProvider();
  context.set(appContext, app);
  const args = { url, context, request: new Request(url) } as RouteArgs;

  await addProduct(app, "Yeni");
  expect(new Set(await selectedProducts(args, key))).toEqual(new Set(ids));
  await editProduct(app, other, { active: true });
  await expect(selectedProducts(args, key)).rejects.toMatchObject({ status: 303 });
  expect(await selectedProducts(args, "3,5")).toEqual([3, 5]);
});

test("a row's own button is about that row, whatever is selected", () => {
  const fields = new FormData();
  fields.set("whole_list", "all-30-31");
  fields.set("selected", "1,2");
  fields.set("delete", "7");
  fields.set("move", "selected");
  expect([chosenKey(fields, "delete"), chosenKey(fields, "move")]).toEqual(["7", "all-30-31"]);
});
