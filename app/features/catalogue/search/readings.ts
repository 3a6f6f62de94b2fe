// All words here are folded: lower case, with no diacritics.
import type { Vocabulary } from "./vocabulary";
import { stemsOf } from "./word-matching";

/** What the trade calls by several names. Some are the same thing only beside another word. */
const SYNONYMS: { words: string[]; beside?: string }[] = [
  { words: ["sandalye", "iskemle"] },
  { words: ["sandalye", "iskemle", "tabure"], beside: "bar" },
  { words: ["kompakt", "compact"] },
  { words: ["verzalit", "werzalit"] },
  { words: ["teslim", "teslimat"] },
  { words: ["sofa", "couch", "settee"] },
  { words: ["parasol", "umbrella"] },
  { words: ["lounger", "sunbed"] },
];
const MIN_FIRST_HALF = 2;
const MIN_SECOND_HALF = 3;

/** Other ways to say a typed word, each a list of whole words that must all be there. */
export function otherReadings(typed: string, query: string[], vocabulary: Vocabulary): string[][] {
  const stems = stemsOf(typed);
  const synonyms = SYNONYMS.filter(
    ({ words, beside }) => words.some((word) => stems.includes(word)) && (!beside || query.includes(beside)),
  ).flatMap(({ words, beside }) =>
    words.filter((word) => !stems.includes(word)).map((word) => (beside ? [beside, word] : [word])),
  );
  return [...synonyms, ...asTwoWords(typed, vocabulary)];
}

/** "dismekan" is "dis mekan" when both are known. */
function asTwoWords(typed: string, { text, stems }: Vocabulary): string[][] {
  if (/\d/.test(typed)) return [];
  for (let at = typed.length - MIN_SECOND_HALF; at >= MIN_FIRST_HALF; at--) {
    const [first, second] = [typed.slice(0, at), typed.slice(at)];
    const areKnown = stems.has(first) && stemsOf(second).some((stem) => stems.has(stem));
    if (areKnown && text.includes(` ${first} `)) return [[first, second]];
  }
  return [];
}
