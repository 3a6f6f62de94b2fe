// All words here are folded: lower case, with no diacritics.
import { optionKey } from "~/features/catalogue/products/variant";
import { currentLanguage } from "~/lib/language";
import { foldedWords } from "~/lib/turkish-text";

export const MAX_WORDS = 12;
const JOINING_WORDS = { tr: ["ve", "ile", "icin"], en: ["and", "with", "for", "in", "of", "the", "a"] };

// A unit, which few owners write, or the "x" of a size that is still being typed.
const AFTER_NUMBER = /(?<=\d)( ?cm\b| x$)/g;

/** The words of a query that a product must have. A size is one word. What follows an apostrophe is an ending: Liman'ın. */
export function queryWords(text: string): string[] {
  const plain = optionKey(text.replace(/(?<=[\p{L}\d])['’]\p{L}+/gu, "")).replace(AFTER_NUMBER, "");
  const words = [...new Set(foldedWords(plain))];
  const meaningful = words.filter((word) => !JOINING_WORDS[currentLanguage()].includes(word));
  return (meaningful.length > 0 ? meaningful : words).slice(0, MAX_WORDS);
}

// Plural, possessive, case and "with" endings. A lone a or e is left on, or "masa" would meet "masif".
const SUFFIX = /^(l[ae]r[ae]|(l[ae]r)?([sy]?[iu]|n?[iu]n|[dt][ae]n?|y[ae]|l[iu]|n[iu]|nd[ae]n?)?)$/;
const MIN_STEM = 3;
const PLURALS: [RegExp, string][] = [
  [/(?<!s)s$/, ""],
  [/(?<=[sxzo]|[cs]h)es$/, ""],
  [/ies$/, "y"],
  [/ves$/, "f"],
  [/ves$/, "fe"],
  [/feet$/, "foot"],
];
// A final consonant softens before a vowel: koltuk, koltuğu; dolap, dolabı; renk, rengi.
const HARDENED: Record<string, string> = { g: "k", b: "p", d: "t" };

/** The word, and everything that it could be with one or two endings taken off. */
export function stemsOf(word: string): string[] {
  if (currentLanguage() === "en") return [word, ...singularsOf(word)];
  return [...new Set(withoutOneEnding(word).flatMap(withoutOneEnding))];
}

/** All that an English plural could be: benches, shelves, canopies, feet. "Glass" is none. */
function singularsOf(word: string): string[] {
  const singulars = PLURALS.flatMap(([plural, singular]) =>
    plural.test(word) ? word.replace(plural, singular) : [],
  );
  return singulars.filter(({ length }) => length >= MIN_STEM);
}

function withoutOneEnding(word: string): string[] {
  const stems = [word];
  for (let length = word.length - 1; length >= MIN_STEM; length--) {
    if (!SUFFIX.test(word.slice(length))) continue;
    const stem = word.slice(0, length);
    const hardened = HARDENED[stem.slice(-1)];
    stems.push(stem);
    if (hardened) stems.push(stem.slice(0, -1) + hardened);
  }
  return stems;
}

/** One letter added, dropped or replaced, or two neighbours swapped. */
export function withinOneTypo(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const rest = (skipA: number, skipB: number): boolean => a.slice(at + skipA) === b.slice(at + skipB);
  return rest(1, 1) || rest(1, 0) || rest(0, 1) || (a[at] === b[at + 1] && a[at + 1] === b[at] && rest(2, 2));
}
