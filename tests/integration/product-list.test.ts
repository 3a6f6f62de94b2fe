import { expect, test } from "vitest";
import { parseAdminProductFilter } from "~/features/catalogue/product-admin/admin-filter";
import {
  deleteProducts,
  moveProducts,
  setProductsActive,
} from "~/features/catalogue/product-admin/commands.server";
import { exportListed } from "~/features/import/spreadsheet/download.server";
import type { App } from "~/platform/app.server";
import { actor, addCategory, addProduct, listedNames, openTestApp } from "../support/app";
import { addCampaign } from "../support/campaigns";

const rows = (app: App) =>
  app.db.read.selectFrom("products").select(["active", "version", "isSample"]).orderBy("id").execute();
const entriesAfter = (app: App, revision: number) =>
  app.db.read.selectFrom("activity").select(["action", "label"]).where("id", ">", revision).execute();

test("a bulk action is one entry, and touches only the products that it changes", async () => {
  const { app } = openTestApp();
  const ids = [
    await addProduct(app, "A"),
    await addProduct(app, "B"),
    await addProduct(app, "C", { active: false }),
  ];
  await app.db.write((tx) => tx.updateTable("products").set({ isSample: 1 }).execute());
  const revision = await app.changes.revision();

  expect(await setProductsActive(app, actor, [...ids, 999], false)).toBe(2);
  expect(await setProductsActive(app, actor, ids, false)).toBe(0);
  expect(await rows(app)).toEqual([
    { active: 0, version: 2, isSample: 0 },
    { active: 0, version: 2, isSample: 0 },
    { active: 0, version: 1, isSample: 1 },
  ]);
  expect(await deleteProducts(app, actor, ids.slice(1))).toEqual(["B", "C"]);
  await expect(deleteProducts(app, actor, ids.slice(1))).rejects.toThrow("artık yok");
  expect(await entriesAfter(app, revision)).toEqual([
    { action: "products.deactivated", label: "2" },
    { action: "products.manyDeleted", label: "2" },
  ]);
});

test("moved products are found and sorted by their new category and its campaign", async () => {
  const { app } = openTestApp();
  await addProduct(app, "Ucuz", { priceKurus: 95_00 });
  const id = await addProduct(app, "Pahalı");
  const garden = await addCategory(app, "Bahçe");
  await addCampaign(app, { target: "categories", categoryIds: [garden] });
  await expect(
    moveProducts(app, actor, [id], await addCategory(app, "Eski", { active: false })),
  ).rejects.toThrow("pasif");
  expect(await listedNames(app, "sort=price-low")).toEqual(["Ucuz", "Pahalı"]);

  expect(await moveProducts(app, actor, [id], garden)).toBe(1);
  expect(await listedNames(app, "search=bahçe")).toEqual(["Pahalı"]);
  expect(await listedNames(app, "sort=price-low")).toEqual(["Pahalı", "Ucuz"]);
});

test("the export follows the list's search and filters, whatever the page", async () => {
  const { app } = openTestApp();
  await addProduct(app, "Masa", { code: "M-1" });
  await addProduct(app, "Eski Masa", { code: "M-2", active: false });
  await addProduct(app, "Sandalye", { code: "S-1" });
  const codes = async (query: string) =>
    String(await exportListed(app, "csv", parseAdminProductFilter(new URLSearchParams(query)), false)).match(
      /[MS]-\d/g,
    );
  expect(await codes("page=2")).toEqual(["M-1", "M-2", "S-1"]);
  expect(await codes("search=masa&status=active")).toEqual(["M-1"]);
  expect(await codes("search=koltuk")).toBeNull();
});
