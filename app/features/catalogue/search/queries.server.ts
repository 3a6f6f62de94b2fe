import { setImmediate as nextTurn } from "node:timers/promises";
import { sql } from "kysely";
import { chunksOf } from "@database/bulk";
import type { Reader } from "@database/connection";
import { columnsOf } from "@database/expressions";
import { allProducts, listIds } from "~/features/catalogue/products/queries.server";
import { englishSetting } from "~/features/settings/settings.server";
import { currentLanguage, DEFAULT_LANGUAGE } from "~/lib/language";
import { inLanguage } from "~/locales/texts.server";
import type { App } from "~/platform/app.server";
import { cachedBy, cachedUntilChange } from "~/platform/cache.server";
import { readSearchWords, WEIGHTS } from "~/features/catalogue/products/search-words.server";
import { hashOf } from "~/platform/tokens.server";
import { getTranslations, readStoredTranslations } from "~/platform/translations.server";
import { getProductIndex, type ProductIndex } from "./product-index.server";
import { add, emptySet, type ProductSet } from "./product-set";
import { scoresFor } from "./scoring";
import { withSynonyms } from "./synonyms.server";
import { CLOSENESS, matchWord, vocabularyOf, type Vocabulary } from "./vocabulary";
import { MAX_WORDS } from "./word-matching";

export const MAX_SCORE = MAX_WORDS * CLOSENESS.exact * Math.max(...Object.values(WEIGHTS));

const ROWS_A_TURN = 20_000;
const PRODUCTS_A_TURN = 200;
const WEIGHT_BITS = 4;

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

/** The table `searchWords`, packed. */
interface Words {
  vocabulary: Vocabulary;
  /** A product's id with the word's weight in its low bits, word after word. */
  uses: Uint32Array;
  /** Where each word's uses start, and where the last one's end. */
  starts: Int32Array;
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

/** Rebuilds what a change has outdated, so that the next visitor need not wait for it. */
export async function prepareSearch(app: App): Promise<void> {
  await getProductIndex(app);
  await getWords(app);
  if ((await englishSetting.get(app)).isOn) await inLanguage("en", () => getWords(app));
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

/** Changes whenever a product's search words are written. */
export const getSearchStamp = cachedUntilChange(
  async ({ db }) => (await db.read.selectFrom("searchStamp").select("stamp").executeTakeFirstOrThrow()).stamp,
);

function getWords(app: App): Promise<Words> {
  return (currentLanguage() === DEFAULT_LANGUAGE ? getTurkishWords : getEnglishWords)(app);
}

const getEnglishStamp = cachedUntilChange(async (app) => {
  const names = await readStoredTranslations(app.db.read, "names");
  return (await getSearchStamp(app)) + hashOf(JSON.stringify([...names.values()]));
});

/** They are not stored, because one new translation would rewrite those of thousands of products. */
const getEnglishWords = cachedBy(getEnglishStamp, async (app): Promise<Words> => {
  const translations = await getTranslations(app);
  const usesOf = new Map<string, number[]>();
  for (const ids of chunksOf(await listIds(allProducts(app.db.read)), PRODUCTS_A_TURN)) {
    await nextTurn();
    for (const { word, productId, weight } of await readSearchWords(app.db.read, ids, translations)) {
      const use = (productId << WEIGHT_BITS) | weight;
      if (!usesOf.get(word)?.push(use)) usesOf.set(word, [use]);
    }
  }
  const starts = [0];
  for (const { length } of usesOf.values()) starts.push((starts.at(-1) ?? 0) + length);
  const uses = new Uint32Array(starts.at(-1) ?? 0);
  [...usesOf.values()].forEach((own, nth) => uses.set(own, starts[nth]));
  return { vocabulary: vocabularyOf([...usesOf.keys()]), uses, starts: new Int32Array(starts) };
});

const getTurkishWords = cachedBy(getSearchStamp, async (app): Promise<Words> => {
  const words: string[] = [];
  const starts = [0];
  const parts: Uint32Array[] = [];
  for (let after: string | undefined = ""; after !== undefined; await nextTurn()) {
    const read = await readWords(app.db.read, after);
    for (const word of read.word) words.push(word);
    for (const total of read.total) starts.push((starts.at(-1) ?? 0) + total);
    parts.push(new Uint32Array(JSON.parse(`[${read.uses.join()}]`) as number[]));
    after = read.word.at(-1);
  }
  const uses = new Uint32Array(starts.at(-1) ?? 0);
  let filled = 0;
  for (const part of parts) {
    uses.set(part, filled);
    filled += part.length;
  }
  return { vocabulary: vocabularyOf(words), uses, starts: new Int32Array(starts) };
});

/** Whole words, as many as have about `ROWS_A_TURN` uses. */
function readWords(db: Reader, after: string): Promise<{ word: string[]; total: number[]; uses: string[] }> {
  const last = sql<string>`ifnull(
    (select word from searchWords where word > ${after} order by word limit 1 offset ${ROWS_A_TURN}),
    (select max(word) from searchWords))`;
  const words = db
    .selectFrom("searchWords")
    .select(["word", sql<number>`count(*)`.as("total")])
    .select(sql<string>`group_concat(productId << ${sql.lit(WEIGHT_BITS)} | weight)`.as("uses"))
    .where("word", ">", after)
    .where("word", "<=", last)
    .groupBy("word")
    .orderBy("word");
  return columnsOf(db, words, ["word", "total", "uses"]);
}
