import { sql } from "kysely";
import { foldedWords } from "~/lib/turkish-text";
import type { App } from "~/platform/app.server";
import { cachedUntilChange } from "~/platform/cache.server";

const getSynonyms = cachedUntilChange((app) =>
  app.db.read
    .selectFrom("searchSynonyms")
    .selectAll()
    .orderBy(sql`length(phrase)`, "desc")
    .execute(),
);

export function phraseOf(text: string): string {
  return foldedWords(text).join(" ");
}

/** The search with the owner's words in place of the visitor's, or null if it has none of them. */
export async function withSynonyms(app: App, text: string): Promise<string | null> {
  const synonyms = await getSynonyms(app);
  if (synonyms.length === 0) return null;
  const typed = ` ${phraseOf(text)} `;
  const found = synonyms.find(({ phrase }) => typed.includes(` ${phrase} `));
  return found ? typed.replace(` ${found.phrase} `, () => ` ${found.meaning} `).trim() : null;
}
