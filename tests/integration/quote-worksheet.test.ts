import { describe, expect, test } from "vitest";
import { marginsOf } from "~/features/sales/quote-admin/margins";
import { blankOffer } from "~/features/sales/quote-admin/offers.server";
import { previewSending } from "~/features/sales/quote-admin/sending.server";
import { settle } from "~/features/sales/quote-admin/settled-lines";
import { typedLineOf } from "~/features/sales/quote-admin/typed-lines";
import { takeStep, type Step } from "~/features/sales/quote-admin/worksheet/steps";
import { editLine, readWorksheet, tidied } from "~/features/sales/quote-admin/worksheet/worksheet";
import { BLANK_LINE, MAX_LINES, REQUEST } from "~/features/sales/quotes/quote";
import { totalsOf, type OverallDiscount } from "~/features/sales/quotes/totals";
import { insertQuote, writeRevision } from "~/features/sales/quotes/writes.server";
import { DAY } from "~/lib/dates";
import { actor, openTestApp } from "../support/app";
import { openEditor, quoteOf, sendLatest, signedInAdmin } from "../support/quote-editor";
import { addTable, editVariant } from "../support/variants";

const FORM = {
  areas: [
    { name: "Lobi", multiplier: "1" },
    { name: "Oda", multiplier: "40" },
  ],
  lines: [
    { name: "a", area: "Lobi" },
    { name: "b", area: "Lobi" },
    { name: "c", area: "Lobi", role: "alternative" },
    { name: "d", area: "Lobi", role: "alternative" },
    { name: "e", area: "Oda" },
  ],
  ticked: ["1"],
  bulk_area: "Oda",
};

/** Each area's lines, with an alternative's name after a slash. */
function outlineAfter(step: Step, form: Record<string, unknown> = FORM) {
  const { areas, rows } = tidied(takeStep(readWorksheet(form), step));
  const linesIn = (key: string) =>
    rows.flatMap(({ line }) => (line.area === key ? (line.role ? "/" : "") + line.name : [])).join("");
  return [...areas.map(({ key, name }) => `${name}:${linesIn(key)}`), linesIn("")].join(" ").trim();
}

describe("a step", () => {
  const lines = [typedLineOf({ name: "x", area: "ODA" }), typedLineOf({ name: "y", area: "Teras" })];
  const areas = ["ODA", "Teras"].map((name) => ({ name, multiplier: 2 }));
  test.each<[Step, string]>([
    [{ type: "line", verb: "up", index: 1 }, "Lobi:b/c/da Oda:e"],
    [{ type: "line", verb: "down", index: 0 }, "Lobi:b/c/da Oda:e"],
    [{ type: "line", verb: "down", index: 1 }, "Lobi:ab/c/d Oda:e"],
    [{ type: "line", verb: "up", index: 2 }, "Lobi:ab/c/d Oda:e"],
    [{ type: "line", verb: "up", index: 3 }, "Lobi:ab/d/c Oda:e"],
    [{ type: "line", verb: "copy", index: 1 }, "Lobi:ab/c/db/c/d Oda:e"],
    [{ type: "line", verb: "remove", index: 1 }, "Lobi:ac/d Oda:e"],
    [{ type: "bulk", verb: "move" }, "Lobi:a Oda:eb/c/d"],
    [{ type: "bulk", verb: "copy" }, "Lobi:ab/c/d Oda:eb/c/d"],
    [{ type: "area", verb: "up", index: 1 }, "Oda:e Lobi:ab/c/d"],
    [{ type: "area", verb: "copy", index: 0 }, "Lobi:ab/c/d Lobi (2):ab/c/d Oda:e"],
    [{ type: "area", verb: "remove", index: 0 }, "Oda:e ab/c/d"],
    [{ type: "append", areas, lines }, "Lobi:ab/c/d Oda:ex Teras:y"],
  ])("%j", (step, outline) => expect(outlineAfter(step)).toBe(outline));

  test("past the limit on lines changes nothing, and says why", () => {
    const full = readWorksheet({ ...FORM, lines: Array(MAX_LINES).fill({ name: "a", area: "Lobi" }) });
    const notice = expect.stringContaining(String(MAX_LINES));
    expect(takeStep(full, { type: "area", verb: "copy", index: 0 })).toEqual({ ...full, notice });
    expect(takeStep(full, { type: "append", areas, lines })).toEqual({ ...full, notice });
  });
});

test("a keystroke leaves the other rows as they were, so that they are not drawn again", () => {
  const { sheet } = settle(readWorksheet(FORM), {}, {});
  const { rows } = settle(editLine(sheet, 1, { price: "5" }), {}, {}).sheet;
  expect(rows.filter((row) => !sheet.rows.includes(row))).toEqual([rows[1]]);
});

test.each<OverallDiscount>([
  { kind: "percent", steps: [3000, 500] },
  { kind: "amount", value: 900_00 },
])("an alternative's margin is the one that it has once it is picked, after %j", (discount) => {
  const line = (price: string, role = "") => ({ area: "Oda", quantity: "2", vat: "10", price, role });
  const marginsWith = (...typed: object[]) => {
    const { lines } = settle(readWorksheet({ ...FORM, lines: typed }), {}, {});
    const costed = lines.map((each) => ({ ...each, costKurus: 50_00 }));
    return marginsOf(costed, discount, totalsOf(costed, discount));
  };
  const offered = marginsWith(line("100"), line("300"), line("200", "alternative"));
  expect(offered.lines[2]).toEqual(marginsWith(line("100"), line("200")).lines[1]);
  expect(offered.total).toEqual(marginsWith(line("100"), line("300")).total);
});

async function openHotel() {
  const { app, clock, dataDir } = openTestApp();
  const tableId = await addTable(app, {
    quantityBreaks: [
      { from: 20, percent: 5 },
      { from: 50, percent: 10 },
    ],
  });
  const admin = await signedInAdmin(app, dataDir);
  const editor = await openEditor(admin);
  await editor.add("MS-10-A");
  await editor.refresh({
    "areas[0].name": "Oda",
    "areas[0].multiplier": "10",
    "lines[0].quantity": "2",
    open: "0",
    move_to: "Oda",
  });
  return { app, clock, tableId, admin, editor };
}

test("breaks count every room, and an option is priced as if it were picked, in a re-issue too", async () => {
  const { app, clock, tableId, editor } = await openHotel();
  await editVariant(app, tableId, "MS-10-B", { widthCm: 80 });
  for (const index of [0, 1]) await editor.take({ type: "line", verb: "copy", index });
  await editor.refresh({
    open: "",
    "lines[1].role": "alternative",
    "lines[1].quantity": "4",
    "lines[2].role": "optional",
    "lines[2].quantity": "3",
    "lines[2].options": ["80x80", "Compact"],
  });
  expect(editor.prices()).toEqual(["3.705", "3.705", "6.120"]);
  expect(editor.lines()[2]!.dimensions).toContain("G 80");

  const { id, sent } = await sendLatest(app, await editor.save());
  expect(sent[0]!.lines.map(({ byHand }) => byHand?.price ?? false)).toEqual([false, false, false]);
  clock.now += 60 * DAY;
  await editVariant(app, tableId, "MS-10-B", { priceKurus: 7000_00 });
  const { offer } = (await previewSending(app, await quoteOf(app, id)))!;
  expect(offer.lines.map(({ unitKurus }) => unitKurus)).toEqual([3705_00, 3705_00, 6300_00]);
});

test("a line stays in its area when another editor renames it, and bad areas are refused", async () => {
  const { app, admin, editor } = await openHotel();
  const id = await editor.save();
  const [first, second] = [await openEditor(admin, id), await openEditor(admin, id)];
  await first.save({ "areas[0].name": "Süit" });
  expect((await quoteOf(app, id)).draft!.lines).toMatchObject([{ area: "Süit", multiplier: 10 }]);

  const errorsOf = async (typed: Record<string, string>) => (await second.post(typed)).reply!.result.error;
  expect((await errorsOf({ "lines[0].quantity": "3" }))![""]!.join()).toContain("Alanlar");
  await second.take({ type: "sheet", verb: "addArea" });
  for (const name of ["ODA", ""])
    expect(await errorsOf({ "areas[1].name": name })).toHaveProperty(["areas[1].name"]);
  expect(
    await errorsOf({ "areas[1].name": "Lobi", "areas[1].multiplier": "0", "lines[0].quantity": "2,5" }),
  ).toMatchObject({
    "areas[1].multiplier": [expect.stringContaining("En az 1")],
    "lines[0].quantity": [expect.stringContaining("tam sayı")],
  });
  await second.save({ "areas[1].multiplier": "1", "lines[0].unit": "metre" });
  expect((await quoteOf(app, id)).draft!.lines).toMatchObject([
    { area: "Oda", multiplier: 10, quantity: 2.5 },
  ]);
});

test("a request's areas and free lines open in the editor, with the site's KDV rate", async () => {
  const { app, dataDir } = openTestApp();
  const customer = {
    name: "Otel",
    phone: "",
    email: "",
    company: "",
    city: "",
    address: "",
    taxOffice: "",
    taxNumber: "",
  };
  const areas = [{ name: "Oda", multiplier: 40 }];
  const lines = [
    { ...BLANK_LINE, name: "Nakliye" },
    { ...BLANK_LINE, name: "Ayna", area: "Oda" },
  ];
  const { subjectId } = await app.changes.commit(actor, async (change) => {
    const { id } = await insertQuote(change, customer, { status: "new", note: "", consentText: "" });
    await writeRevision(change, id, REQUEST, { ...(await blankOffer(change.tx)), areas, lines });
    return { action: "quotes.created" as const, subjectId: id, label: "" };
  });
  await (await openEditor(await signedInAdmin(app, dataDir), subjectId)).save();
  expect((await quoteOf(app, subjectId)).draft).toMatchObject({
    areas,
    lines: [
      { name: "Ayna", multiplier: 40, vatPercent: 10 },
      { name: "Nakliye", area: "" },
    ],
  });
});
