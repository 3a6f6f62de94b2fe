import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import { comingIn, type Finish } from "~/features/catalogue/finishes/finish";
import { allProducts } from "~/features/catalogue/products/queries.server";
import { searchWordsOf, variantCodeWords } from "~/features/catalogue/products/search-words.server";
import {
  activeVariantsOf,
  variantsOfProducts,
  type StoredVariant,
} from "~/features/catalogue/products/variants.server";
import { isInRange, MEASURES, type MeasureRange } from "~/features/catalogue/search/measure-index.server";
import { isMisspelt } from "~/features/catalogue/search/queries.server";
import { CLOSENESS, matchWord, vocabularyOf } from "~/features/catalogue/search/vocabulary";
import { queryWords } from "~/features/catalogue/search/word-matching";
import { foldCase } from "~/lib/turkish-text";
import type { App } from "~/platform/app.server";
import { getTranslations } from "~/platform/translations.server";

const COLUMNS = [
  "id",
  "code",
  "options",
  "priceKurus",
  "discountPriceKurus",
  "stock",
  "leadTimeDays",
  "photoId",
] as const;

// Enough to break a tie, so that "mermer" opens Mermer Masa on its marble top.
const VALUE_WEIGHT = 1.125;

/** What a card needs of a variant. */
export type ListedVariant = Pick<StoredVariant, (typeof COLUMNS)[number]>;

interface Searched {
  id: number;
  name: string;
  code: string;
  variantCount: number;
}

/** By product, the active variants that fit a search best. A product is left out when all of them fit alike. */
export async function soughtVariants(
  app: App,
  search: string,
  products: Searched[],
): Promise<Map<number, ListedVariant[]>> {
  const sought = new Map<number, ListedVariant[]>();
  const varied = products.filter(({ variantCount }) => variantCount > 1);
  if (search === "" || varied.length === 0) return sought;
  const variantsOf = await activeVariantsOf(
    app.db.read,
    varied.map(({ id }) => id),
    COLUMNS,
  );

  const { name: translated } = await getTranslations(app);
  const valueWords = new Map<string, string[]>();
  const worded = varied.map(({ id, name, code }) => ({
    id,
    shared: [...searchWordsOf(name), ...searchWordsOf(code)],
    variants: variantsOf(id).map((variant) => {
      const values =
        valueWords.get(variant.options) ?? variant.options.split("\n").map(translated).flatMap(searchWordsOf);
      valueWords.set(variant.options, values);
      return { variant, values, codes: variantCodeWords(variant.code, values) };
    }),
  }));
  const known = new Set([...valueWords.values()].flat());
  for (const { shared, variants } of worded) {
    for (const word of shared) known.add(word);
    for (const { codes } of variants) for (const word of codes) known.add(word);
  }
  const typedWords = await matchesOf(app, search, [...known]);
  const typedCode = foldCase(search);

  for (const { id, shared, variants } of worded) {
    const scores = variants.map(({ variant, values, codes }) => {
      if (variant.code.length === search.length && foldCase(variant.code) === typedCode) return Infinity;
      // What the product's own name or code answers better picks no variant: the 1 of MS-1 is not 100x100.
      return typedWords.reduce(
        (sum, fit) => sum + Math.max(fit(shared), fit(codes), fit(values) * VALUE_WEIGHT),
        0,
      );
    });
    const top = Math.max(...scores);
    const best = variants.filter((_, nth) => scores[nth] === top);
    if (best.length === variants.length) continue;
    sought.set(
      id,
      best.map(({ variant }) => ({ ...variant, options: variant.options.split("\n") })),
    );
  }
  return sought;
}

/** The variants that are within the ranges, and of those the ones that a search found, if it found any. */
export async function narrowedByMeasures(
  db: Reader,
  found: Map<number, ListedVariant[]>,
  products: Searched[],
  ranges: MeasureRange[],
): Promise<Map<number, ListedVariant[]>> {
  const ids = products.filter(({ variantCount }) => variantCount > 1).map(({ id }) => id);
  if (ranges.length === 0 || ids.length === 0) return found;
  const narrowed = new Map(found);
  const variantsOf = await activeVariantsOf(db, ids, [...COLUMNS, ...MEASURES]);
  for (const product of await allProducts(db)
    .select(["id", ...MEASURES])
    .where("id", "in", anyOf(ids))
    .execute()) {
    const variants = variantsOf(product.id);
    const fitting = variants.filter((variant) =>
      ranges.every((range) => isInRange(variant[range.measure] ?? product[range.measure] ?? NaN, range)),
    );
    if (fitting.length === 0 || fitting.length === variants.length) continue;
    const both = fitting.filter(({ id }) => found.get(product.id)?.some((variant) => variant.id === id));
    narrowed.set(
      product.id,
      (both.length > 0 ? both : fitting).map((variant) => ({
        ...variant,
        options: variant.options.split("\n"),
      })),
    );
  }
  return narrowed;
}

/** Of the variants that a search found, those that come in the sought finishes: a fabric has its own class's price. */
export async function narrowedByFinishes(
  db: Reader,
  found: Map<number, ListedVariant[]>,
  products: { id: number; finishes: Finish[]; sought: Finish[] }[],
): Promise<Map<number, ListedVariant[]>> {
  const narrowed = new Map(found);
  const variantsOf = await variantsOfProducts(
    db,
    products.map(({ id }) => id),
  );
  for (const { id, finishes, sought } of products) {
    const foundIds = found.get(id)?.map((variant) => variant.id);
    const active = variantsOf(id).filter((each) => each.active);
    const candidates = active.filter((each) => foundIds?.includes(each.id) ?? true);
    // The card shows the finish, so its price must be one at which that is sold.
    const fitting = [
      comingIn(candidates, finishes, sought),
      comingIn(active, finishes, sought),
      comingIn(active, finishes, sought.slice(0, 1)),
    ].find(({ length }) => length > 0);
    if (fitting && (foundIds || fitting.length < active.length)) narrowed.set(id, fitting);
  }
  return narrowed;
}

/** For each typed word, how close the closest of some known words is to it. */
async function matchesOf(
  app: App,
  search: string,
  known: string[],
): Promise<((words: string[]) => number)[]> {
  const vocabulary = vocabularyOf(known);
  const fits: ((words: string[]) => number)[] = [];
  for (const [nth, typed] of queryWords(search).entries()) {
    const matches = matchWord(typed, vocabulary, nth === 0);
    if (matches.includes(CLOSENESS.typo) && !(await isMisspelt(app, typed))) continue;
    const closeness = new Map<string, number>();
    matches.forEach((match, word) => match > 0 && closeness.set(known[word] ?? "", match));
    fits.push((words) => words.reduce((best, word) => Math.max(best, closeness.get(word) ?? 0), 0));
  }
  return fits;
}
