import { stemsOf, withinOneTypo } from "~/features/catalogue/search/word-matching";
import { isTalk, plainOf, tidy } from "./words";

/** One word of an item, or one size. */
export interface Term {
  from: number;
  to: number;
  /** Folded, and without a unit: "80x80", "110". */
  word: string;
  /** What else it may be, each a list of words that must all be there. */
  readings: string[][];
  /** No product has the word, so one that is nearly the same will do. */
  isUnknown: boolean;
  /** It needs no explaining: "renk", "olsun". */
  isFiller: boolean;
}

/** An item's terms, and the means to compare them with products. */
export interface Question {
  terms: Term[];
  likeness: (term: Term, known: string) => Likeness;
  wordsOf: (text: string) => string[];
  weightOf: (term: Term, productId: number) => number;
  /** The word is the whole name of some finish. */
  isFinish: (word: string) => boolean;
}

const FILLERS =
  /^(colour|color|finish|size|with|renk|rengi|renkli|renkte|renginde|olcu|olcusu|olcude|olculerinde|olcusunde|ebat|ebatli|ebatinda|boy|boyut|boyunda|boyutunda|cap|capi|capli|capinda|cm|adet|tane|model|modeli|modelden|modelinden|kod|kodu|kodlu|no|nolu|seri|serisi|tip|tipi|olan|olanlardan|olandan|tablali|x|[dt][ae]n|l[iu]k)$/;
const NUMBER = String.raw`\d+(?:[.,]\d+)?`;
const TERM = new RegExp(
  [
    String.raw`(?<refused>(?:https?://|www\.)\S+|\p{L}+ (?:olmasin|olmayacak|olmayan|degil|haric)\b|[\d.,]{1,15} ?(?:tl\b|₺|lira))`,
    String.raw`(?<seats>\d)(?:'? ?l[iu]\b| ?kisilik\b)`,
    String.raw`(?:[øq] ?)?(?<size>${NUMBER}(?:(?: ?cm)? ?[x*] ?${NUMBER}){0,2})(?: ?(?:cm|santim))?(?:'?l[iu]k|'\p{L}+)?(?![\p{L}\d])`,
    String.raw`(?<word>\p{L}+[-_]\d[\w-]*|[\p{L}\d]+)(?:'\p{L}+)?`,
  ].join("|"),
  "gu",
);
const SEATS = ["", "tekli", "ikili", "uclu", "dortlu", "besli", "altili"];
const MIN_TYPO = 4;

export function termsOf(text: string): Term[] {
  return [...plainOf(text).matchAll(TERM)].map(({ 0: found, index: from, groups = {} }) => {
    const { seats, size } = groups;
    const word = seats
      ? `${seats}li`
      : (size?.replace(/ |cm/g, "").replaceAll("*", "x") ?? groups.word ?? found);
    const count = Number(seats ?? SEATS.indexOf(word));
    const readings = count > 0 ? seatReadings(count) : size ? [[`ø${word}`]] : [];
    const isFiller = FILLERS.test(word) || isTalk(word);
    return { from, to: from + found.length, word, readings, isUnknown: false, isFiller };
  });
}

function seatReadings(count: number): string[][] {
  const ended = ["lu", "li"].flatMap((ending) => [[`${count}`, ending], [`${count}${ending}`]]);
  return [[SEATS[count] ?? `${count}li`], [`${count}`, "kisilik"], ...ended];
}

/** The words of a name or a value, cut as an item's are. */
export function wordsOf(text: string): string[] {
  return termsOf(text).map(({ word }) => word);
}

export type Likeness = "same" | "typo" | null;

/** How a term meets a word of the catalogue's. */
export function likeness({ word, readings, isUnknown }: Term, known: string, stems = stemsOf): Likeness {
  if (word === known || readings.some((reading) => reading.length === 1 && reading[0] === known))
    return "same";
  if (/\d/.test(word + known)) return null;
  const [own, others] = [stems(word), stems(known)];
  if (own.some((stem) => others.includes(stem))) return "same";
  if (readings.some((reading) => others.includes(reading.at(-1) ?? ""))) return "same";
  if (!isUnknown || word.length < MIN_TYPO) return null;
  const isNear = own.some(
    (stem) => stem.length >= MIN_TYPO && others.some((other) => withinOneTypo(stem, other)),
  );
  const isCut = known.startsWith(word) || (known.length > MIN_TYPO && word.startsWith(known));
  return isNear || isCut ? "typo" : null;
}

/** The writer's own words for some of the terms. Neighbours stay together, with the fillers between them. */
export function wordingOf(text: string, terms: Term[], wanted: Set<Term>): string {
  const runs: { from: number; to: number }[] = [];
  let isOpen = false;
  for (const term of terms) {
    const run = runs.at(-1);
    if (wanted.has(term) && isOpen && run) run.to = term.to;
    else if (wanted.has(term)) runs.push({ from: term.from, to: term.to });
    isOpen = wanted.has(term) || (isOpen && term.isFiller);
  }
  return runs
    .map(({ from, to }) => text.slice(from - Number(/[%₺$€]/.test(text[from - 1] ?? "")), to))
    .map((run) => tidy(/\(.*\)/.test(run) ? run : run.replace(/[()]/g, "")))
    .join(", ");
}
