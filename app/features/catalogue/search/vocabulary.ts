import { stemsOf, withinOneTypo } from "./word-matching";

export const CLOSENESS = { exact: 10, stem: 8, prefix: 6, reading: 5, typo: 4, inside: 2 };
const MIN_INSIDE = 3;
const MIN_TYPO = 4;
// Most words of a large catalogue are codes. With two digits they are never one typo from a word that has none.
const CODE = /\d.*\d/;

/** The catalogue's folded words, each known by its number. */
export interface Vocabulary {
  /** All of them, each between spaces, so that one native search finds a text inside any. */
  text: string;
  /** Where each word starts in `text`, and where one more would. */
  starts: Int32Array;
  /** The words that have each stem. A code is not listed under itself. */
  stems: Map<string, number[]>;
}

export function vocabularyOf(words: string[]): Vocabulary {
  const starts = new Int32Array(words.length + 1).fill(1);
  const stems = new Map<string, number[]>();
  words.forEach((word, number) => {
    starts[number + 1] = (starts[number] ?? 0) + word.length + 1;
    // No ending closes with a digit.
    for (const stem of /\d$/.test(word) ? [word] : stemsOf(word)) {
      if (stem !== word || !CODE.test(word)) stems.set(stem, [...(stems.get(stem) ?? []), number]);
    }
  });
  return { text: ` ${words.join(" ")} `, starts, stems };
}

/**
 * How close each known word is to a typed one, or 0. Typos count only when nothing else matches, and never in
 * numbers, where one digit makes another product. A short word matches inside another only when it opens
 * the query, which is all that a search by substring needs.
 */
export function matchWord(typed: string, vocabulary: Vocabulary, opensQuery: boolean): Uint8Array {
  const { text, starts, stems } = vocabulary;
  const matches = new Uint8Array(starts.length - 1);
  let hasMatch = false;
  const note = (word: number, closeness: number): void => {
    matches[word] = Math.max(closeness, matches[word] ?? 0);
    hasMatch = true;
  };

  const mayBeInside = opensQuery || typed.length >= MIN_INSIDE;
  for (let word = 0, at = text.indexOf(typed); at >= 0; at = text.indexOf(typed, starts[word + 1])) {
    while ((starts[word + 1] ?? Infinity) <= at) word++;
    const isWhole = at + typed.length + 1 === starts[word + 1];
    if (at === starts[word]) note(word, isWhole ? CLOSENESS.exact : CLOSENESS.prefix);
    else if (mayBeInside) note(word, CLOSENESS.inside);
  }
  const typedStems = stemsOf(typed);
  for (const stem of typedStems) {
    for (const word of stems.get(stem) ?? []) note(word, CLOSENESS.stem);
    const beforeCode = stem !== typed && CODE.test(stem) ? text.indexOf(` ${stem} `) : -1;
    if (beforeCode >= 0) note(starts.indexOf(beforeCode + 1), CLOSENESS.stem);
  }
  if (hasMatch || /\d/.test(typed)) return matches;

  const longStems = typedStems.filter((stem) => stem.length >= MIN_TYPO);
  for (const [stem, words] of stems) {
    if (longStems.some((typedStem) => withinOneTypo(typedStem, stem)))
      for (const word of words) note(word, CLOSENESS.typo);
  }
  return matches;
}

/** The forms of a word that was not typed but inferred, so it gets no further tolerance. */
export function matchReading(word: string, { starts, stems }: Vocabulary): Uint8Array {
  const matches = new Uint8Array(starts.length - 1);
  for (const stem of stemsOf(word))
    for (const form of stems.get(stem) ?? []) matches[form] = CLOSENESS.reading;
  return matches;
}
