import fc from "fast-check";
import { expect, test } from "vitest";
import { discountPercent, publicPrice } from "~/features/pricing/price";
import { addVat, formatAmount, formatLira, parseKurus } from "~/lib/money";
import { detectNumberFormat, parseNumber } from "~/lib/numbers";

test.each([
  ["849,90", 84990],
  ["12.499,90", 1249990],
  ["13.750", 1375000],
  ["1.250.000", 125000000],
  ["849.90", 84990],
  ["2,750.50", 275050],
  ["2 750,5", 275050],
  ["₺2.750,00", 275000],
  ["2750,5 TL", 275050],
  ["0", 0],
])("%s is %i kuruş", (text, value) => {
  expect(parseKurus(text)).toEqual({ value });
});

test.each([
  ["2,750", "ambiguous"],
  ["-5", "negative"],
  ["12,3456", "tooPrecise"],
  ["1.2.3", "notNumber"],
  ["12.34,5", "notNumber"],
  ["1e5", "notNumber"],
  ["120 €", "notNumber"],
  ["", "notNumber"],
])("%s is refused as %s", (text, problem) => {
  expect(parseKurus(text)).toEqual({ problem });
});

test("a column's other cells settle an ambiguous number, unless they disagree", () => {
  expect(parseKurus("2,750", detectNumberFormat(["849.90", "2,750"]))).toEqual({ value: 275000 });
  expect(parseKurus("2.750", detectNumberFormat(["849,90", "2.750"]))).toEqual({ value: 275000 });
  expect(parseKurus("2.750", detectNumberFormat(["849,90", "849.90"]))).toEqual({ problem: "ambiguous" });
});

test("one stray cell never turns thousands into decimals", () => {
  expect(parseKurus("13.750", detectNumberFormat(["13.750", "849.90"]))).toEqual({ problem: "ambiguous" });
  expect(parseKurus("2,750", detectNumberFormat(["2,750", "849,90"]))).toEqual({ problem: "ambiguous" });
});

test("a count must be whole", () => {
  expect(parseNumber("1.200", 0)).toEqual({ value: 1200 });
  expect(parseNumber("12,00", 0)).toEqual({ value: 12 });
  expect(parseNumber("1,5", 0)).toEqual({ problem: "notWhole" });
});

test("an amount reads back as it was written", () => {
  fc.assert(
    fc.property(fc.nat(), (value) => {
      expect(parseKurus(formatAmount(value))).toEqual({ value });
    }),
  );
});

test("prices show kuruş only when there are some", () => {
  expect([348500, addVat(348500, 10), 5, 125000000].map(formatLira)).toEqual([
    "₺3.485",
    "₺3.833,50",
    "₺0,05",
    "₺1.250.000",
  ]);
});

test("KDV is rounded half up", () => {
  expect([addVat(5, 10), addVat(4, 10)]).toEqual([6, 4]);
});

test("the public price is the discount price, and nothing when hidden", () => {
  const terms = { priceKurus: 1000, discountPriceKurus: 851, priceHidden: false };
  expect(publicPrice(terms)).toEqual({ netKurus: 851, wasKurus: 1000 });
  expect(discountPercent(publicPrice(terms)!)).toBe(14);
  expect(publicPrice({ ...terms, priceHidden: true })).toBeNull();
});
