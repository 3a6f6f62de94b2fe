import fc from "fast-check";
import { expect, test } from "vitest";
import type { PublicProduct } from "~/features/catalogue/product-page/queries.server";
import { addLines } from "~/features/sales/basket/add-lines.server";
import { writeAreas } from "~/features/sales/basket/area-writes.server";
import type { BasketLine } from "~/features/sales/basket/basket";
import { findBasket } from "~/features/sales/basket/queries.server";
import { requestQuote } from "~/features/sales/basket/request.server";
import { pricedLineOf } from "~/features/sales/quote-admin/typed-lines";
import { joined } from "~/features/sales/quote-document/document";
import { pdfOf } from "~/features/sales/quote-document/pdf.server";
import { findBuyerView, type OfferView } from "~/features/sales/quote-document/queries.server";
import { formatSteps } from "~/features/sales/quotes/discounts";
import { DOMESTIC } from "~/features/sales/quotes/export-terms";
import { optionGroupsOf } from "~/features/sales/quotes/options";
import { findQuote } from "~/features/sales/quotes/queries.server";
import { totalsOf, type OverallDiscount } from "~/features/sales/quotes/totals";
import { MINUTE } from "~/lib/dates";
import { formatAmount, formatLira } from "~/lib/money";
import { parseCookies } from "~/platform/cookies.server";
import { addProduct, openTestApp } from "../support/app";
import { addCampaign } from "../support/campaigns";
import { dueTotals, type DueLine } from "../support/due-totals";
import { openSheet } from "../support/formulas";
import { openEditor, pdfText, sendLatest, signedInAdmin } from "../support/quote-editor";
import { CUSTOMER } from "../support/quote-history";
import { routeClient } from "../support/routes";
import { addFinish, variant } from "../support/variants";

const between = (min: number, max: number) => fc.noBias(fc.integer({ min, max }));
const sometimes = <Value>(value: fc.Arbitrary<Value>) => fc.noBias(fc.option(value, { freq: 2 }));
const among = <const Value>(...values: Value[]) => fc.noBias(fc.constantFrom(...values));
const chains = fc.array(among(250, 500, 1000, 1225, 3000), { maxLength: 3 });

const AREAS = ["Oda", "Lobi", ""];
/** A PDF only lays the page's figures out, and takes long. */
const PDF_RUNS = 3;

/** Shares are percentages of the list price. A product with one row has no variants. */
const products = fc.record({
  rows: fc.array(
    fc.record({
      priceKurus: between(10_00, 30_000_00),
      discountShare: sometimes(between(85, 99)),
      fixedBreak: sometimes(fc.record({ from: between(2, 40), share: between(70, 99) })),
    }),
    { minLength: 1, maxLength: 4 },
  ),
  percentBreak: sometimes(fc.record({ from: between(2, 40), percent: between(1, 25) })),
  campaignPercent: sometimes(between(1, 15)),
  vatPercent: among(1, 10, 20),
  lines: fc.array(
    fc.record({
      row: between(0, 11),
      quantity: between(1, 8),
      area: among(...AREAS),
      // What the seller makes of it, and whether the buyer then picks it.
      discountSteps: chains,
      role: among("required", "required", "optional", "alternative", "alternative"),
      isPicked: among(true, false),
    }),
    { minLength: 1, maxLength: 3 },
  ),
});
const projects = fc.record({
  catalogue: fc.array(products, { minLength: 2, maxLength: 3 }),
  rooms: fc.record({ Oda: among(2, 3, 40), Lobi: between(1, 2) }),
  measured: fc.record({ hundredths: between(1, 50_00), unitKurus: between(1, 9000_00) }),
  overall: fc.record({ steps: chains, amountKurus: sometimes(between(1, 500_00)) }),
});
type ValueOf<Arbitrary> = Arbitrary extends fc.Arbitrary<infer Value> ? Value : never;
type Product = ValueOf<typeof products>;
type Project = ValueOf<typeof projects>;
type Rooms = Record<string, number>;

const share = (kurus: number, percent: number) => Math.floor((kurus * percent) / 100);

/** Worked out apart from the price function: the lowest wins, and none stacks. */
function duePrice({ rows, percentBreak, campaignPercent }: Product, row: number, quantity: number) {
  const { priceKurus, discountShare, fixedBreak } = rows[row]!;
  const shares = [
    discountShare ?? 100,
    100 - (campaignPercent ?? 0),
    percentBreak && rows.length > 1 && quantity >= percentBreak.from ? 100 - percentBreak.percent : 100,
    fixedBreak && quantity >= fixedBreak.from ? fixedBreak.share : 100,
  ];
  return share(priceKurus, Math.min(...shares));
}

function pricesOf({ priceKurus, discountShare, fixedBreak }: Product["rows"][number]) {
  return {
    priceKurus,
    discountPriceKurus: discountShare && share(priceKurus, discountShare),
    quantityBreaks: fixedBreak
      ? [{ from: fixedBreak.from, priceKurus: share(priceKurus, fixedBreak.share) }]
      : [],
  };
}

/** As a buyer reads it: from the table of breaks, or else from the price tag. */
function priceOnPage({ price, breaks }: PublicProduct, quantity: number) {
  return breaks.findLast(([range]) => parseInt(range) <= quantity)?.[1] ?? formatLira(price!.netKurus);
}

function fieldsOf(list: string, rows: object[]): Record<string, string> {
  return Object.fromEntries(
    rows.flatMap((row, nth) =>
      Object.entries(row).map(([name, value]) => [`${list}[${nth}].${name}`, String(value)]),
    ),
  );
}

const withoutZeros = (amount: string) => amount.replace(/,00\b/g, "");

/** Its stored results and its formulas, and then those again after the reader has picked and changed things. */
function expectWorkbook(
  bytes: Buffer,
  lines: DueLine[],
  rooms: Rooms,
  discount?: OverallDiscount,
  picks: number[] = [],
) {
  const sheet = openSheet(bytes);
  expect(sheet.staleCells()).toEqual([]);
  expect(sheet.amounts("Genel toplam")).toEqual([dueTotals(lines, rooms, discount).total]);

  const rows = [...sheet.rowsOf("adet"), ...sheet.rowsOf("m²")];
  const changed = lines.map((line, nth) => ({ ...line, quantity: line.quantity + nth }));
  changed.forEach(({ quantity }, nth) => sheet.type("Miktar", rows[nth]!, quantity));
  for (const nth of picks) sheet.type("Toplama Dahil", rows[nth]!, "Evet");
  for (const heading of sheet.rowsOf("Oda").slice(0, 1)) sheet.type("Alan Sayısı", heading, 17);
  const due = dueTotals(changed, { ...rooms, Oda: 17 }, discount, picks);
  expect(sheet.amounts("Genel toplam")).toEqual([due.total]);
  if (lines.some(({ area }) => area)) expect(sheet.amounts("Alan toplamı")).toEqual(due.areas);
}

test("the product page, the basket, the editor, the offer, its PDF and the workbooks agree on every price and sum", async () => {
  const { app, clock, dataDir } = openTestApp();
  const admin = await signedInAdmin(app, dataDir);
  const finishIds = [
    await addFinish(app, "Ayak", "A"),
    await addFinish(app, "Ayak", "B"),
    await addFinish(app, "Ayak", "C"),
  ];
  let made = 0;
  let runs = 0;

  async function stock(product: Product, rooms: Rooms) {
    const { rows, percentBreak, campaignPercent, vatPercent, lines } = product;
    const code = `U${++made}`;
    const codeOf = (row: number) => (rows.length > 1 ? `${code}-V${row}` : code);
    const variants = rows.map((row, nth) =>
      variant([`Boy ${nth}`], 0, { code: codeOf(nth), ...pricesOf(row) }),
    );
    const prices =
      rows.length > 1
        ? { axes: ["Boy"], variants, quantityBreaks: percentBreak ? [{ ...percentBreak }] : [] }
        : pricesOf(rows[0]!);
    const id = await addProduct(app, code, { code, finishIds, vatPercent, ...prices });
    if (campaignPercent)
      await addCampaign(app, {
        title: code,
        percent: campaignPercent,
        target: "products",
        productCodes: [code],
      });
    const total = lines.reduce((sum, { quantity, area }) => sum + quantity * (rooms[area] ?? 1), 0);
    return lines.map(({ row, ...line }, nth) => ({
      ...line,
      id,
      code: codeOf(row % rows.length),
      finishId: finishIds[nth]!,
      total,
      vatPercent,
      unitKurus: duePrice(product, row % rows.length, total),
      page: `/product/${code.toLowerCase()}?variant=${codeOf(row % rows.length)}`,
      isVariant: rows.length > 1,
    }));
  }

  type Line = Awaited<ReturnType<typeof stock>>[number];

  /** The buyer fills a basket, and the seller types the same lines into a new quote. Gives the request's token. */
  async function ask(lines: Line[], rooms: Rooms, squareMetres: number) {
    const due = lines.map(({ unitKurus }) => unitKurus);
    const areas = Object.entries(rooms).map(([name, multiplier]) => ({ name, multiplier }));
    const free = {
      productId: null,
      name: "Halı",
      unit: "squareMetre",
      quantity: squareMetres,
      note: "",
      area: "",
    } as const;
    const buyer = routeClient(app);
    let basketToken: string | null = null;
    const editor = await openEditor(admin);
    await editor.refresh(
      fieldsOf(
        "areas",
        areas.map((area) => ({ ...area, key: area.name })),
      ),
    );
    for (const [
      nth,
      { id, code, finishId, quantity, area, total, unitKurus, page, isVariant },
    ] of lines.entries()) {
      const { product } = (await buyer.get(page)).data as { product: PublicProduct };
      expect(priceOnPage(product, total)).toBe(formatLira(unitKurus));
      const fields = { product: id, variant: isVariant ? code : "", finish: finishId, quantity, area };
      const added = await buyer.post(
        "/quote/add",
        new URLSearchParams(Object.entries(fields).map((pair) => pair.map(String))),
      );
      const cookies = added.headers.getSetCookie().map((line) => line.split(";")[0]);
      basketToken ??= parseCookies(cookies.join("; ")).basketToken;
      await editor.add(code);
      await editor.refresh({ [`lines[${nth}].quantity`]: String(quantity), [`lines[${nth}].area`]: area });
    }
    await addLines(app, { token: basketToken, network: "" }, { key: "a", areas: [], lines: [free] });
    await app.db.write(async (tx) => writeAreas(tx, (await findBasket(tx, "own", basketToken))!.id, areas));

    const basket = ((await buyer.get("/quote")).data as { lines: BasketLine[] }).lines;
    expect(basket.map(({ unitKurus }) => unitKurus)).toEqual([...due, null]);
    expect(editor.lines().map((line) => pricedLineOf(line, DOMESTIC).unitKurus)).toEqual(due);
    const asked = lines.map((line): DueLine => ({ ...line, discountSteps: [], role: "required" }));
    expect(totalsOf(basket).totalKurus).toBe(dueTotals(asked, rooms).total);
    expect(editor.totals().totalKurus).toBe(dueTotals(asked, rooms).total);
    const unpriced: DueLine = { ...asked[0]!, ...free, unitKurus: 0 };
    expectWorkbook(await (await buyer.download("/quote/schedule.xlsx")).bytes(), [...asked, unpriced], rooms);

    const draft = { ...CUSTOMER, neededBy: null, note: "", consentText: "" };
    return requestQuote(app, basketToken, draft, {
      ipAddress: `192.0.2.${made}`,
      userAgent: "",
      isSuspect: false,
    });
  }

  const agree = async ({ catalogue, rooms, measured, overall }: Project) => {
    clock.now += 20 * MINUTE;
    const lines: Line[] = [];
    for (const product of catalogue) lines.push(...(await stock(product, rooms)));
    lines.sort((a, b) => AREAS.indexOf(a.area) - AREAS.indexOf(b.area));
    const token = await ask(lines, rooms, measured.hundredths / 100);
    const editor = await openEditor(admin, (await findQuote(app.db.read, { token }, app.now()))!.id);
    expect(editor.lines().map((line) => pricedLineOf(line, DOMESTIC).unitKurus)).toEqual([
      ...lines.map((line) => line.unitKurus),
      null,
    ]);

    const options = lines.map(({ role, area, discountSteps }, nth) => ({
      role: role === "alternative" && lines[nth - 1]?.area !== area ? "optional" : role,
      discount: formatSteps(discountSteps),
    }));
    const carpet = { price: formatAmount(measured.unitKurus), vat: 20, discount: "30+5" };
    await editor.refresh(fieldsOf("lines", [...options, carpet]));
    // An option that is left out no longer counts towards a break, so the prices are now the editor's.
    const offered = editor.lines().map((line, nth): DueLine => ({
      ...(lines[nth] ?? {
        area: "",
        quantity: measured.hundredths / 100,
        vatPercent: 20,
        discountSteps: [3000, 500],
      }),
      role: options[nth]?.role ?? "required",
      unitKurus: pricedLineOf(line, DOMESTIC).unitKurus!,
    }));
    const discount: OverallDiscount = overall.amountKurus
      ? { kind: "amount", value: Math.min(overall.amountKurus, dueTotals(offered, rooms).subtotal) }
      : { kind: "percent", steps: overall.steps };
    const typed = discount.kind === "amount" ? formatAmount(discount.value) : formatSteps(discount.steps);
    await editor.refresh({ discount_kind: discount.kind, discount: typed });
    expect(editor.totals().totalKurus).toBe(dueTotals(offered, rooms, discount).total);
    await sendLatest(app, await editor.save());

    const picks = optionGroupsOf(offered).flatMap(
      (group) => group.find((nth) => lines[nth]?.isPicked && offered[nth]!.role !== "required") ?? [],
    );
    const due = dueTotals(offered, rooms, discount, picks);
    const { paper } = (await findBuyerView(app, token, 1, picks)) as OfferView;
    const shown = [...paper.sections.flatMap(({ sums }) => sums.at(-1) ?? []), paper.sums[0]!, paper.total];
    const areaSums = lines.some(({ area }) => area) ? due.areas : [];
    expect(shown.map(({ value }) => withoutZeros(value))).toEqual(
      [...areaSums, due.subtotal, due.total].map((kurus) => formatLira(kurus)),
    );
    expect(paper.lines.map(({ unit }) => withoutZeros(unit))).toEqual(
      offered.map(({ unitKurus }) => formatLira(unitKurus)),
    );
    const workbook = await routeClient(app).download(`/quotes/${token}/xlsx`);
    expectWorkbook(await workbook.bytes(), offered, rooms, discount, picks);

    if (++runs > PDF_RUNS) return;
    const text = await pdfText(await pdfOf(app, paper));
    const expectPrinted = (parts: string[]) => expect(text).toContain(joined(parts, " ").replace(/\s/g, " "));
    for (const { label, value } of shown) expectPrinted([label, value]);
    for (const line of paper.lines) expectPrinted(paper.columns.map(({ figure }) => line[figure]));
  };
  await fc.assert(fc.asyncProperty(projects, agree), { numRuns: 10, endOnFailure: true });
});
