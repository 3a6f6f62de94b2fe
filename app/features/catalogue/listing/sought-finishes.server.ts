import { getFinishes } from "~/features/catalogue/finishes/queries.server";
import { getProductIndex } from "~/features/catalogue/search/product-index.server";
import { sizeOf } from "~/features/catalogue/search/product-set";
import { searchProducts } from "~/features/catalogue/search/queries.server";
import { CLOSENESS, matchWord, vocabularyOf } from "~/features/catalogue/search/vocabulary";
import { queryWords } from "~/features/catalogue/search/word-matching";
import { foldedWords } from "~/lib/turkish-text";
import type { App } from "~/platform/app.server";
import { cachedUntilChange } from "~/platform/cache.server";

const getWordedFinishes = cachedUntilChange(async (app) => {
  const finishes = (await getFinishes(app)).map(({ id, name, group }) => ({
    id,
    group,
    words: foldedWords(name),
  }));
  return { finishes, known: [...new Set(finishes.flatMap(({ words }) => words))] };
});

/** The finishes that a list's filter or search asks for, the likeliest first. */
export async function soughtFinishIds(app: App, search: string, filtered: number[] = []): Promise<number[]> {
  if (search === "") return filtered;
  const { finishes, known } = await getWordedFinishes(app);
  const meant = await wordsMeant(app, search, known);
  const named = finishes
    .map(({ id, group, words }) => ({
      id,
      group,
      size: words.length,
      hits: words.filter((word) => meant.has(word)).length,
    }))
    // One of a group must be named in full: neither "kadife" nor SND-101 means Kadife 101.
    .filter(({ id, group, size, hits }) =>
      filtered.length > 0 ? filtered.includes(id) : hits > 0 && (!group || hits === size),
    );
  // "ceviz" means Ceviz before Açık Ceviz, and "açık ceviz" the other way round.
  return named.sort((a, b) => b.hits - a.hits || a.size - b.size).map(({ id }) => id);
}

async function wordsMeant(app: App, search: string, known: string[]): Promise<Set<string>> {
  const vocabulary = vocabularyOf(known);
  const meant = new Set<string>();
  for (const typed of queryWords(search)) {
    const matches = matchWord(typed, vocabulary, false);
    const best = Math.max(0, ...matches);
    const closest = best > 0 ? known.filter((_, nth) => matches[nth] === best) : [];
    const [first] = closest;
    if (first && (best >= CLOSENESS.stem || (await findTheSame(app, typed, first))))
      for (const word of closest) meant.add(word);
  }
  return meant;
}

/** Tells "siyha", which the search reads as Siyah, from "krom", which is one letter from Krem but a word itself. */
async function findTheSame(app: App, typed: string, word: string): Promise<boolean> {
  const index = await getProductIndex(app);
  const a = (await searchProducts(app, index, typed)).set;
  const b = (await searchProducts(app, index, word)).set;
  return sizeOf(a, b) === Math.max(sizeOf(a), sizeOf(b));
}
