// All words here are folded: lower case, with no diacritics.
import { parseNumber } from "~/lib/numbers";

// prettier-ignore
const VALUES: Record<string, number> = {
  yarim: 0.5, bucuk: 0.5, birer: 1, ikiser: 2, ucer: 3, dorder: 4,
  altmis: 60, atmis: 60, bir: 1, iki: 2, uc: 3, dort: 4, bes: 5, alti: 6, yedi: 7, sekiz: 8, dokuz: 9,
  on: 10, yirmi: 20, otuz: 30, kirk: 40, elli: 50, yetmis: 70, seksen: 80, doksan: 90, yuz: 100, bin: 1000,
};
const WORD = Object.keys(VALUES).join("|");

export const DIGITS = String.raw`\d+(?:[.,]\d+)*`;
/** In digits or in words, which may be run together. */
export const NUMERAL = String.raw`(?:${DIGITS}(?: bucuk| bin\b)?|bir ?kac|(?:${WORD})(?: ?(?:${WORD})){0,7})`;

/** NaN for what is no single number, such as "üç beş" or `1,200`. */
export function valueOf(numeral: string): number {
  const [, digits, word] = /^([\d.,]+)(?: (bucuk|bin))?$/.exec(numeral) ?? [];
  if (digits) {
    const parsed = parseNumber(digits, 2);
    const value = "value" in parsed ? parsed.value : NaN;
    return word === "bin" ? value * 1000 : value + (word ? 0.5 : 0);
  }
  if (numeral.endsWith("kac")) return NaN;
  let [thousands, rest, below] = [0, 0, Infinity];
  for (const each of numeral.match(new RegExp(WORD, "g")) ?? []) {
    const value = VALUES[each] ?? NaN;
    if (value === 1000 && thousands === 0) [thousands, rest, below] = [(rest || 1) * 1000, 0, 1000];
    else if (value === 100 && rest < 10) [rest, below] = [(rest || 1) * 100, 100];
    else if (value < below) [rest, below] = [rest + value, value < 10 ? 1 : 10];
    else return NaN;
  }
  return thousands + rest;
}
