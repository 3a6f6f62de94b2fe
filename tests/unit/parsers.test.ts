import fc from "fast-check";
import { expect, test } from "vitest";
import { queryWords, stemsOf } from "~/features/catalogue/search/word-matching";
import { MAX_SEARCH_LENGTH, searchText } from "~/lib/list-query";
import { offsetOf, pagingFor, requestedPage } from "~/lib/paging";
import { internationalPhone, phoneKey } from "~/lib/phone.server";

const anyText = fc.string({ unit: "binary", maxLength: 300, size: "max" });
const textOf = (letters: string, minLength = 0, maxLength = 20) =>
  fc.string({ unit: fc.constantFrom(...letters.split("")), minLength, maxLength, size: "max" });
const word = textOf("abcçgğıikloösştuü", 1, 12);

test("every way of writing a mobile number gives the same number", () => {
  const prefix = fc.constantFrom("", "0", "+90", "+90 ", "0090 ");
  fc.assert(
    fc.property(
      textOf("0123456789", 7, 7),
      prefix,
      fc.constantFrom("", " ", "-", "."),
      (digits, start, gap) => {
        const written = start + ["532", digits.slice(0, 3), digits.slice(3, 5), digits.slice(5)].join(gap);
        expect([internationalPhone(written), phoneKey(written)]).toEqual([
          `+90532${digits}`,
          `90532${digits}`,
        ]);
      },
    ),
  );
});

test("any text gives no phone number, or a plus and digits", () => {
  fc.assert(
    fc.property(fc.oneof(anyText, textOf("0123456789+ ()-")), (text) => {
      expect(internationalPhone(text) ?? "+0").toMatch(/^\+\d+$/);
      expect(phoneKey(text)).toMatch(/^\d*$/);
    }),
  );
});

test("any search gives one line, and at most 12 different words of letters and digits", () => {
  fc.assert(
    fc.property(fc.oneof(anyText, textOf("aşİ1 '\"%_*\0\n", 0, MAX_SEARCH_LENGTH)), (search) => {
      const text = searchText(new URLSearchParams({ search }));
      const words = queryWords(text);
      expect(text).not.toMatch(/\p{Cc}/u);
      expect(words).toEqual([...new Set(words)].slice(0, 12));
      for (const each of words) expect(each).toMatch(/^[\p{L}\p{N}]+$/u);
    }),
  );
});

test("a search means the same in capitals and decomposed, and a word is among its own stems", () => {
  fc.assert(
    fc.property(fc.array(word), (typed) => {
      const words = queryWords(typed.join(" "));
      expect(queryWords(typed.join(", ").toLocaleUpperCase("tr").normalize("NFD"))).toEqual(words);
      for (const each of words) expect(stemsOf(each)).toContain(each);
    }),
  );
});

test("any page parameter lands on a page that has rows", () => {
  fc.assert(
    fc.property(textOf("0123456789-.e", 0, 6), fc.integer({ min: 1 }), (page, total) => {
      const offset = offsetOf(pagingFor(requestedPage(new URLSearchParams({ page })), total));
      expect(Number.isInteger(offset) && offset >= 0 && offset < total).toBe(true);
    }),
  );
});
