import { sql } from "kysely";
import { insertRows } from "@database/bulk";
import type { Reader, Writer } from "@database/connection";
import { anyOf } from "@database/expressions";
import type { Tables } from "@database/tables";
import { groupBy } from "~/lib/collections";
import { currentLanguage, DEFAULT_LANGUAGE } from "~/lib/language";
import { formatNumber } from "~/lib/numbers";
import { foldedWords } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { readTranslations, Translations } from "~/platform/translations.server";
import { keysWith } from "./fields";
import { NO } from "./product";
import { renewSearchStamp } from "./search-stamp.server";
import { optionKey } from "./variant";
import { activeVariantsOf } from "./variants.server";

/** Below 16, because a search keeps one in four bits. */
export const WEIGHTS = {
  name: 10,
  code: 10,
  variant: 4,
  category: 4,
  collection: 4,
  tags: 3,
  finishes: 2,
  material: 2,
  trait: 2,
  specification: 1,
};

const FILTERS = keysWith("filter");

/** Of every category that lists the product, with those above it. */
const CATEGORY_NAMES = sql<string | null>`(
  select group_concat(concat_ws(char(10), own.name, parent.name, top.name), char(10))
  from (select products.categoryId as id union all select categoryId from productCategories where productId = products.id) as listed
  cross join categories as own on own.id = listed.id
  left join categories as parent on parent.id = own.parentId
  left join categories as top on top.id = parent.parentId)`;

/** A product is not found by a specification that it is said not to have. */
const DENIAL = /^(yok|hayir|)$/;

/** The words that find a text. "80 x 120" is found by either number, and as the one word that a query makes of it. */
export function searchWordsOf(text: string): string[] {
  return [...foldedWords(text), ...(/\d\s*[x×*]/i.test(text) ? foldedWords(optionKey(text)) : [])];
}

/** SND-101 is also found as snd101. */
function codeWordsOf(code: string): string[] {
  return [...searchWordsOf(code), foldedWords(code).join("")].filter(Boolean);
}

/** A code that spells out its values is not run together, or MS-1-80X80 would be found by 180x80. */
export function variantCodeWords(code: string, valueWords: string[]): string[] {
  const words = foldedWords(code);
  const isSpelt = valueWords.some((word) => word.length > 2 && words.includes(word));
  return isSpelt ? words : [...words, words.join("")].filter(Boolean);
}

/** Rewrites the search words of products after they, or a name that they show, have changed. */
export async function indexProducts(tx: Writer, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  const rows = await readSearchWords(tx, ids, await readTranslations(tx));
  await tx.deleteFrom("searchWords").where("productId", "in", anyOf(ids)).execute();
  insertRows(tx, "searchWords", rows);
  await renewSearchStamp(tx, ids);
}

/** In the request's language. A product's Turkish name finds it in English too. */
export async function readSearchWords(
  db: Reader,
  ids: number[],
  { name: translated }: Translations,
): Promise<Tables["searchWords"][]> {
  const isEnglish = currentLanguage() !== DEFAULT_LANGUAGE;
  const products = await db
    .selectFrom("products")
    .leftJoin("collections", "collections.id", "products.collectionId")
    .select((eb) => [
      "products.id",
      "products.name",
      "products.code",
      "products.material",
      "products.variantCount",
      "nameEn",
      "materialEn",
      "tagsEn",
      ...FILTERS.map((key) => `products.${key}` as const),
      "collections.name as collection",
      CATEGORY_NAMES.as("category"),
      eb
        .selectFrom("productTags")
        .select(sql<string | null>`group_concat(name, ' ')`.as("names"))
        .whereRef("productId", "=", "products.id")
        .as("tags"),
      eb
        .selectFrom("productFinishes")
        .innerJoin("finishes", "finishes.id", "finishId")
        .select(sql<string | null>`group_concat(finishes.name, char(10))`.as("names"))
        .whereRef("productId", "=", "products.id")
        .as("finishes"),
    ])
    .where("products.id", "in", anyOf(ids))
    .execute();

  const variantsOf = await activeVariantsOf(
    db,
    products.filter(({ variantCount }) => variantCount > 0).map(({ id }) => id),
    ["code", "options"],
  );

  const valuesOf = groupBy(
    await db
      .selectFrom("productSpecifications")
      .innerJoin("specifications", "specifications.id", "specificationId")
      .select(["productId", "name", "kind", "value"])
      .where("productId", "in", anyOf(ids))
      .execute(),
    (row) => row.productId,
  );

  // Categories, finishes, tags, materials and variants' values repeat from product to product.
  const folded = new Map<string, string[]>();
  const wordsOf = (text: string): string[] => {
    const words = folded.get(text) ?? searchWordsOf(text);
    folded.set(text, words);
    return words;
  };
  const traits = FILTERS.map((trait) => [trait, wordsOf(t(`specs.${trait}`))] as const);

  const namesIn = (text: string | null): string[] =>
    (text ?? "").split("\n").flatMap((name) => wordsOf(translated(name)));
  return products.flatMap((product) => {
    const weights = new Map<string, number>();
    const add = (words: string[], weight: number): void => {
      for (const word of words) weights.set(word, Math.max(weight, weights.get(word) ?? 0));
    };
    for (const field of ["name", "tags", "material"] as const) {
      const english = isEnglish ? product[`${field}En`] : "";
      add(wordsOf(english), WEIGHTS[field]);
      if (!english || field === "name") add(wordsOf(product[field] ?? ""), WEIGHTS[field]);
    }
    for (const field of ["category", "collection", "finishes"] as const)
      add(namesIn(product[field]), WEIGHTS[field]);
    for (const [trait, words] of traits) if (product[trait]) add(words, WEIGHTS.trait);
    for (const { name, kind, value } of valuesOf(product.id)) {
      const words = kind === "yesNo" ? [] : wordsOf(value);
      if (kind === "yesNo" ? value === NO : DENIAL.test(words.join(" "))) continue;
      // 45000 is also found as the page writes it, 45.000.
      const written = kind === "number" ? wordsOf(formatNumber(Number(value))) : [];
      add([...namesIn(name), ...(kind === "yesNo" ? [] : namesIn(value)), ...written], WEIGHTS.specification);
    }
    add(codeWordsOf(product.code), WEIGHTS.code);
    for (const { code, options } of variantsOf(product.id)) {
      const values = namesIn(options);
      add(values, WEIGHTS.variant);
      add(variantCodeWords(code, values), WEIGHTS.variant);
    }
    return [...weights].map(([word, weight]) => ({ word, productId: product.id, weight }));
  });
}
