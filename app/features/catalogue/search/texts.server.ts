import { setImmediate as nextTurn } from "node:timers/promises";
import { searchWordsOf } from "~/features/catalogue/products/search-words.server";
import { scoresFor } from "./scoring";
import { vocabularyOf } from "./vocabulary";

const CHARACTERS_A_TURN = 100_000;

/** Gives the ids of the texts that match. */
export type TextSearch = (search: string) => number[];

/** The product search's rules, for posts and questions. */
export async function indexTexts(texts: { id: number; text: string }[]): Promise<TextSearch> {
  const positionsOf = new Map<string, number[]>();
  let read = 0;
  for (const [position, { text }] of texts.entries()) {
    for (const word of new Set(searchWordsOf(text))) {
      const positions = positionsOf.get(word) ?? [];
      positions.push(position);
      positionsOf.set(word, positions);
    }
    read += text.length;
    if (read > CHARACTERS_A_TURN) read = await nextTurn(0);
  }

  const ids = texts.map(({ id }) => id);
  const uses = [...positionsOf.values()];
  const vocabulary = vocabularyOf([...positionsOf.keys()]);
  const bestUses = (matches: Uint8Array): Uint8Array => {
    const best = new Uint8Array(ids.length);
    matches.forEach((closeness, word) => {
      if (closeness > 0) for (const position of uses[word] ?? []) best[position] = 1;
    });
    return best;
  };
  return (search) => {
    const scores = scoresFor(search, { size: ids.length, vocabulary, bestUses });
    return ids.filter((_id, position) => scores[position]);
  };
}
