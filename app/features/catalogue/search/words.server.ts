import { setImmediate as nextTurn } from "node:timers/promises";
import { sql } from "kysely";
import { chunksOf } from "@database/bulk";
import type { Reader } from "@database/connection";
import { columnsOf } from "@database/expressions";
import { allProducts, listIds } from "~/features/catalogue/products/queries.server";
import { editedSince } from "~/features/catalogue/products/search-stamp.server";
import { readSearchWords } from "~/features/catalogue/products/search-words.server";
import { currentLanguage, DEFAULT_LANGUAGE } from "~/lib/language";
import { inLanguage } from "~/locales/texts.server";
import type { App } from "~/platform/app.server";
import { cachedBy, cachedUntilChange } from "~/platform/cache.server";
import { hashOf } from "~/platform/tokens.server";
import { getTranslations, readStoredTranslations } from "~/platform/translations.server";
import { prepareLists } from "./lists.server";
import { getSearchStamp } from "./stamp.server";
import { vocabularyOf, type Vocabulary } from "./vocabulary";

const ROWS_A_TURN = 20_000;
const PRODUCTS_A_TURN = 100;
export const WEIGHT_BITS = 4;

/** The table `searchWords`, packed. */
export interface Words {
  vocabulary: Vocabulary;
  /** A product's id with the word's weight in its low bits, word after word. */
  uses: Uint32Array;
  /** Where each word's uses start, and where the last one's end. */
  starts: Int32Array;
}

/** With the stamp and the translated names that the words are of. */
interface Built {
  words: Words;
  stamp: string;
  names: string;
}

const NO_WORDS: Words = { vocabulary: vocabularyOf([]), uses: new Uint32Array(), starts: new Int32Array(1) };

const getEnglishNamesHash = cachedUntilChange(async ({ db }) =>
  hashOf(JSON.stringify([...(await readStoredTranslations(db.read, "names")).values()])),
);

const getBuilt = cachedBy<Built>(
  async (app) => `${(await getSearchStamp(app)).stamp} ${await namesOf(app)}`,
  async (app, last) => {
    const [current, names] = [await getSearchStamp(app), await namesOf(app)];
    const earlier = await last;
    const ids = earlier?.names === names && editedSince(current, earlier.stamp);
    const words = await (ids ? withProductsRead(app, earlier.words, ids) : readAllWords(app));
    return { words, stamp: current.stamp, names };
  },
);

/** In the request's language. After a small edit only the edited products are read. */
export async function getWords(app: App): Promise<Words> {
  return (await getBuilt(app)).words;
}

async function namesOf(app: App): Promise<string> {
  return currentLanguage() === DEFAULT_LANGUAGE ? "" : getEnglishNamesHash(app);
}

/** English words are not stored, because one new translation would rewrite those of thousands of products. */
async function readAllWords(app: App): Promise<Words> {
  return currentLanguage() === DEFAULT_LANGUAGE
    ? readStoredWords(app)
    : withProductsRead(app, NO_WORDS, await listIds(allProducts(app.db.read)));
}

async function withProductsRead(app: App, earlier: Words, productIds: number[]): Promise<Words> {
  const translations = await getTranslations(app);
  const added = new Map<string, number[]>();
  let total = earlier.uses.length;
  for (const ids of chunksOf(productIds, PRODUCTS_A_TURN)) {
    await nextTurn();
    if (currentLanguage() !== DEFAULT_LANGUAGE) await waitForTurkishParts(app);
    for (const { word, productId, weight } of await readSearchWords(app.db.read, ids, translations)) {
      const use = (productId << WEIGHT_BITS) | weight;
      if (!added.get(word)?.push(use)) added.set(word, [use]);
      total++;
    }
  }

  const replaced = new Uint8Array(productIds.reduce((last, id) => Math.max(last, id), 0) + 1);
  for (const id of productIds) replaced[id] = 1;
  const known = earlier.vocabulary.text.split(" ").filter(Boolean);
  const words: string[] = [];
  const starts = [0];
  const uses = new Uint32Array(total);
  let filled = 0;
  for (const [nth, word] of [...new Set([...known, ...added.keys()])].entries()) {
    for (let at = earlier.starts[nth] ?? 0, end = earlier.starts[nth + 1] ?? 0; at < end; at++) {
      const use = earlier.uses[at] ?? 0;
      const id = use >>> WEIGHT_BITS;
      if (id >= replaced.length || !replaced[id]) uses[filled++] = use;
    }
    for (const use of added.get(word) ?? []) uses[filled++] = use;
    if (filled === starts.at(-1)) continue;
    words.push(word);
    starts.push(filled);
  }
  await nextTurn();
  const isSame = words.length === known.length && words.every((word, nth) => word === known[nth]);
  return {
    vocabulary: isSame ? earlier.vocabulary : vocabularyOf(words),
    uses: uses.subarray(0, filled),
    starts: new Int32Array(starts),
  };
}

/** Reading all English words takes seconds. Taking turns with that would make these parts ten times as slow. */
function waitForTurkishParts(app: App): Promise<void> {
  return inLanguage(DEFAULT_LANGUAGE, async () => {
    await prepareLists(app);
    await getWords(app);
  });
}

async function readStoredWords(app: App): Promise<Words> {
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
}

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
