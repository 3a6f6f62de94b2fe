import fc from "fast-check";
import { expect, test } from "vitest";
import { totalsOf, type PricedLine } from "~/features/sales/quotes/totals";

const line = (
  quantity: number,
  unitKurus: number | null,
  vatPercent = 10,
  discountBasisPoints = 0,
): PricedLine => ({ quantity, unitKurus, vatPercent, discountBasisPoints });

const lines = fc.array(
  fc.record({
    quantity: fc.integer({ min: 1, max: 5000 }),
    unitKurus: fc.option(fc.oneof(fc.nat(300), fc.nat(1_250_000_00))),
    discountBasisPoints: fc.oneof(fc.constant(0), fc.nat(10_000)),
    vatPercent: fc.constantFrom(0, 1, 10, 20),
  }),
  { maxLength: 100 },
);
const discounts = fc.oneof(
  fc.record({ kind: fc.constant("percent" as const), value: fc.nat(10_000) }),
  fc.record({ kind: fc.constant("amount" as const), value: fc.nat(2_000_000_000) }),
);
const sum = (amounts: (number | null)[]) =>
  amounts.reduce<number>((total, amount) => total + (amount ?? 0), 0);

test("a cafe's order adds up, without the line that has no price", () => {
  expect(totalsOf([line(40, 3485_00), line(15, 5900_00), line(20, 2380_00), line(2, null, 20)])).toEqual({
    lineKurus: [139_400_00, 88_500_00, 47_600_00, null],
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

test("the printed figures are whole, never negative, and add up", () => {
  fc.assert(
    fc.property(lines, discounts, (all, discount) => {
      const { lineKurus, subtotalKurus, discountKurus, netKurus, vat, totalKurus } = totalsOf(all, discount);
      expect(sum(lineKurus)).toBe(subtotalKurus);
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
      });
    }),
  );
});
