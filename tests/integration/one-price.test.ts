import fc from "fast-check";
import { expect, test } from "vitest";
import type { PublicProduct } from "~/features/catalogue/product-page/queries.server";
import type { BasketLine } from "~/features/sales/basket/basket";
import { requestQuote } from "~/features/sales/basket/request.server";
import { pricedLineOf } from "~/features/sales/quote-admin/typed-lines";
import { findQuote } from "~/features/sales/quotes/queries.server";
import { totalsOf } from "~/features/sales/quotes/totals";
import { MINUTE } from "~/lib/dates";
import { formatLira } from "~/lib/money";
import { parseCookies } from "~/platform/cookies.server";
import { addProduct, openTestApp } from "../support/app";
import { addCampaign } from "../support/campaigns";
import { openEditor, paperOf, sendLatest, signedInAdmin } from "../support/quote-editor";
import { CUSTOMER } from "../support/quote-history";
import { routeClient } from "../support/routes";
import { addFinish, variant } from "../support/variants";

const between = (min: number, max: number) => fc.noBias(fc.integer({ min, max }));
const sometimes = <Value>(value: fc.Arbitrary<Value>) => fc.noBias(fc.option(value, { freq: 2 }));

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
  lines: fc.array(fc.record({ row: between(0, 11), quantity: between(1, 20) }), {
    minLength: 1,
    maxLength: 3,
  }),
});
type Product = typeof products extends fc.Arbitrary<infer Value> ? Value : never;

const share = (kurus: number, percent: number) => Math.floor((kurus * percent) / 100);

/** Worked out apart from the price function: the lowest wins, and none stacks. */
function duePrice({ rows, percentBreak, campaignPercent, lines }: Product, row: number) {
  const { priceKurus, discountShare, fixedBreak } = rows[row]!;
  const quantity = lines.reduce((sum, line) => sum + line.quantity, 0);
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

test("the product page, the basket, the editor and the PDF agree on every price", async () => {
  const { app, clock, dataDir } = openTestApp();
  const admin = await signedInAdmin(app, dataDir);
  const finishIds = [
    await addFinish(app, "Ayak", "A"),
    await addFinish(app, "Ayak", "B"),
    await addFinish(app, "Ayak", "C"),
  ];
  let made = 0;

  async function stock(product: Product) {
    const { rows, percentBreak, campaignPercent, lines } = product;
    const code = `U${++made}`;
    const codeOf = (row: number) => (rows.length > 1 ? `${code}-V${row}` : code);
    const variants = rows.map((row, nth) =>
      variant([`Boy ${nth}`], 0, { code: codeOf(nth), ...pricesOf(row) }),
    );
    const prices =
      rows.length > 1
        ? { axes: ["Boy"], variants, quantityBreaks: percentBreak ? [{ ...percentBreak }] : [] }
        : pricesOf(rows[0]!);
    const id = await addProduct(app, code, { code, finishIds, ...prices });
    if (campaignPercent)
      await addCampaign(app, {
        title: code,
        percent: campaignPercent,
        target: "products",
        productCodes: [code],
      });
    const total = lines.reduce((sum, { quantity }) => sum + quantity, 0);
    return lines.map(({ row, quantity }, nth) => ({
      id,
      code: codeOf(row % rows.length),
      finishId: finishIds[nth]!,
      quantity,
      total,
      dueKurus: duePrice(product, row % rows.length),
      page: `/product/${code.toLowerCase()}?variant=${codeOf(row % rows.length)}`,
      isVariant: rows.length > 1,
    }));
  }

  const agree = async (catalogue: Product[]) => {
    clock.now += 20 * MINUTE;
    const lines: Awaited<ReturnType<typeof stock>> = [];
    for (const product of catalogue) lines.push(...(await stock(product)));
    const due = lines.map(({ dueKurus }) => dueKurus);

    const buyer = routeClient(app);
    const editor = await openEditor(admin);
    let basketToken: string | null = null;
    for (const [nth, { id, code, finishId, quantity, total, dueKurus, page, isVariant }] of lines.entries()) {
      const { product } = (await buyer.get(page)).data as { product: PublicProduct };
      expect(priceOnPage(product, total)).toBe(formatLira(dueKurus));
      const fields = { product: id, variant: isVariant ? code : "", finish: finishId, quantity };
      const added = await buyer.post(
        "/quote/add",
        new URLSearchParams(Object.entries(fields).map((pair) => pair.map(String))),
      );
      basketToken ??= parseCookies(
        added.headers
          .getSetCookie()
          .map((line) => line.split(";")[0])
          .join("; "),
      ).basketToken;
      await editor.add(code);
      await editor.refresh({ [`lines[${nth}].quantity`]: String(quantity) });
    }

    const basket = ((await buyer.get("/quote")).data as { lines: BasketLine[] }).lines;
    expect(basket.map(({ unitKurus }) => unitKurus)).toEqual(due);
    expect(editor.lines().map((line) => pricedLineOf(line).unitKurus)).toEqual(due);

    const draft = { ...CUSTOMER, neededBy: null, note: "", consentText: "" };
    const sender = { ipAddress: `192.0.2.${made}`, userAgent: "", isSuspect: false };
    const token = await requestQuote(app, basketToken, draft, sender);
    const request = await openEditor(admin, (await findQuote(app.db.read, { token }, app.now()))!.id);
    expect(request.prices()).toEqual(editor.prices());

    await sendLatest(app, await request.save());
    const { paper, text } = await paperOf(app, token);
    const withoutZeros = (amount: string) => amount.replace(/,00\b/g, "");
    expect(paper.lines.map(({ unit }) => withoutZeros(unit))).toEqual(due.map((kurus) => formatLira(kurus)));
    for (const { quantity, dueKurus } of lines)
      expect(withoutZeros(text)).toContain(
        `${quantity} ${formatLira(dueKurus)} %10 ${formatLira(quantity * dueKurus)}`,
      );
    expect(withoutZeros(text)).toContain(`${paper.total.label} ${formatLira(totalsOf(basket).totalKurus)}`);
  };
  const catalogues = fc.array(products, { minLength: 2, maxLength: 3 });
  await fc.assert(fc.asyncProperty(catalogues, agree), { numRuns: 10, endOnFailure: true });
});
