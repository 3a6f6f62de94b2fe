import { sql, type SelectQueryBuilder } from "kysely";
import type { Tables } from "@database/tables";
import type { App } from "~/platform/app.server";
import { cachedUntilChange } from "~/platform/cache.server";
import { matchWord, queryWords, stemsOf, type KnownWord } from "./word-matching";

export type ProductQuery = SelectQueryBuilder<Tables, "products", object>;

/** An order for queries that went through `searchFilter` with some text. */
export const BEST_MATCH_FIRST = sql`hits.score desc`;

const getVocabulary = cachedUntilChange(async (app): Promise<KnownWord[]> => {
  const rows = await app.db.read.selectFrom("searchWords").select("word").distinct().execute();
  return rows.map(({ word }) => ({ word, stems: stemsOf(word) }));
});

/**
 * Narrows a query to the products that match every word of `text`. The text itself never reaches SQL:
 * it only picks words from the index, so it has no operators or wildcards.
 */
export async function searchFilter(
  app: App,
  text: string,
): Promise<(products: ProductQuery) => ProductQuery> {
  if (text === "") return (products) => products;
  const typedWords = queryWords(text);
  const vocabulary = await getVocabulary(app);
  const candidates = typedWords.flatMap((typed, position) =>
    matchWord(typed, vocabulary, position === 0).map(({ word, closeness }) => [position, word, closeness]),
  );

  const hits = sql<{ productId: number; score: number }>`(
    select productId, sum(best) as score
    from (
      select productId, max(weight * (candidate.value ->> 2)) as best
      from json_each(${JSON.stringify(candidates)}) as candidate
      cross join searchWords on word = candidate.value ->> 1
      group by productId, candidate.value ->> 0
    )
    group by productId
    having count(*) = ${typedWords.length}
  )`.as("hits");
  return (products) => products.innerJoin(hits, "hits.productId", "products.id");
}
