import fc from "fast-check";
import { expect, test } from "vitest";
import { joinCommaList, splitCommaList } from "~/lib/comma-list";
import { addressSlug, slugify } from "~/lib/slug";
import { cleanLine, cleanText, excerpt, foldCase, foldText, sortKey } from "~/lib/turkish-text";

test.each([
  ["İTHAL Işıklı Şezlong", "ithal-isikli-sezlong"],
  ["Dış Mekân", "dis-mekan"],
  ["Çay Bahçesi", "cay-bahcesi"],
  ["Millî Sükûn", "milli-sukun"],
  ["  Masa (80/120) & Sehpa!  ", "masa-80-120-sehpa"],
  ["Ege'nin Masası", "egenin-masasi"],
  ["Şömine".normalize("NFD"), "somine"],
])("the slug of %s is %s", (name, slug) => {
  expect(slugify(name)).toBe(slug);
});

test("any text gives a slug that is not an id and does not change when slugged again", () => {
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: "grapheme" }), fc.nat().map(String)), (text) => {
      const slug = addressSlug(text, "urun");
      expect(slug).toMatch(/^[a-z0-9]+(-[a-z0-9]+)*$/);
      expect(slug).not.toMatch(/^\d+$/);
      expect(addressSlug(slug, "urun")).toBe(slug);
    }),
  );
});

test("folding ignores case and diacritics, while codes ignore only case", () => {
  expect(["IŞIKLI", "ışıklı", "İsikli"].map(foldText)).toEqual(["isikli", "isikli", "isikli"]);
  expect(foldCase("ISK-1")).toBe(foldCase("ısk-1"));
  expect(foldCase("Ş-1")).not.toBe(foldCase("S-1"));
});

test("sort keys give Turkish alphabetical order, and numbers by value", () => {
  const ordered = [
    "ayna",
    "Cam masa",
    "Camlı dolap",
    "Çay masası",
    "Işıklı raf",
    "İskemle",
    "Kâse",
    "Kat",
    "Masa 2",
    "Masa 10",
    "Oval",
    "Örme",
    "Sehpa",
    "Şezlong",
    "Zigon",
  ];
  const byKey = (a: string, b: string) => Buffer.compare(Buffer.from(sortKey(a)), Buffer.from(sortKey(b)));
  expect(ordered.toReversed().sort(byKey)).toEqual(ordered);
});

test("pasted text loses invisible characters and keeps its lines", () => {
  expect(cleanText("\uFEFF Bir\0\r\nİki\u200B ".normalize("NFD"))).toBe("Bir\nİki");
  expect(cleanLine("Bir\u00A0 \n iki")).toBe("Bir iki");
});

test("the shortcuts for plain text give what the Unicode passes give", () => {
  const unit = fc.constantFrom(..."aIiZ1^`~ \t\nçğıöşüâîûÇĞİÖŞÜ\u00A0\u007F\u0307".split(""));
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 6 }), (text) => {
      // A tab at the end is trimmed, and rules out the shortcuts.
      for (const rule of [foldText, cleanText, cleanLine]) expect(rule(text)).toBe(rule(`${text}\t`));
    }),
    { numRuns: 2000 },
  );
});

test("an excerpt ends at a word", () => {
  expect(excerpt("Masif meşe, mat vernik", 14)).toBe("Masif meşe…");
  expect(excerpt("Masif meşe", 14)).toBe("Masif meşe");
});

test("a comma list gives back its items, commas and backslashes included", () => {
  const item = fc
    .string({ unit: fc.constantFrom("a", "ş", ",", "\\", " ") })
    .map(cleanLine)
    .filter(Boolean);
  fc.assert(
    fc.property(fc.array(item), (items) => {
      expect(splitCommaList(joinCommaList(items))).toEqual(items);
    }),
  );
});
