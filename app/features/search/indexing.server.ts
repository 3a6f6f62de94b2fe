import { sql } from "kysely";
import type { Writer } from "@database/connection";
import { anyOf } from "@database/expressions";
import { foldedWords } from "~/lib/turkish-text";
import { t } from "~/locales/translate";

const WEIGHTS = { name: 10, code: 10, category: 4, tags: 3, finishes: 2, material: 2, trait: 2 };

/** Rewrites the search words of products after they, or a name that they show, have changed. */
export async function indexProducts(tx: Writer, ids: number[]): Promise<void> {
  const products = await tx
    .selectFrom("products")
    .leftJoin("categories", "categories.id", "products.categoryId")
    .select((eb) => [
      "products.id",
      "products.name",
      "products.code",
      "products.material",
      "products.stackable",
      "products.outdoor",
      "categories.name as category",
      eb
        .selectFrom("productTags")
        .select(sql<string | null>`group_concat(name, ' ')`.as("names"))
        .whereRef("productId", "=", "products.id")
        .as("tags"),
      eb
        .selectFrom("productFinishes")
        .innerJoin("finishes", "finishes.id", "finishId")
        .select(sql<string | null>`group_concat(finishes.name, ' ')`.as("names"))
        .whereRef("productId", "=", "products.id")
        .as("finishes"),
    ])
    .where("products.id", "in", anyOf(ids))
    .execute();

  const rows = products.flatMap((product) => {
    const weights = new Map<string, number>();
    const add = (words: string[], weight: number): void => {
      for (const word of words) weights.set(word, Math.max(weight, weights.get(word) ?? 0));
    };
    for (const field of ["name", "category", "tags", "finishes", "material"] as const) {
      add(foldedWords(product[field] ?? ""), WEIGHTS[field]);
    }
    for (const trait of ["stackable", "outdoor"] as const) {
      if (product[trait]) add(foldedWords(t(`traits.${trait}`)), WEIGHTS.trait);
    }
    // SND-101 is also found as snd101.
    const codeWords = foldedWords(product.code);
    add([...codeWords, codeWords.join("")].filter(Boolean), WEIGHTS.code);
    return [...weights].map(([word, weight]) => [word, product.id, weight]);
  });

  await tx.deleteFrom("searchWords").where("productId", "in", anyOf(ids)).execute();
  await sql`
    insert into searchWords (word, productId, weight)
    select value ->> 0, value ->> 1, value ->> 2 from json_each(${JSON.stringify(rows)})`.execute(tx);
}
