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
import { pendingPriceOrders } from "./price-orders.server";
import { getProductIndex } from "./product-index.server";
import { getSearchStamp } from "./stamp.server";
import { vocabularyOf, type Vocabulary } from "./vocabulary";

const ROWS_A_TURN = 20_000;
const PRODUCTS_A_TURN = 200;
export const WEIGHT_BITS = 4;

/** The table `searchWords`, packed. */
export interface Words {
  vocabulary: Vocabulary;
  /** A product's id with the word's weight in its low bits, word after word. */
  uses: Uint32Array;
  /** Where each word's uses start, and where the last one's end. */
  starts: Int32Array;
}

const NO_WORDS: Words = { vocabulary: vocabularyOf([]), uses: new Uint32Array(), starts: new Int32Array(1) };

/** The words that were last built, with the stamp and the translations that they are of. */
const getLast = cachedBy(
  async (app) => (currentLanguage() === DEFAULT_LANGUAGE ? "" : getEnglishNamesHash(app)),
  (): Promise<{ built?: { stamp: string; words: Promise<Words> } }> => Promise.resolve({}),
);

const getEnglishNamesHash = cachedUntilChange(async ({ db }) =>
  hashOf(JSON.stringify([...(await readStoredTranslations(db.read, "names")).values()])),
);

/** In the request's language. After a small edit only the edited products are read. */
export async function getWords(app: App): Promise<Words> {
  const last = await getLast(app);
  const current = await getSearchStamp(app);
  const { built } = last;
  if (built?.stamp === current.stamp) return built.words;

  const ids = built && editedSince(current, built.stamp);
  const words = ids ? built.words.then((earlier) => withProductsRead(app, earlier, ids)) : readAllWords(app);
  last.built = { stamp: current.stamp, words };
  words.catch(() => delete last.built);
  return words;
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

  const replaced = new Set(productIds);
  const known = earlier.vocabulary.text.split(" ").filter(Boolean);
  const words: string[] = [];
  const starts = [0];
  const uses = new Uint32Array(total);
  let filled = 0;
  for (const [nth, word] of [...new Set([...known, ...added.keys()])].entries()) {
    for (let at = earlier.starts[nth] ?? 0, end = earlier.starts[nth + 1] ?? 0; at < end; at++) {
      const use = earlier.uses[at] ?? 0;
      if (!replaced.has(use >>> WEIGHT_BITS)) uses[filled++] = use;
    }
    for (const use of added.get(word) ?? []) uses[filled++] = use;
    if (filled === starts.at(-1)) continue;
    words.push(word);
    starts.push(filled);
  }
  await nextTurn();
  return { vocabulary: vocabularyOf(words), uses: uses.subarray(0, filled), starts: new Int32Array(starts) };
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
    // A visitor is waiting for those, and taking turns with this would double the wait.
    await pendingPriceOrders(await getProductIndex(app));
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
