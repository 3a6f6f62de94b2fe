import { setImmediate as nextTurn } from "node:timers/promises";
import { WEIGHTS } from "~/features/catalogue/products/search-words.server";
import { getMeasureIndex, type MeasureIndex } from "~/features/catalogue/search/measure-index.server";
import { getProductIndex, type ProductIndex } from "~/features/catalogue/search/product-index.server";
import { has } from "~/features/catalogue/search/product-set";
import { getWordIndex } from "~/features/catalogue/search/queries.server";
import { otherReadings } from "~/features/catalogue/search/readings";
import { CLOSENESS, matchWord } from "~/features/catalogue/search/vocabulary";
import { MAX_WORDS } from "~/features/catalogue/search/word-matching";
import type { App } from "~/platform/app.server";
import { shownSite } from "~/platform/shown-site.server";
import type { Audience } from "./reading";
import { sidesOf } from "./sizes";
import type { Term } from "./terms";
import { isColour, isGood } from "./words";

const WORDS_KEPT = 300;

export interface Search {
  /** The terms, with what the search knows of them. */
  terms: Term[];
  /** The weight of the best field in which a product has a term, or 0. */
  weightOf: (term: Term, productId: number) => number;
  /** The products that have the most of the terms, best first. */
  best: (limit: number) => number[];
}

/** The product search, for texts with words that no product need have. It remembers the words of one list. */
export async function openSearch(app: App, audience: Audience): Promise<(terms: Term[]) => Promise<Search>> {
  const site = shownSite(app);
  const index = await getProductIndex(site);
  const measures = await getMeasureIndex(site);
  const { vocabulary, weights } = await getWordIndex(site, index);
  const seen = audience === "buyer" ? index.sets.active : index.sets.all;
  const kept = new Map<string, { isUnknown: boolean; weights: Uint8Array }>();

  const lookUp = (word: string, mayGuess: boolean): { isUnknown: boolean; weights: Uint8Array } => {
    const key = `${mayGuess} ${word}`;
    let found = kept.get(key);
    if (found) return found;
    const matches = matchWord(word, vocabulary, false);
    const isKnown = matches.includes(CLOSENESS.exact) || matches.includes(CLOSENESS.stem);
    // A halı is no misspelt Hale.
    const isUnknown = mayGuess && !isKnown && /^\p{L}{4,}$/u.test(word) && !isGood(word) && !isColour(word);
    const least = isUnknown ? CLOSENESS.typo : CLOSENESS.stem;
    for (let at = 0; at < matches.length; at++) matches[at] = Number((matches[at] ?? 0) >= least);
    found = { isUnknown, weights: weights(matches) };
    addSizes(found.weights, word, index, measures);
    if (kept.size >= WORDS_KEPT) kept.clear();
    kept.set(key, found);
    return found;
  };

  return async (written) => {
    const sought = new Map<Term, Uint8Array>();
    const query = written.map(({ word }) => word);
    const terms: Term[] = [];
    for (const term of written) {
      // Further words are still read against each product, but find none.
      if (sought.size >= MAX_WORDS || term.isFiller) {
        terms.push(term);
        continue;
      }
      if (!kept.has(`true ${term.word}`)) await nextTurn();
      const own = lookUp(term.word, true);
      const readings = [...term.readings, ...otherReadings(term.word, query, vocabulary)];
      const read = { ...term, readings, isUnknown: own.isUnknown && readings.length === 0 };
      const others = readings.map((words) => words.map((word) => lookUp(word, false).weights));
      sought.set(read, others.reduce(withReading, own.weights));
      terms.push(read);
    }
    return {
      terms,
      weightOf: (term, productId) => sought.get(term)?.[index.positions[productId] ?? -1] ?? 0,
      best: (limit) => bestOf(sought, index, (position) => has(seen, position), limit),
    };
  };
}

function withReading(weights: Uint8Array, parts: Uint8Array[]): Uint8Array {
  const [first = weights, second = first] = parts;
  const best = weights.slice();
  for (let at = 0; at < best.length; at++) {
    const weakest = Math.min(first[at] ?? 0, second[at] ?? 0);
    if (weakest > (best[at] ?? 0)) best[at] = weakest;
  }
  return best;
}

/** "70x70" also finds the products that measure so. */
function addSizes(
  weights: Uint8Array,
  word: string,
  { positions }: ProductIndex,
  measures: MeasureIndex,
): void {
  const [a, b] = sidesOf(word);
  if (b === undefined) return;
  for (let row = 0; row < measures.id.length; row++) {
    const [width, depth] = [measures.widthCm[row], measures.depthCm[row]];
    if (!((width === a && depth === b) || (width === b && depth === a))) continue;
    const position = positions[measures.id[row] ?? 0] ?? -1;
    if (weights[position] === 0) weights[position] = WEIGHTS.material;
  }
}

function bestOf(
  sought: Map<Term, Uint8Array>,
  { size, ids }: ProductIndex,
  isSeen: (position: number) => boolean,
  limit: number,
): number[] {
  const scores = new Uint16Array(size);
  for (const [{ word }, weights] of sought) {
    const worth = WEIGHTS.name * (isGood(word) ? 2 : 1);
    for (let at = 0; at < size; at++)
      if (weights[at]) scores[at] = (scores[at] ?? 0) + worth + (weights[at] ?? 0);
  }
  const best: number[] = [];
  for (let position = 0, toBeat = 0; position < size; position++) {
    const score = scores[position] ?? 0;
    if (score <= toBeat || !isSeen(position)) continue;
    const place = best.findIndex((other) => (scores[other] ?? 0) < score);
    best.splice(place < 0 ? best.length : place, 0, position);
    best.splice(limit);
    toBeat = scores[best[limit - 1] ?? -1] ?? 0;
  }
  return best.map((position) => ids[position] ?? 0);
}
