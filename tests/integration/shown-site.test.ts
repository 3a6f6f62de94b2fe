import { once } from "node:events";
import { statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import express from "express";
import { expect, onTestFinished, test, vi } from "vitest";
import { findAdminCategory } from "~/features/catalogue/categories/queries.server";
import { runUpdateCategory } from "~/features/catalogue/categories/tasks.server";
import { FEW_PRODUCTS } from "~/features/catalogue/products/bulk-command.server";
import { prepareLists } from "~/features/catalogue/search/lists.server";
import { getProductIndex } from "~/features/catalogue/search/product-index.server";
import { getWords } from "~/features/catalogue/search/words.server";
import { findVisitor } from "~/features/content/layout/visitor.server";
import { importProducts } from "~/features/import/spreadsheet/import.server";
import { addProduct as addToBasket } from "~/features/sales/basket/commands.server";
import { inLanguage } from "~/locales/texts.server";
import type { App } from "~/platform/app.server";
import { eventStream } from "~/platform/event-stream.server";
import { log } from "~/platform/log.server";
import { prepareBeforeShowing, shownSite, untilShown } from "~/platform/shown-site.server";
import { isolateTasks } from "~/platform/tasks/run.server";
import { PageCache } from "~/server/page-cache/page-cache";
import { prepareSite } from "~/server/prepare-site";
import {
  actor,
  addAccount,
  addProduct,
  editProduct,
  listedNames,
  listing,
  openTestApp,
  storedProduct,
} from "../support/app";
import { addCampaign } from "../support/campaigns";
import { ADMIN, BIN } from "../support/command-line";
import { routeClient } from "../support/routes";
import { databaseFile } from "../support/traffic";

/** Each preparation waits for `finish`. */
function preparedOnCue(app: App) {
  const cues: (() => void)[] = [];
  prepareBeforeShowing(app, async (site) => {
    await new Promise<void>((resolve) => cues.push(resolve));
    await prepareSite(site);
  });
  const begun = () => vi.waitUntil(() => cues[0], { timeout: 20_000, interval: 5 });
  const finish = async () => {
    await begun();
    cues.shift()!();
  };
  return { begun, finish };
}

async function twoProducts() {
  const site = openTestApp();
  const masa = await addProduct(site.app, "Masa", { priceKurus: 200_00 });
  const sehpa = await addProduct(site.app, "Sehpa");
  return { ...site, masa, sehpa };
}

test("visitors get the whole earlier site until a change is prepared, and the whole new one after it", async () => {
  const { app, masa } = await twoProducts();
  const render = async (request: Request, site: App) => {
    const { products } = await listing(site, new URL(request.url).search);
    return Response.json(products.map(({ name, price }) => `${name} ${price!.netKurus / 100}`));
  };
  const pages = new PageCache(app, render, () => ({ lifetime: "untilChange", reads: () => true }));
  const server = createServer(pages.inFrontOf(express().use(pages.fill)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const get = async (query: string) =>
    (await fetch(`http://127.0.0.1:${(server.address() as AddressInfo).port}/products?${query}`)).json();
  const { finish } = preparedOnCue(app);
  expect(await get("")).toEqual(["Masa 200", "Sehpa 100"]);

  await editProduct(app, masa, { name: "Tabure", priceKurus: 90_00 });
  expect(await listedNames(app, "search=tabure")).toEqual(["Tabure"]);
  expect(await get("")).toEqual(["Masa 200", "Sehpa 100"]);
  expect(await get("sort=price-low")).toEqual(["Sehpa 100", "Masa 200"]);
  expect(await get("search=masa")).toEqual(["Masa 200"]);

  await finish();
  await untilShown(app);
  expect(await get("")).toEqual(["Sehpa 100", "Tabure 90"]);
  expect(await get("sort=price-low")).toEqual(["Tabure 90", "Sehpa 100"]);
  expect(await get("search=masa")).toEqual([]);
});

test("visitors build nothing, and get each prepared state while further changes are made", async () => {
  const { app, masa, sehpa } = await twoProducts();
  const { begun, finish } = preparedOnCue(app);
  const index = await getProductIndex(app);
  await editProduct(app, masa, { name: "Tabure" });
  const afterFirst = untilShown(app).then(() => listedNames(shownSite(app)));
  await begun();
  await editProduct(app, sehpa, { active: false });
  const afterSecond = untilShown(app).then(() => listedNames(shownSite(app)));
  expect(await getProductIndex(shownSite(app))).toBe(index);
  await finish();
  expect(await afterFirst).toEqual(["Sehpa", "Tabure"]);
  await finish();
  expect(await afterSecond).toEqual(["Tabure"]);

  expect(shownSite(app)).toBe(app);
  const reads = vi.spyOn(app.db.read, "selectFrom");
  await prepareLists(app);
  await getWords(app);
  expect(reads.mock.calls.flat().filter((table) => table !== "activity")).toEqual([]);
});

test("a visitor's basket is never held, and a private change holds nothing", async () => {
  const { app, masa, sehpa } = await twoProducts();
  const { finish } = preparedOnCue(app);
  await app.changes.commit(actor, async () => ({ action: "backups.requested", label: "" }) as const);
  expect(shownSite(app)).toBe(app);

  await editProduct(app, masa, { name: "Tabure" });
  const { token } = await addToBasket(app, { token: null, network: "192.0.2.1" }, { productId: sehpa });
  const visitor = await findVisitor(shownSite(app), { basketToken: token, favoriteIds: [masa] });
  expect(visitor).toMatchObject({ basketCount: 1, favoriteIds: [masa] });
  await finish();
  await untilShown(app);
});

test("neither the panel nor an open page hears of a change before the site shows it", async () => {
  const { app, dataDir, masa } = await twoProducts();
  await addAccount(dataDir);
  const owner = routeClient(app);
  await owner.post("/admin/login", ADMIN);
  const stream = eventStream(app, new AbortController().signal, {}).body!.getReader();
  await stream.read();
  const { begun, finish } = preparedOnCue(app);

  const shownNames = () => listedNames(shownSite(app));
  const namesOnAnswer = owner.post(`/admin/products/${masa}/delete`).then(shownNames);
  const namesOnEvent = stream.read().then(shownNames);
  await begun();
  await finish();
  expect(await namesOnAnswer).toEqual(["Sehpa"]);
  expect(await namesOnEvent).toEqual(["Sehpa"]);
});

test("a preparation that fails is logged, and the change is shown", async () => {
  const { app, masa } = await twoProducts();
  const logged = vi.spyOn(log, "error").mockImplementation(() => undefined);
  onTestFinished(() => logged.mockRestore());
  prepareBeforeShowing(app, () => Promise.reject(new Error("unreadable")));
  await editProduct(app, masa, { name: "Tabure" });
  await untilShown(app);
  expect(await listedNames(shownSite(app))).toEqual(["Sehpa", "Tabure"]);
  expect(logged.mock.calls).toMatchObject([[{ err: { message: "unreadable" } }, "Unexpected error"]]);
});

test("a task's change is held too, and its process empties the log afterwards", async () => {
  const { app, dataDir } = openTestApp();
  const rows = Array.from({ length: FEW_PRODUCTS + 1 }, (_, nth) => `M-${nth};Ürün ${nth};Masalar;100`);
  const sheet = Buffer.from(["Ürün Kodu;Ürün Adı;Kategori;Fiyat", ...rows].join("\n"));
  await importProducts(app, actor, "liste.csv", sheet, {});
  const tasks = isolateTasks(app, BIN);
  onTestFinished(() => tasks.stop());
  const { begun, finish } = preparedOnCue(app);
  const found = async (site: App) => (await listing(site, "search=sehpalar")).paging.total;

  const category = (await findAdminCategory(app.db.read, 1))!;
  const renaming = runUpdateCategory(app, actor, 1, category.version, { ...category, name: "Sehpalar" });
  await begun();
  expect([await found(shownSite(app)), await found(app)]).toEqual([0, rows.length]);
  await finish();
  await renaming;
  expect(await found(shownSite(app))).toBe(rows.length);
  expect(statSync(`${databaseFile(dataDir)}-wal`).size).toBe(0);
});

test("the product index outlasts a campaign, while the order by price follows it in both languages", async () => {
  const { app, masa } = await twoProducts();
  const cheapestFirst = async () => [
    await listedNames(app, "sort=price-low"),
    await inLanguage("en", () => listedNames(app, "sort=price-low")),
  ];
  const index = await getProductIndex(app);
  expect(await cheapestFirst()).toEqual(Array(2).fill(["Sehpa", "Masa"]));
  await addCampaign(app, {
    percent: 60,
    target: "products",
    productCodes: [(await storedProduct(app, masa)).draft.code],
  });
  expect(await getProductIndex(app)).toBe(index);
  expect(await cheapestFirst()).toEqual(Array(2).fill(["Masa", "Sehpa"]));
});
