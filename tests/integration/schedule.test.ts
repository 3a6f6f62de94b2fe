import fc from "fast-check";
import { strFromU8, strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { addLines, type ListedLine } from "~/features/sales/basket/add-lines.server";
import { readBasket } from "~/features/sales/basket/queries.server";
import { readUploadedSheet } from "~/features/sales/pasted-list/read.server";
import { recordAnswer } from "~/features/sales/quotes/answers.server";
import { DOMESTIC } from "~/features/sales/quotes/export-terms";
import { BLANK_LINE, settledLines, type Offer, type QuoteLine } from "~/features/sales/quotes/quote";
import { NO_DISCOUNT, totalsOf } from "~/features/sales/quotes/totals";
import { freezeDraft, writeRevision } from "~/features/sales/quotes/writes.server";
import { basketSchedule } from "~/features/sales/schedule/basket-schedule.server";
import { renderSchedule } from "~/features/sales/schedule/render.server";
import type { App } from "~/platform/app.server";
import { actor, addProduct, openTestApp, storedProduct } from "../support/app";
import { openSheet } from "../support/formulas";
import { quoteOf, signedInAdmin } from "../support/quote-editor";
import { quoteIn } from "../support/quote-history";
import { routeClient } from "../support/routes";
import { addFinish, addTable, editVariant, variant } from "../support/variants";

type Priced = Pick<Offer, "lines" | "areas" | "discount">;

const TERMS = { ...DOMESTIC, validDays: 15, leadTime: "", paymentTerms: "", remarks: "" };
const line = (name: string, changes: Partial<QuoteLine> = {}): QuoteLine => ({
  ...BLANK_LINE,
  name,
  unitKurus: 100_00,
  vatPercent: 10,
  ...changes,
});

const HOTEL: Priced = {
  areas: [{ name: "Oda", multiplier: 40 }],
  discount: NO_DISCOUNT,
  lines: [
    line("Berjer", { area: "Oda", discountSteps: [3000, 500] }),
    line("Deri berjer", { area: "Oda", role: "alternative", unitKurus: 200_00 }),
    line("Montaj", { role: "optional", vatPercent: 20 }),
  ],
};

function workbookOf(app: App, offer: Priced) {
  const lines = settledLines(offer).map((each) => ({ ...each, picture: null }));
  return renderSchedule(app, {
    ...offer,
    lines,
    fileName: "",
    title: "Liste",
    subtitle: "",
    marks: [],
    notes: [],
  });
}

async function draft(app: App, id: number, revision: number, { isSent = true } = {}) {
  await app.changes.commit(actor, async (change) => {
    await writeRevision(change, id, revision, { ...TERMS, ...HOTEL });
    return null;
  });
  const quote = await quoteOf(app, id);
  if (isSent)
    await app.changes.commit(actor, (change) => freezeDraft(change, quote, quote.draft!).then(() => null));
}

test("the formulas round halves and long chains as the quote does, at any size", async () => {
  const { app } = openTestApp();
  // Round percentages of odd amounts often end in exactly half a kuruş.
  const steps = fc.array(
    fc.oneof(fc.constantFrom(500, 1000, 3000, 5000, 250), fc.integer({ min: 1, max: 10_000 })),
    { maxLength: 4 },
  );
  const priced = fc.record({
    unitKurus: fc.oneof(
      fc.integer({ min: 0, max: 2000 }).map((fives) => fives * 5),
      fc.noBias(fc.integer({ min: 1, max: 500_000_00 })),
    ),
    quantity: fc.oneof(
      fc.constantFrom(1, 12.5),
      fc.integer({ min: 1, max: 100_00 }).map((hundredths) => hundredths / 100),
    ),
    discountSteps: steps,
    vatPercent: fc.constantFrom(0, 1, 10, 20),
  });
  const discounts = fc.oneof(
    fc.record({ kind: fc.constant("percent" as const), steps }),
    fc.record({ kind: fc.constant("amount" as const), value: fc.integer({ min: 0, max: 900_000_00 }) }),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(priced, { minLength: 1, maxLength: 30, size: "max" }),
      discounts,
      async (figures, discount) => {
        const lines = figures.map((each) => line("Kalem", each));
        const sheet = openSheet(await workbookOf(app, { lines, areas: [], discount }));
        const totals = totalsOf(lines, discount);
        expect(sheet.amounts("Kalem")).toEqual(totals.lineKurus);
        expect(sheet.amounts("KDV").slice(1)).toEqual(totals.vat.map(({ vatKurus }) => vatKurus));
        expect(sheet.amounts("Genel toplam")).toEqual([totals.totalKurus]);
        expect(sheet.staleCells()).toEqual([]);
      },
    ),
    { numRuns: 12 },
  );
});

test("a quote's schedule follows its link's picks and marks, and only a sent revision has one", async () => {
  const { app, dataDir } = openTestApp();
  const { id, token } = await quoteIn(app, "new");
  const buyer = routeClient(app);
  const sheetAt = async (address: string, client = buyer) =>
    openSheet(await (await client.download(address)).bytes());
  const address = `/quotes/${token}/xlsx`;

  await draft(app, id, 1, { isSent: false });
  expect((await buyer.download(address)).headers.get("Location")).toBe(`/quotes/${token}`);
  expect((await buyer.download("/quotes/yok/xlsx")).headers.get("Location")).toBe("/quotes/yok");
  const preview = await sheetAt(`/admin/quotes/${id}/xlsx`, await signedInAdmin(app, dataDir));
  expect(preview.texts.join()).toContain("TASLAK");

  await draft(app, id, 1);
  const { headers } = await buyer.download(address);
  expect(headers.get("Content-Disposition")).toContain("fiyat-teklifi-2027-0001.xlsx");
  expect(headers.get("Cache-Control")).toContain("no-store");
  expect(headers.get("X-Robots-Tag")).toContain("noindex");
  expect((await sheetAt(address)).amounts("Genel toplam")).toEqual([2926_00]);
  expect((await sheetAt(`${address}?revision=1&picks=1,2`)).amounts("Genel toplam")).toEqual([8920_00]);

  await draft(app, id, 2);
  expect((await sheetAt(`${address}?revision=1`)).texts.join()).toContain("GEÇERSİZ");
  const quote = await quoteOf(app, id);
  await app.changes.commit(actor, (change) =>
    recordAnswer(change, quote, "accepted", "", [2]).then(() => null),
  );
  expect((await sheetAt(`${address}?revision=2&picks=1`)).amounts("Genel toplam")).toEqual([3046_00]);
});

test("a basket's schedule has no hidden price or cost, and is read back as the same lines and areas", async () => {
  const { app } = openTestApp();
  const finishIds = [await addFinish(app, "Kumaş", "Kum"), await addFinish(app, "Ahşap", "Meşe")];
  const variants = [
    variant(["80x80"], 500_00, { code: "007-A" }),
    variant(["90x90"], 600_00, { code: "007-B" }),
  ];
  const table = await addProduct(app, "Masa", {
    code: "007",
    axes: ["Ölçü"],
    variants,
    finishIds,
    widthCm: 80,
  });
  const sofa = await addProduct(app, "Toplam Kanepe", {
    code: "0012",
    priceKurus: 987_654_00,
    priceHidden: true,
    costKurus: 456_789_00,
  });
  const variantId = (await storedProduct(app, table)).draft.variants[1]!.id!;
  const areas = [
    { name: "Standart Oda", multiplier: 40 },
    { name: "=Blok 3 x 2", multiplier: 2 },
  ];
  const plain = { variantId: null, finishIds: [], note: "" };
  const lines: ListedLine[] = [
    { productId: table, variantId, finishIds, quantity: 40, note: "=1+1", area: "Standart Oda" },
    {
      productId: null,
      name: "=HYPERLINK(A1) <b> & masa",
      unit: "squareMetre",
      quantity: 12.5,
      note: "-5 cm",
      area: "Standart Oda",
    },
    { ...plain, productId: sofa, quantity: 1200, note: "KDV dahil toplam", area: "=Blok 3 x 2" },
    { productId: null, name: "Masa", quantity: 1, note: "", area: "" },
    { productId: null, name: "constructor", unit: "set", quantity: 3, note: "_x000D_", area: "" },
  ];
  const { token } = await addLines(app, { token: null, network: "192.0.2.1" }, { key: "a", areas, lines });
  const bytes = await renderSchedule(app, (await basketSchedule(app, token))!);

  const sheet = openSheet(bytes);
  expect(
    Object.values(sheet.files)
      .map((file) => strFromU8(file))
      .join(),
  ).not.toMatch(/987.?654|456.?789/);
  expect(sheet.amounts("Genel toplam")).toEqual([40 * 40 * 660_00]);
  expect(sheet.texts).toEqual(expect.arrayContaining(["Fiyatı teklifte", "=1+1", "0012", "G 80 cm"]));

  const reading = await readUploadedSheet(app, bytes, "buyer");
  expect(reading.areas).toEqual(areas);
  const read = reading.items.map(({ match: { kind, candidates }, ...item }) =>
    kind === "sure" ? { ...item, ...candidates[0] } : { ...item, productId: kind === "none" ? null : kind },
  );
  expect(read).toMatchObject(lines);

  // The architect makes it 55 rooms, and their program saves each formula's new result.
  const path = "xl/worksheets/sheet1.xml";
  const edited = strFromU8(sheet.files[path]!).replace(
    /(<c r="B\d+"[^>]*>(?:<f>[^<]*<\/f>)?<v>)40</g,
    "$155<",
  );
  const again = await readUploadedSheet(
    app,
    Buffer.from(zipSync({ ...sheet.files, [path]: strToU8(edited) })),
    "buyer",
  );
  expect(again.areas).toEqual([{ name: "Standart Oda", multiplier: 55 }, areas[1]]);
});

test("options and descriptions are read back too", async () => {
  const { app } = openTestApp();
  const lines = [
    ...HOTEL.lines,
    line("Sedir", {
      unit: "runningMetre",
      quantity: 1.25,
      dimensions: "D 65 cm",
      description: "Duvar boyu\nKadife",
    }),
  ];
  const { items } = await readUploadedSheet(app, await workbookOf(app, { ...HOTEL, lines }), "seller");
  expect(lines).toMatchObject(
    items.map(({ name, area, role, quantity, unit, dimensions, description }) => ({
      name,
      area,
      role,
      quantity,
      unit,
      dimensions,
      description,
    })),
  );
});

test("the basket's button saves what was typed before it leads to the file, and an empty basket has none", async () => {
  const { app } = openTestApp();
  const buyer = routeClient(app);
  expect((await buyer.download("/quote/schedule.xlsx")).headers.get("Location")).toBe("/quote");
  await buyer.post("/quote/add", { product: String(await addProduct(app, "Sandalye")), quantity: "2" });
  const saved = await buyer.post("/quote", { line: "id=1", quantity: "7", intent: "schedule" });
  const file = await buyer.download(saved.headers.get("Location")!);
  expect(file.headers.get("Cache-Control")).toContain("no-store");
  expect(openSheet(await file.bytes()).amounts("Genel toplam")).toEqual([770_00]);

  for (let count = 1; count < 30; count++)
    expect((await buyer.download("/quote/schedule.xlsx")).status).toBe(200);
  const refused = await buyer.download("/quote/schedule.xlsx");
  expect(decodeURIComponent(refused.headers.getSetCookie().join())).toContain("Kısa sürede");
});

test("a line whose variant is gone counts towards no break in the basket's schedule, as on its page", async () => {
  const { app } = openTestApp();
  const productId = await addTable(app, { quantityBreaks: [{ from: 20, percent: 10 }] });
  const { variants } = (await storedProduct(app, productId)).draft;
  const plain = { productId, finishIds: [], quantity: 10, note: "", area: "" };
  const lines = variants.slice(0, 2).map(({ id }) => ({ ...plain, variantId: id }));
  const { token } = await addLines(
    app,
    { token: null, network: "192.0.2.1" },
    { key: "a", areas: [], lines },
  );
  await editVariant(app, productId, "MS-10-B", { active: false });
  const prices = [{ unitKurus: 3900_00 }, { unitKurus: null }];
  expect(await readBasket(app, token)).toMatchObject(prices);
  const schedule = (await basketSchedule(app, token))!;
  expect(schedule.lines).toMatchObject(prices);
  expect(schedule.lines[1]!.variant).toContain("Compact");
});
