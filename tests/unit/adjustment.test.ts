import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_PRICE_KURUS } from "~/features/catalogue/products/field";
import type { QuantityBreak } from "~/features/catalogue/products/quantity-breaks";
import { variantProblems } from "~/features/catalogue/products/variant-rules.server";
import {
  adjust,
  DIRECTIONS,
  MAX_PERCENT,
  ROUNDINGS,
  UNITS,
  type Adjustment,
} from "~/features/pricing/bulk-change/adjustment";

function adjusted(priceKurus: number, discountPriceKurus: number | null, changes: Partial<Adjustment>) {
  const outcome = adjust(
    { priceKurus, discountPriceKurus },
    { direction: "raise", unit: "percent", value: 10_00, rounding: 0, ...changes },
  );
  return typeof outcome === "string" ? outcome : [outcome.priceKurus, outcome.discountPriceKurus];
}

test("prices are rounded once, and discounts move along", () => {
  expect(adjusted(1000_00, 900_00, {})).toEqual([1100_00, 990_00]);
  expect(adjusted(1005, null, {})).toEqual([1106, null]);
  expect(adjusted(95_45, null, { rounding: 10 })).toEqual([100_00, null]);
  expect(adjusted(3485_00, 2990_00, { rounding: 50 })).toEqual([3850_00, 3300_00]);
  expect(adjusted(1000_00, 980_00, { rounding: 100 })).toEqual([1100_00, 1080_00]);
  expect(adjusted(1000_00, 900_00, { direction: "lower", unit: "amount", value: 50_00 })).toEqual([
    950_00, 850_00,
  ]);
});

test("a product that cannot take the change gives the reason", () => {
  const cut = { direction: "lower", unit: "amount", value: 100_00 } as const;
  expect(adjusted(0, null, { unit: "amount" })).toBe("noPrice");
  expect(adjusted(120_00, null, { rounding: 100 })).toBe("rounding");
  expect(adjusted(100_00, null, cut)).toBe("zero");
  expect(adjusted(120_00, null, { ...cut, rounding: 50 })).toBe("zero");
  expect(adjusted(200_00, 100_00, cut)).toBe("discount");
  expect(adjusted(MAX_PRICE_KURUS, null, {})).toBe("tooHigh");
});

test("any change goes the way that was asked, to the nearest step, with the discount below the price", () => {
  const price = fc.oneof(
    fc.integer({ min: 1, max: 500_00 }),
    fc.nat(99).map((less) => MAX_PRICE_KURUS / 20 - less),
    fc.integer({ min: 1, max: 50_000_00 }),
  );
  const adjustments = fc.record({
    direction: fc.constantFrom(...DIRECTIONS),
    unit: fc.constantFrom(...UNITS),
    value: fc.oneof(fc.integer({ min: 1, max: 99_99 }), fc.integer({ min: 1, max: MAX_PERCENT })),
    rounding: fc.constantFrom(...ROUNDINGS),
  });
  fc.assert(
    fc.property(price, fc.nat(), adjustments, (priceKurus, seed, adjustment) => {
      const discountPriceKurus = seed % priceKurus || null;
      const outcome = adjust({ priceKurus, discountPriceKurus }, adjustment);
      fc.pre(typeof outcome !== "string");
      const sign = adjustment.direction === "raise" ? 1 : -1;
      const step = adjustment.rounding * 100 || 1;
      const base = adjustment.unit === "percent" ? priceKurus : 10_000;
      const exact = BigInt(priceKurus) * 10_000n + BigInt(sign * adjustment.value) * BigInt(base);
      const error = Number(BigInt(outcome.priceKurus) * 10_000n - exact);

      expect(outcome.priceKurus).toBeGreaterThan(0);
      expect(outcome.priceKurus % step).toBe(0);
      expect(Math.abs(error)).toBeLessThanOrEqual(step * 5000);
      expect(Math.sign(outcome.priceKurus - priceKurus)).toBe(sign);
      const moved = outcome.discountPriceKurus;
      const isSound =
        moved === null || discountPriceKurus === null
          ? moved === discountPriceKurus
          : Number.isInteger(moved) &&
            moved > 0 &&
            moved < outcome.priceKurus &&
            (moved - discountPriceKurus) * sign >= 0;
      expect(isSound).toBe(true);
    }),
    { numRuns: 2000 },
  );
});

function breaksAfter(quantityBreaks: QuantityBreak[], changes: Partial<Adjustment>) {
  const outcome = adjust(
    { priceKurus: 2500_00, discountPriceKurus: null, quantityBreaks },
    { direction: "raise", unit: "percent", value: 20_00, rounding: 0, ...changes },
  );
  if (typeof outcome === "string") return outcome;
  return outcome.quantityBreaks.map((each) =>
    "percent" in each ? `%${each.percent}` : each.priceKurus / 100,
  );
}

test("fixed breaks move with the price, rounded no further than keeps their order", () => {
  const percent = { from: 20, percent: 5 };
  const fixed = (from: number, lira: number) => ({ from, priceKurus: lira * 100 });
  expect(breaksAfter([percent, fixed(50, 2150)], {})).toEqual(["%5", 2580]);
  expect(breaksAfter([fixed(20, 2180), fixed(50, 2150)], { rounding: 100 })).toEqual([2600, 2580]);
  expect(breaksAfter([fixed(50, 2150)], { unit: "amount", value: 100_00 })).toEqual([2250]);
  expect(breaksAfter([percent, fixed(50, 2350)], { unit: "amount", value: 1000_00 })).toBe("breaks");
  expect(breaksAfter([fixed(50, 2150)], { direction: "lower", unit: "amount", value: 2200_00 })).toBe(
    "breaks",
  );
});

test("any change leaves valid breaks valid", () => {
  const adjustments = fc.record({
    direction: fc.constantFrom(...DIRECTIONS),
    unit: fc.constantFrom(...UNITS),
    value: fc.integer({ min: 1, max: 99_99 }),
    rounding: fc.constantFrom(...ROUNDINGS),
  });
  const steps = fc.array(fc.tuple(fc.integer({ min: 1, max: 900 }), fc.boolean()), { maxLength: 5 });
  fc.assert(
    fc.property(
      fc.integer({ min: 100, max: 5000_00 }),
      steps,
      adjustments,
      (priceKurus, cuts, adjustment) => {
        let off = 0;
        const quantityBreaks = cuts.map(([cut, isFixed], index) => {
          off += cut;
          const amount = isFixed
            ? { priceKurus: Math.floor(priceKurus * (1 - off / 100_00)) }
            : { percent: off / 100 };
          return { from: index + 2, ...amount };
        });
        const old = { priceKurus, discountPriceKurus: null, quantityBreaks, axes: [], variants: [] };
        const outcome = adjust(old, adjustment);
        fc.pre(variantProblems(old).length === 0 && typeof outcome !== "string");
        expect(variantProblems({ ...old, ...outcome })).toEqual([]);
      },
    ),
    { numRuns: 1000 },
  );
});
