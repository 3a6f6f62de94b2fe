import { expect, test } from "vitest";
import { findLargeChange } from "~/features/catalogue/products/price-guard";

function prices(priceKurus: number, discountPriceKurus: number | null = null, priceHidden = false) {
  return { priceKurus, discountPriceKurus, priceHidden };
}

test.each([
  ["a new product", undefined, prices(900)],
  ["exactly threefold", prices(300), prices(900)],
  ["exactly a third", prices(900), prices(300)],
  ["a first price", prices(0), prices(900)],
  ["a visible 0 that stays", prices(0), prices(0)],
  ["a hidden 0", prices(900), prices(0, null, true)],
  ["a hidden leap", prices(900), prices(90_000, null, true)],
  ["a deep discount that stays", prices(900, 100), prices(990, 110)],
])("%s passes", (_, before, after) => {
  expect(findLargeChange(before, after)).toBeNull();
});

test.each([
  ["a kuruş over threefold", prices(300), prices(901), "priceKurus", 300, 901],
  ["a kuruş under a third", prices(900), prices(299), "priceKurus", 900, 299],
  ["a fall to 0", prices(900), prices(0), "priceKurus", 900, 0],
  ["a new product at 0", undefined, prices(0), "priceKurus", null, 0],
  ["a hidden 0 that is shown", prices(0, null, true), prices(0), "priceKurus", null, 0],
  ["a leap that is shown at once", prices(300, null, true), prices(901), "priceKurus", 300, 901],
  ["a leap behind a discount", prices(900, 800), prices(9000, 800), "priceKurus", 900, 9000],
  ["a deep discount", prices(900), prices(900, 299), "discountPriceKurus", 900, 299],
  ["the end of a deep discount", prices(900, 299), prices(900), "discountPriceKurus", 299, 900],
])("%s needs confirming", (_, before, after, field, fromKurus, toKurus) => {
  expect(findLargeChange(before, after)).toEqual({ field, fromKurus, toKurus });
});
