import { otherReadings } from "./readings";
import { matchReading, matchWord, type Vocabulary } from "./vocabulary";
import { queryWords } from "./word-matching";

/** Things that are found by their words, each known by its position. */
export interface Searchable {
  size: number;
  vocabulary: Vocabulary;
  /** Turns each word's closeness into each thing's best score among its words. */
  bestUses: (matches: Uint8Array) => Uint8Array;
}

/** By position, and 0 unless every word of `text` matches. It only picks known words, so it has no operators or wildcards. */
export function scoresFor(text: string, searchable: Searchable): Uint16Array {
  const scores = new Uint16Array(searchable.size);
  const query = queryWords(text);
  query.forEach((typed, nth) => {
    const best = bestOfReadings(typed, query, searchable);
    for (let position = 0; position < scores.length; position++) {
      const soFar = scores[position] ?? 0;
      const score = best[position] ?? 0;
      scores[position] = score > 0 && (nth === 0 || soFar > 0) ? soFar + score : 0;
    }
  });
  return scores;
}

function bestOfReadings(typed: string, query: string[], { vocabulary, bestUses }: Searchable): Uint8Array {
  const best = bestUses(matchWord(typed, vocabulary, typed === query[0]));
  for (const reading of otherReadings(typed, query, vocabulary)) {
    const parts = reading.map((word) => bestUses(matchReading(word, vocabulary)));
    for (let position = 0; position < best.length; position++) {
      let weakest = Infinity;
      for (const part of parts) weakest = Math.min(weakest, part[position] ?? 0);
      best[position] = Math.max(best[position] ?? 0, weakest);
    }
  }
  return best;
}
