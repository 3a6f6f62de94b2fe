import { expect, test } from "vitest";
import { purgeBaskets } from "~/features/sales/basket/commands.server";
import { createList, NEW_LISTS_A_DAY } from "~/features/sales/lists/commands.server";
import { MAX_LISTS, type ListSummary } from "~/features/sales/lists/list";
import { DAY } from "~/lib/dates";
import { addProduct, openTestApp } from "../support/app";
import { routeClient } from "../support/routes";

const BUYER = { name: "Deniz Kaya", phone: "0532 111 22 33" };

/** A desk with the list "Otel", which holds a chair, and a phone with nothing. */
async function openShop() {
  const site = openTestApp();
  const chair = String(await addProduct(site.app, "Sandalye", { priceKurus: 100_00 }));
  const table = String(await addProduct(site.app, "Masa", { priceKurus: 500_00 }));
  function device() {
    const client = routeClient(site.app);
    const lists = async () => ((await client.get("/quote/lists")).data as { lists: ListSummary[] }).lists;
    return {
      ...client,
      lists,
      step: (intent: string, fields: Record<string, string>) =>
        client.post("/quote/lists", { intent, ...fields }),
      shelf: async () =>
        (await lists()).map(({ name, lineCount, isActive }) => `${isActive ? "*" : ""}${name} ${lineCount}`),
    };
  }
  const [desk, phone] = [device(), device()];
  await desk.post("/quote/add", { product: chair });
  await desk.step("name", { list: "1", name: " Otel " });
  const link = `/quote/lists/${(await desk.lists())[0]!.linkToken}`;
  return { ...site, chair, table, desk, phone, link };
}

test("a buyer starts, switches, renames and deletes lists, and an older tab changes no other list", async () => {
  const { desk, table } = await openShop();
  expect((await desk.step("create", { name: "otel" })).data).toMatchObject({
    name: "otel",
    error: expect.stringContaining("zaten var"),
  });
  await desk.step("create", { name: "Kafe" });
  await desk.post("/quote/add", { product: table });
  await desk.post("/quote", { intent: "clear", shown_list: "1" });
  expect(await desk.shelf()).toEqual(["Otel 1", "*Kafe 1"]);
  await desk.step("open", { list: "1" });
  await desk.step("name", { list: "2", name: "Teras" });
  expect(await desk.shelf()).toEqual(["*Otel 1", "Teras 1"]);
  await desk.step("delete", { list: "1" });
  expect(await desk.shelf()).toEqual(["Teras 1"]);
});

test("a private link opens the same list beside the device's own basket, and no other", async () => {
  const { desk, phone, table, link } = await openShop();
  await desk.step("create", { name: "Gizli" });
  await phone.post("/quote/add", { product: table });
  const preview = await phone.get(link);
  expect([preview.headers.getSetCookie(), preview.headers.get("Cache-Control")]).toEqual([[], "no-store"]);
  expect(await phone.shelf()).toEqual(["*null 1"]);

  await phone.post(link);
  await phone.post(link);
  await phone.post("/quote/add", { product: table });
  await phone.step("delete", { list: "2" });
  await phone.step("renew", { list: "1" });
  expect(await phone.shelf()).toEqual(["*Otel 2", "null 1"]);
  expect(await desk.shelf()).toEqual(["Otel 2", "*Gizli 0"]);

  await desk.step("renew", { list: "1" });
  expect((await phone.get(link)).status).toBe(404);
  expect(await phone.shelf()).toEqual(["null 1"]);
});

test("a list outlives a request and the basket's 90 days, and its holders share no request", async () => {
  const { app, clock, desk, phone, table, link } = await openShop();
  await phone.post("/quote/add", { product: table });
  await phone.post(link);
  await desk.post("/quote/request", { ...BUYER, back: "" });
  expect(JSON.stringify((await phone.get("/quote/request")).data)).not.toContain(BUYER.name);
  const request = async (device: typeof desk) =>
    (await device.post("/quote/request", BUYER)).headers.get("Location");
  const first = await request(desk);
  expect(await request(desk)).toBe(first);
  expect(await request(phone)).not.toBe(first);
  await desk.post("/quote/add", { product: table });
  expect(await request(desk)).not.toBe(first);

  clock.now += 364 * DAY;
  await purgeBaskets(app);
  expect(await phone.shelf()).toEqual(["*Otel 2"]);
  clock.now += 2 * DAY;
  await purgeBaskets(app);
  expect(await phone.shelf()).toEqual([]);
});

test("a browser and a network keep only so many lists", async () => {
  const { app } = openTestApp();
  const stranger = { basketToken: null, listKeys: [] as string[], network: "192.0.2.1" };
  let { listKeys } = stranger;
  for (let count = 0; count < MAX_LISTS; count++)
    listKeys = [...listKeys, ...(await createList(app, stranger, `Liste ${count}`)).listKeys];
  await expect(createList(app, { ...stranger, listKeys }, "Fazla")).rejects.toThrow("en fazla 20 liste");
  for (let count = MAX_LISTS; count < NEW_LISTS_A_DAY; count++) await createList(app, stranger, "Liste");
  await expect(createList(app, stranger, "Fazla")).rejects.toThrow("çok fazla liste");
});
