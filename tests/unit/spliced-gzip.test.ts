import { gunzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { spliceable } from "~/server/page-cache/spliced-gzip";

test("fixed parts and filled gaps unpack to their text, however often they repeat each other", () => {
  const text = fc
    .array(fc.constantFrom("", " ", "<li>", "ışık", "😀", "a".repeat(40_000)), { maxLength: 6 })
    .map((words) => words.join(""));
  const short = fc
    .array(fc.constantFrom("<li>", "ışık", "aaaa"), { maxLength: 4 })
    .map((words) => words.join(""));
  fc.assert(
    fc.property(fc.array(fc.tuple(text, short, fc.boolean())), (rows) => {
      const join = spliceable(
        rows.flatMap(([fixed, own, isPadded]) => [
          fixed,
          { fill: () => own, size: isPadded ? 40 : undefined },
        ]),
      );
      const expected = rows.map(
        ([fixed, own, isPadded]) => fixed + own + " ".repeat(isPadded ? 40 - Buffer.byteLength(own) : 0),
      );
      expect(gunzipSync(join(null)).toString() === expected.join("")).toBe(true);
    }),
    { numRuns: 40 },
  );
});
