import fc from "fast-check";
import { expect, test } from "vitest";
import { sectionsOf } from "~/features/sales/quotes/areas";
import { parseSteps } from "~/features/sales/quotes/discounts";
import { quantitiesOf } from "~/features/sales/quotes/quantities";
import { BLANK_LINE, settledLines, type QuoteLine } from "~/features/sales/quotes/quote";
import { areaSums, totalsOf, type PricedLine } from "~/features/sales/quotes/totals";

const line = (
  quantity: number,
  unitKurus: number | null,
  vatPercent = 10,
  ...discountSteps: number[]
): PricedLine => ({ quantity, multiplier: 1, unitKurus, vatPercent, discountSteps });

const steps = fc.array(fc.nat(10_000), { maxLength: 4 });

const lines = fc.array(
  fc.record({
    quantity: fc.integer({ min: 1, max: 500_000 }).map((hundredths) => hundredths / 100),
    multiplier: fc.constantFrom(1, 1, 3, 40),
    isLeftOut: fc.constantFrom(false, false, true),
    unitKurus: fc.option(fc.oneof(fc.nat(300), fc.nat(1_250_000_00))),
    discountSteps: steps,
    vatPercent: fc.constantFrom(0, 1, 10, 20),
  }),
  { maxLength: 100 },
);
const discounts = fc.oneof(
  fc.record({ kind: fc.constant("percent" as const), steps }),
  fc.record({ kind: fc.constant("amount" as const), value: fc.nat(2_000_000_000) }),
);
const sum = (amounts: (number | null)[]) =>
  amounts.reduce<number>((total, amount) => total + (amount ?? 0), 0);

test("a cafe's order adds up, without the line that has no price", () => {
  expect(totalsOf([line(40, 3485_00), line(15, 5900_00), line(20, 2380_00), line(2, null, 20)])).toEqual({
    lineKurus: [139_400_00, 88_500_00, 47_600_00, null],
    countedKurus: [139_400_00, 88_500_00, 47_600_00, 0],
    subtotalKurus: 275_500_00,
    discountKurus: 0,
    netKurus: 275_500_00,
    vat: [{ percent: 10, netKurus: 275_500_00, vatKurus: 27_550_00 }],
    totalKurus: 303_050_00,
  });
});

test("KDV is rounded half up once for each rate, not for each line", () => {
  expect(totalsOf([line(1, 5)]).totalKurus).toBe(6);
  expect(totalsOf([line(1, 4)]).totalKurus).toBe(4);
  expect(totalsOf([line(1, 5), line(1, 5)]).totalKurus).toBe(11);
});

test("an overall discount is shared between the rates, after the lines' own", () => {
  const totals = totalsOf([line(10, 100_00, 10, 2500), line(1, 250_00, 20)], {
    kind: "amount",
    value: 100_00,
  });
  expect(totals.vat).toEqual([
    { percent: 10, netKurus: 675_00, vatKurus: 67_50 },
    { percent: 20, netKurus: 225_00, vatKurus: 45_00 },
  ]);
  expect(totals.totalKurus).toBe(1012_50);
});

test("30+5 is 33.5%, and a measured quantity is priced to the kuruş", () => {
  expect(parseSteps("%30 + 5")).toEqual([3000, 500]);
  expect(["30+", "101", "1+2+3+4+5", "otuz"].map(parseSteps)).toEqual([null, null, null, null]);
  const { lineKurus } = totalsOf([
    line(7, 999_99, 10, 3000, 500),
    line(7, 999_99, 10, 3350),
    line(12.5, 849_99),
  ]);
  expect(lineKurus).toEqual([4654_95, 4654_95, 10_624_88]);
});

test("an area multiplies its lines, and an option counts once it is picked", () => {
  const room = (productId: number, lira: number, changes: Partial<QuoteLine> = {}): QuoteLine => ({
    ...BLANK_LINE,
    productId,
    unitKurus: lira * 100,
    area: "Oda",
    ...changes,
  });
  const areas = [{ name: "Oda", multiplier: 40 }];
  const lines = [
    room(1, 100, { quantity: 2 }),
    room(2, 300, { role: "alternative" }),
    room(3, 10, { role: "optional" }),
    room(1, 100, { area: "" }),
  ];
  const figures = (picks: number[]) => {
    const settled = settledLines({ lines, areas }, picks);
    const totals = totalsOf(settled);
    return [
      areaSums(sectionsOf(settled, areas)[0]!, totals).oneKurus,
      totals.netKurus,
      quantitiesOf(settled)(1),
    ];
  };
  expect(figures([])).toEqual([200_00, 8100_00, 81]);
  expect(figures([1, 2])).toEqual([310_00, 12_500_00, 1]);
});

test("the printed figures are whole, never negative, and add up", () => {
  fc.assert(
    fc.property(lines, discounts, (all, discount) => {
      const { countedKurus, subtotalKurus, discountKurus, netKurus, vat, totalKurus } = totalsOf(
        all,
        discount,
      );
      expect(sum(countedKurus)).toBe(subtotalKurus);
      expect(subtotalKurus - discountKurus).toBe(netKurus);
      expect(sum(vat.map((share) => share.netKurus))).toBe(netKurus);
      expect(netKurus + sum(vat.map((share) => share.vatKurus))).toBe(totalKurus);
      for (const share of vat) {
        expect(Number.isSafeInteger(share.netKurus) && share.netKurus >= 0).toBe(true);
        const excess = BigInt(share.vatKurus) * 100n - BigInt(share.netKurus) * BigInt(share.percent);
        expect(excess > -50n && excess <= 50n).toBe(true);
      }
    }),
  );
});

test("the order of the lines changes no total", () => {
  fc.assert(
    fc.property(lines, discounts, (all, discount) => {
      const totals = totalsOf(all, discount);
      expect(totalsOf(all.toReversed(), discount)).toEqual({
        ...totals,
        lineKurus: totals.lineKurus.toReversed(),
        countedKurus: totals.countedKurus.toReversed(),
      });
    }),
  );
});
