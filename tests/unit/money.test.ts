import fc from "fast-check";
import { expect, test } from "vitest";
import { discountPercent, publicPrice, type Discount } from "~/features/pricing/prices/price";
import { addVat, formatAmount, formatLira } from "~/lib/money";
import { detectNumberFormat, parseNumber, type NumberFormat } from "~/lib/numbers";
import { parseMoney } from "~/lib/typed-money";
import { inLira } from "../support/market";

const parseKurus = (text: string, format?: NumberFormat) => parseMoney(text, "TRY", format);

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
  ["1.2500", "ambiguous"],
  ["-5", "negative"],
  ["12,3456", "tooPrecise"],
  ["1.2.3", "notNumber"],
  ["12.34,5", "notNumber"],
  ["1e5", "notNumber"],
  ["120 €", "otherCurrency"],
  ["120 CHF", "notNumber"],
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

test("any text is refused, or gives whole kuruş and never less than none", () => {
  const typed = fc.string({
    unit: fc.constantFrom("0", "1", "5", "999", ".", ",", " ", "-", "e", "₺", "TL"),
  });
  fc.assert(
    fc.property(fc.oneof(typed, fc.string({ unit: "binary" })), (text) => {
      const parsed = parseKurus(text);
      expect("problem" in parsed || (Number.isInteger(parsed.value) && parsed.value >= 0)).toBe(true);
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

const product = {
  id: 1,
  categoryId: 2,
  priceKurus: 1000,
  discountPriceKurus: 851,
  priceHidden: false,
  currency: "TRY" as const,
};

function discount(percent: number, changes: Partial<Discount> = {}): Discount {
  return {
    percent,
    startsAt: 0,
    endsAt: 10,
    coversAll: true,
    categoryIds: new Set(),
    productIds: new Set(),
    ...changes,
  };
}

test("the public price is the discount price, and nothing when hidden", () => {
  expect(publicPrice(product, inLira([]), 0)).toEqual({ netKurus: 851, wasKurus: 1000 });
  expect(discountPercent(publicPrice(product, inLira([]), 0)!)).toBe(14);
  expect(publicPrice({ ...product, priceHidden: true }, inLira([discount(20)]), 0)).toBeNull();
});

test("the lowest price wins, and discounts never stack", () => {
  expect(publicPrice(product, inLira([discount(10)]), 0)).toEqual({ netKurus: 851, wasKurus: 1000 });
  expect(publicPrice(product, inLira([discount(20), discount(30), discount(10)]), 0)).toEqual({
    netKurus: 700,
    wasKurus: 1000,
  });
  expect(
    publicPrice({ ...product, priceKurus: 0, discountPriceKurus: null }, inLira([discount(10)]), 0),
  ).toEqual({
    netKurus: 0,
    wasKurus: null,
  });
});

test("a campaign counts only for what it covers, from its start until its end", () => {
  const net = (changes: Partial<Discount>, now = 0) =>
    publicPrice(product, inLira([discount(50, changes)]), now)!.netKurus;
  expect([-1, 0, 9, 10].map((now) => net({}, now))).toEqual([851, 500, 500, 851]);
  expect(net({ coversAll: false, categoryIds: new Set([2]) })).toBe(500);
  expect(net({ coversAll: false, productIds: new Set([1]) })).toBe(500);
  expect(net({ coversAll: false, categoryIds: new Set([1]), productIds: new Set([2]) })).toBe(851);
});

test("a product's badge shows its campaign's percentage, whatever the kuruş", () => {
  fc.assert(
    fc.property(fc.integer({ min: 100 }), fc.integer({ min: 1, max: 99 }), (priceKurus, percent) => {
      const price = publicPrice(
        { ...product, priceKurus, discountPriceKurus: null },
        inLira([discount(percent)]),
        0,
      );
      expect(discountPercent(price!)).toBe(percent);
    }),
  );
});
