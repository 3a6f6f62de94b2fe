import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { noteAnswer, previewSending } from "~/features/sales/quote-admin/sending.server";
import { listPurchases } from "~/features/sales/reviews/queries.server";
import { DAY } from "~/lib/dates";
import { storeImage } from "~/platform/files/images.server";
import { actor, addProduct, editProduct, openTestApp, storedProduct } from "../support/app";
import { tempFolder } from "../support/folders";
import { plainPng } from "../support/images";
import { moveTo } from "../support/orders";
import { openEditor, paperOf, quoteOf, sendLatest, signedInAdmin } from "../support/quote-editor";
import { addFinish, addTable, editVariant } from "../support/variants";

const BREAKS = [
  { from: 20, percent: 5 },
  { from: 50, percent: 10 },
];

async function openSite() {
  const { app, clock, dataDir } = openTestApp();
  const tableId = await addTable(app, { quantityBreaks: BREAKS });
  const admin = await signedInAdmin(app, dataDir);
  return { app, clock, tableId, admin, editor: await openEditor(admin) };
}

test("a search leads to the variant, and its line is named on the page, in the PDF and for a review", async () => {
  const { app, tableId, editor } = await openSite();
  const finishIds = [await addFinish(app, "Ayak", "Krom"), await addFinish(app, "Kenar", "Pirinç")];
  await editProduct(app, tableId, { finishIds });
  await editor.add("ms-10-b");
  await editor.add("mermer");
  const { id, token, version } = await sendLatest(app, await editor.save());

  const detail = ["MS-10-C", "Ölçü: 80x80 · Tabla: Mermer", "Ayak: Krom · Kenar: Pirinç"];
  const { paper, text } = await paperOf(app, token);
  expect(editor.prices()).toEqual(["6.800", "18.500"]);
  expect(paper.lines[1]!.detail).toBe(detail.join("\n"));
  expect(text).toContain(detail.join(" "));
  await noteAnswer(app, actor, id, { version, answer: "accepted", note: "" });
  await moveTo(app, id, "delivered");
  expect(await listPurchases(app.db.read, await quoteOf(app, id))).toMatchObject([
    { detail: "MS-10-B · Ölçü: 80x80 · Tabla: Compact; MS-10-C · Ölçü: 80x80 · Tabla: Mermer" },
  ]);
});

test("another variant brings its code, photo and price, and one that is not made is never saved unseen", async () => {
  const { app, tableId, editor } = await openSite();
  const [chrome, black] = [await addFinish(app, "Ayak", "Krom"), await addFinish(app, "Ayak", "Siyah")];
  const file = path.join(tempFolder(), "photo.png");
  writeFileSync(file, await plainPng(40));
  const photoId = (await storeImage(app, file, "photo")).id;
  await editProduct(app, tableId, {
    finishIds: [chrome, black],
    photos: [{ fileId: photoId, finishId: null }],
  });
  await editor.add("MS-10-B");
  writeFileSync(file, await plainPng(41));
  const marbleId = (await storeImage(app, file, "photo")).id;
  await editProduct(app, tableId, {
    photos: [photoId, marbleId].map((fileId) => ({ fileId, finishId: null })),
  });
  await editVariant(app, tableId, "MS-10-C", { photoId: marbleId, finishIds: [black] });

  const unmade = await editor.post({
    "lines[0].options": ["70x70", "Compact"],
    "lines[0].finishes": "Ayak: Krom",
  });
  expect(Object.keys(unmade.reply!.result.error!)).toEqual(["lines[0].variant", ""]);
  expect(editor.lines()).toMatchObject([
    { code: "MS-10-A", price: "3.900", finish: `${photoId}:Ayak: Krom` },
  ]);
  const narrowed = await editor.post({ "lines[0].options": ["80x80", "Mermer"] });
  expect(narrowed.location).toBeNull();
  expect(editor.lines()).toMatchObject([{ code: "MS-10-C", finish: `${marbleId}:` }]);

  const id = await editor.save({
    "lines[0].options": ["80x80", "Mermer"],
    "lines[0].finishes": "Ayak: Siyah",
  });
  expect((await quoteOf(app, id)).draft!.lines).toMatchObject([
    {
      variantId: (await storedProduct(app, tableId)).draft.variants[2]!.id,
      variant: "Ölçü: 80x80 · Tabla: Mermer",
      finish: "Ayak: Siyah",
      photoId: marbleId,
      unitKurus: 18_500_00,
    },
  ]);
});

test("a break counts all the product's lines, and never overwrites a price set by hand", async () => {
  const { admin, editor } = await openSite();
  for (const code of ["MS-10-A", "MS-10-B", "MS-10-C"]) await editor.add(code);
  // The price that is typed here is the one that the first break will give.
  await editor.refresh({ "lines[0].quantity": "17", "lines[1].price": "6.460" });
  expect(editor.prices()).toEqual(["3.900", "6.460", "18.500"]);
  await editor.refresh({ "lines[2].quantity": "2" });
  expect(editor.prices()).toEqual(["3.705", "6.460", "17.575"]);

  const again = await openEditor(admin, await editor.save());
  await again.refresh({ "lines[0].quantity": "47" });
  expect(again.prices()).toEqual(["3.510", "6.120", "16.650"]);
  await again.refresh({ "lines[1].price": "6.000" });
  await again.remove(0);
  expect(again.prices()).toEqual(["6.000", "18.500"]);

  const third = await openEditor(admin, await again.save());
  await third.refresh({ "lines[0].options": ["70x70", "Werzalit"], "lines[1].quantity": "60" });
  expect(third.prices()).toEqual(["6.000", "16.650"]);
  await third.refresh({ "lines[0].reprice": "on" });
  await third.refresh({ "lines[1].quantity": "19" });
  expect(third.prices()).toEqual(["3.705", "17.575"]);
});

test("a price set by hand stays when a break reaches and passes it", async () => {
  const { editor } = await openSite();
  await editor.add("MS-10-A");
  await editor.refresh({ "lines[0].price": "3.705" });
  for (const quantity of ["20", "50"]) await editor.refresh({ "lines[0].quantity": quantity });
  expect(editor.prices()).toEqual(["3.705"]);
});

test("an earlier price stays within its break, and comes back with it", async () => {
  const { app, tableId, admin, editor } = await openSite();
  await editor.add("MS-10-A");
  const id = await editor.save({ "lines[0].quantity": "25" });
  await editVariant(app, tableId, "MS-10-A", { priceKurus: 5000_00 });
  const again = await openEditor(admin, id);
  for (const [quantity, price] of [
    ["30", "3.705"],
    ["3", "5.000"],
    ["35", "3.705"],
  ] as const) {
    await again.refresh({ "lines[0].quantity": quantity });
    expect(again.prices()).toEqual([price]);
  }
});

test("a re-issue prices each line by its variant and quantity, and keeps what is gone or was refused", async () => {
  const { app, clock, tableId, admin, editor } = await openSite();
  for (const code of ["MS-10-A", "MS-10-B", "MS-10-C"]) await editor.add(code);
  const id = await editor.save();
  const again = await openEditor(admin, id);
  await again.refresh({ "lines[0].quantity": "18" });
  await again.save({ "lines[1].price": "6.800" });
  const [sent] = (await sendLatest(app, id)).sent;

  clock.now += 16 * DAY;
  const [a, b] = (await storedProduct(app, tableId)).draft.variants;
  await editProduct(app, tableId, {
    variants: [
      { ...a!, priceKurus: 4000_00 },
      { ...b!, priceKurus: 7000_00 },
    ],
  });
  expect(await previewSending(app, await quoteOf(app, id))).toMatchObject({
    lostVariants: [false, false, true],
  });
  expect((await sendLatest(app, id)).sent[1]!.lines).toMatchObject([
    { unitKurus: 3800_00 },
    { unitKurus: 6800_00 },
    { ...sent!.lines[2], variantId: null },
  ]);

  clock.now += 16 * DAY;
  await editProduct(app, tableId, { axes: [], variants: [], priceKurus: 100_00 });
  expect((await sendLatest(app, id)).sent[2]!.lines.map(({ unitKurus }) => unitKurus)).toEqual([
    3800_00, 6800_00, 17_575_00,
  ]);
});

test("a re-issue does not give a line the price of a variant whose values have changed", async () => {
  const { app, clock, tableId, editor } = await openSite();
  await editor.add("MS-10-A");
  const id = await editor.save();
  await sendLatest(app, id);
  clock.now += 16 * DAY;
  await editVariant(app, tableId, "MS-10-A", { options: ["90x90", "Werzalit"], priceKurus: 5000_00 });
  expect(await previewSending(app, await quoteOf(app, id))).toMatchObject({ lostVariants: [true] });
  expect((await sendLatest(app, id)).sent[1]!.lines).toMatchObject([{ unitKurus: 3900_00 }]);
});

test("a line outlives a variant that is deleted while the editor is open, and a product that gains some", async () => {
  const { app, tableId, editor } = await openSite();
  const chairId = await addProduct(app, "Sandalye", { code: "SN-1" });
  await editor.add("MS-10-C");
  await editor.add("SN-1");
  const { axes, variants } = (await storedProduct(app, tableId)).draft;
  await editProduct(app, tableId, { variants: variants.slice(0, 2) });
  await editProduct(app, chairId, { axes, variants: [{ ...variants[0]!, id: null, code: "SN-1-A" }] });
  const id = await editor.save({ "lines[0].options": ["80x80", "Mermer"], "lines[1].options": ["|", "|"] });
  expect((await quoteOf(app, id)).draft!.lines).toMatchObject([
    { code: "MS-10-C", variantId: null, variant: "Ölçü: 80x80 · Tabla: Mermer", unitKurus: 18_500_00 },
    { code: "SN-1", variantId: null, variant: "", unitKurus: 100_00 },
  ]);
});

test("a line keeps its variant and price when the product goes back to having none", async () => {
  const { app, tableId, admin, editor } = await openSite();
  await editor.add("MS-10-C");
  const id = await editor.save();
  await editProduct(app, tableId, { axes: [], variants: [], priceKurus: 3900_00 });
  await (await openEditor(admin, id)).save();
  expect((await quoteOf(app, id)).draft!.lines).toMatchObject([
    { code: "MS-10-C", variant: "Ölçü: 80x80 · Tabla: Mermer", unitKurus: 18_500_00 },
  ]);
});
