import { WEIGHTS } from "~/features/catalogue/products/search-words.server";
import type { App } from "~/platform/app.server";
import type { ProductIndex } from "./product-index.server";
import { add, emptySet, type ProductSet } from "./product-set";
import { scoresFor } from "./scoring";
import { withSynonyms } from "./synonyms.server";
import { CLOSENESS, matchWord, type Vocabulary } from "./vocabulary";
import { MAX_WORDS } from "./word-matching";
import { getWords, WEIGHT_BITS, type Words } from "./words.server";

export const MAX_SCORE = MAX_WORDS * CLOSENESS.exact * Math.max(...Object.values(WEIGHTS));

export interface Hits {
  set: ProductSet;
  /** By position; absent when nothing was searched for. */
  scores?: Uint16Array;
}

export interface WordIndex {
  vocabulary: Vocabulary;
  /** From ones and zeros by word, to weights by position. */
  weights: (marked: Uint8Array) => Uint8Array;
}

/** The products that match every word of `text`. */
export async function searchProducts(app: App, index: ProductIndex, text: string): Promise<Hits> {
  if (text === "") return { set: index.sets.all };
  const words = await getWords(app);
  const searchable = {
    size: index.size,
    vocabulary: words.vocabulary,
    bestUses: (matches: Uint8Array) => bestUses(index, words, matches),
  };
  const scores = scoresFor(text, searchable);
  const meant = await withSynonyms(app, text);
  if (meant)
    scoresFor(meant, searchable).forEach((score, at) => (scores[at] = Math.max(score, scores[at] ?? 0)));
  const set = emptySet(index.size);
  for (let position = 0; position < scores.length; position++) if (scores[position]) add(set, position);
  return { set, scores };
}

/** Whether the search takes a word for a typo, as it does when no product has it. */
export async function isMisspelt(app: App, typed: string): Promise<boolean> {
  return matchWord(typed, (await getWords(app)).vocabulary, false).includes(CLOSENESS.typo);
}

/** For a caller that weighs a text's words one by one: `weights` gives each product's highest among the marked words. */
export async function getWordIndex(app: App, index: ProductIndex): Promise<WordIndex> {
  const words = await getWords(app);
  return { vocabulary: words.vocabulary, weights: (marked) => bestUses(index, words, marked) };
}

/** For each product, the highest weight times closeness among its words. */
function bestUses(
  { size, positions }: ProductIndex,
  { uses, starts }: Words,
  matches: Uint8Array,
): Uint8Array {
  const best = new Uint8Array(size);
  for (let word = 0; word < matches.length; word++) {
    const closeness = matches[word] ?? 0;
    if (closeness === 0) continue;
    for (let at = starts[word] ?? 0, end = starts[word + 1] ?? 0; at < end; at++) {
      const use = uses[at] ?? 0;
      const position = positions[use >>> WEIGHT_BITS] ?? -1;
      const score = (use & ((1 << WEIGHT_BITS) - 1)) * closeness;
      if (position >= 0 && score > (best[position] ?? 0)) best[position] = score;
    }
  }
  return best;
}
