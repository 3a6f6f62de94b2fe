import fc from "fast-check";
import { expect, test } from "vitest";
import { parseOldAddress } from "~/features/content/redirects/address.server";
import { missingAddressOf } from "~/features/content/redirects/missing.server";
import { contrastOf, paletteOf } from "~/features/settings/palette";
import { renderMarkdown } from "~/lib/markdown.server";

test.each([
  "https://www.eski.com.tr/urun/çay-masası/",
  "eski.com/URUN/ÇAY-MASASI",
  "/urun/%C3%A7ay-masas%C4%B1?utm_source=x&fbclid=1#yorum",
  "//eski.com:8080//urun/cay-masasi//",
  "urun/cay-masasi",
])("%s is one address however it is spelt", (text) => {
  expect(parseOldAddress(text)!.key).toBe("/urun/cay-masasi");
});

test("a query names a page in any order, and a file's name is no host", () => {
  expect(parseOldAddress("index.php?route=a&id=2")!.key).toBe("/index.php?id=2&route=a");
  expect(["Eski Adres", "javascript:alert(1)/", "mailto:a@b.co"].map(parseOldAddress)).toEqual([
    null,
    null,
    null,
  ]);
});

test("scanners' tries and private links are not listed as missing", () => {
  const noise = [
    "/.env",
    "/wp-login.php",
    "/wp-content/x.jpg",
    "/x.php",
    "/backup.zip",
    "/quotes/secret",
    "/?utm_source=a",
  ];
  expect(noise.filter((url) => missingAddressOf(url, false))).toEqual([]);
  expect([
    missingAddressOf("/urun/a/?email=b", false)!.address,
    missingAddressOf("/x.php?id=2&sid=9", true)!.address,
  ]).toEqual(["/urun/a/", "/x.php?id=2"]);
});

test("any brand colour keeps AA contrast in both themes", () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 0xffffff }), (value) => {
      const { accent, deep, darkAccent, darkDeep } = paletteOf(`#${value.toString(16).padStart(6, "0")}`);
      const pairs = [
        ...["#faf7f2", "#ffffff", "#eeebe5"].map((ground) => [accent, ground]),
        ...["#161310", "#201c18", "#2b2620", "#1d130d"].map((ground) => [darkAccent, ground]),
        [deep, "#f2ece3"],
        [darkDeep, "#f2ece3"],
      ];
      for (const [one, other] of pairs) expect(contrastOf(one!, other!)).toBeGreaterThanOrEqual(4.5);
    }),
  );
  expect(contrastOf("#767676", "#ffffff")).toBeCloseTo(4.54, 2);
});

test("a photo follows its paragraph, never splits a list, and goes last if the paragraph is gone", () => {
  const { html } = renderMarkdown("Bir\n\n- a\n\n- b\n\nSon", [
    [9, "[9]"],
    [2, "[2]"],
    [1, "[1]"],
  ]);
  expect(html.replace(/<[^>]*>|\s/g, "")).toBe("Bir[1]ab[2]Son[9]");
});

test("a product that is named like a scanner's target is still a missing address", () => {
  const isListed = (address: string) => missingAddressOf(address, false) !== null;
  expect(["/urun/shell-sandalye", "/product/oak-console-table/"].map(isListed)).toEqual([true, true]);
  expect(["/shell", "/api/v1/users", "/old/console/"].map(isListed)).toEqual([false, false, false]);
});
