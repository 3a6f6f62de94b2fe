import { expect, test } from "vitest";
import { chosenList, postedAnswers } from "~/features/sales/list-review/answers";
import { READINGS_ALLOWED } from "~/features/sales/list-review/buyer.server";
import { pickOf, type PasteScreen } from "~/features/sales/list-review/review";
import { readPastedText } from "~/features/sales/pasted-list/read.server";
import type { EditorReply } from "~/features/sales/quote-admin/editor-action.server";
import { rowList } from "~/lib/forms";
import type { App } from "~/platform/app.server";
import { addProduct, editProduct, openTestApp } from "../support/app";
import { openEditor, signedInAdmin } from "../support/quote-editor";
import { routeClient } from "../support/routes";

const LIST = "Merhaba\nOda x 10:\n4 adet kavis sandalye\n2 adet bar taburesi\n12,5 m2 akustik panel";

async function openShop() {
  const opened = openTestApp();
  const quantityBreaks = [{ from: 41, priceKurus: 80_000 }];
  const chair = await addProduct(opened.app, "Kavis Sandalye", { priceKurus: 100_000, quantityBreaks });
  await addProduct(opened.app, "Gonca Bar Taburesi");
  await addProduct(opened.app, "Turna Bar Taburesi");
  return { ...opened, chair };
}

function buyerOf(app: App) {
  const client = routeClient(app);
  const post = async (fields: Record<string, string> | FormData) => {
    const { status, data } = await client.post("/quote/paste", fields);
    return { status, ...(data as PasteScreen) };
  };
  const add = ({ list, review }: PasteScreen, typed: Record<string, string> = {}) =>
    post({ list, reading: review!.sealed, step: "add", ...typed });
  return { client, post, add };
}

async function basketLines(app: App) {
  const lines = await app.db.read.selectFrom("basketLines").selectAll().orderBy("id").execute();
  return lines.map(
    ({ area, quantity, name, isFree }) => `${area} ${quantity} ${name}${isFree ? " (free)" : ""}`,
  );
}

test("a list is stored only when added, once for two taps, and an unanswered line stays free", async () => {
  const { app } = await openShop();
  const { client, post, add } = buyerOf(app);
  const { headers } = await client.get("/quote/paste");
  expect([headers.get("Cache-Control"), headers.get("X-Robots-Tag")]).toEqual(["no-store", "noindex"]);
  const screen = await post({ list: LIST });
  expect(screen.review!.answers.items.map(({ pick }) => pick).slice(1)).toEqual(["", "free"]);
  expect(await basketLines(app)).toEqual([]);

  await Promise.all([add(screen), add(screen)]);
  await add(screen);
  expect(await basketLines(app)).toEqual([
    "Oda 4 Kavis Sandalye",
    "Oda 2 bar taburesi (free)",
    "Oda 12.5 akustik panel (free)",
  ]);
  expect((await post({ list: "Oda:\n1 adet kavis sandalye" })).review!.answers.multipliers).toEqual(["10"]);
});

test("a fault, a corrected text and a withdrawn product keep every answer and add nothing", async () => {
  const { app, chair } = await openShop();
  const { post, add } = buyerOf(app);
  const screen = await post({ list: LIST });
  const stool = screen.review!.reading.items[1]!.match.candidates.find(({ name }) =>
    name.startsWith("Turna"),
  )!;
  const typed = { pick_1: pickOf(stool), quantity_1: "3", pick_2: "out", quantity_2: "" };
  const kept = [
    { pick: pickOf(stool), quantity: "3" },
    { pick: "out", quantity: "" },
  ];

  const faulty = await add(screen, { ...typed, quantity_0: "1,5", multiplier_0: "0" });
  expect(Object.keys(faulty.errors)).toEqual(["quantity_0", "multiplier_0", ""]);
  expect(faulty.review!.answers.items.slice(1)).toEqual(kept);
  const corrected = await add(screen, { ...typed, list: LIST.replace("4 adet", "5 adet") });
  expect(corrected.notice).toContain("yeniden okundu");
  expect(corrected.review!.answers.items).toMatchObject([{ quantity: "5" }, ...kept]);
  await editProduct(app, chair, { active: false });
  expect((await add(corrected, typed)).errors[""]).toContain("“kavis sandalye”");
  expect(await basketLines(app)).toEqual([]);

  await add(corrected, { ...typed, pick_0: "free" });
  expect(await basketLines(app)).toEqual(["Oda 5 kavis sandalye (free)", "Oda 3 Turna Bar Taburesi"]);
});

test("a sheet is added without being sent again, and a changed seal is not believed", async () => {
  const { app } = await openShop();
  const { post, add } = buyerOf(app);
  const fields = new FormData();
  fields.set("sheet", new File(["Ürün;Miktar\nKavis Sandalye;7"], "liste.csv"));
  const screen = await post(fields);
  expect((await add(screen, { reading: `A${screen.review!.sealed}` })).errors[""]).toContain("geçerli değil");
  await add(screen);
  expect(await basketLines(app)).toEqual([" 7 Kavis Sandalye"]);
});

test("a network that has read too many lists keeps its text, and can still add", async () => {
  const { app } = openTestApp();
  const { post, add } = buyerOf(app);
  const list = "2 adet paravan";
  const screen = await post({ list });
  for (let count = 1; count < READINGS_ALLOWED; count++) await post({ list });
  expect(await post({ list })).toMatchObject({ status: 429, list });
  expect((await add(screen)).status).toBe(303);
});

test("the seller's list joins the unsaved draft at the break of the whole quote", async () => {
  const { app, dataDir } = await openShop();
  const client = await signedInAdmin(app, dataDir);
  const editor = await openEditor(client);
  await editor.add("Kavis");
  const { draft } = (await editor.post({ paste: "on", company: "Ada Otel" })).reply!.pasting!;
  const post = async (fields: Record<string, string>) =>
    (await client.post("/admin/quotes/new", { draft, list: LIST, ...fields })).data as EditorReply;

  const { review } = (await post({ step: "read" })).pasting!.screen;
  const values = (await post({ step: "add", reading: review!.sealed })).result.initialValue!;
  expect(values).toMatchObject({ company: "Ada Otel", areas: [{ name: "Oda", multiplier: "10" }] });
  expect(rowList(values.lines).map(({ name, quantity, price }) => [name, quantity, price])).toEqual([
    ["Kavis Sandalye", "4", "800"],
    ["bar taburesi", "2", undefined],
    ["akustik panel", "12,5", undefined],
    ["Kavis Sandalye", "1", "800"],
  ]);
  expect((await post({ step: "cancel" })).result.initialValue).toMatchObject({
    company: "Ada Otel",
    lines: [{ price: "1.000" }],
  });
  expect(await app.db.read.selectFrom("quotes").select("id").execute()).toEqual([]);
});

test("an alternative whose line is left out takes its place, and no other line's", async () => {
  const { app } = openTestApp();
  const read = await readPastedText(app, "1 adet masa\n2 adet berjer\n2 adet puf\n2 adet bank", "seller");
  const items = read.items.map((item, index) =>
    index > 1 ? { ...item, role: "alternative" as const } : item,
  );
  const reading = { ...read, items };
  const { list } = chosenList({ reading, answers: postedAnswers(reading, { pick_1: "out" }) });
  expect(list.lines.map(({ name, role }) => `${name} ${role}`)).toEqual([
    "masa required",
    "puf required",
    "bank alternative",
  ]);
});

test("a pasted area that differs only in its Turkish letters keeps its own multiplier in the draft", async () => {
  const { app, dataDir } = await openShop();
  const client = await signedInAdmin(app, dataDir);
  const editor = await openEditor(client);
  const typed = { paste: "on", "areas[0].name": "Süit", "areas[0].multiplier": "2" };
  const { draft } = (await editor.post(typed)).reply!.pasting!;
  const post = async (fields: Record<string, string>) =>
    (await client.post("/admin/quotes/new", { draft, list: "Suit x 8:\n1 adet puf", ...fields }))
      .data as EditorReply;
  const { review } = (await post({ step: "read" })).pasting!.screen;
  expect((await post({ step: "add", reading: review!.sealed })).result.initialValue!.areas).toMatchObject([
    { name: "Süit", multiplier: "2" },
    { name: "Suit (2)", multiplier: "8" },
  ]);
});
