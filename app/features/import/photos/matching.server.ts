import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import {
  allProducts,
  listNames,
  productsWithCodes,
  type NamedProduct,
} from "~/features/catalogue/products/queries.server";
import { slugify } from "~/lib/slug";
import { foldCase, foldedWords, foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";

/** A higher number is more likely a size or a model, as in "Masa 80". */
export const MAX_PHOTO_NUMBER = 20;
/** A long slug is truncated to fit its suffix, but never below this length. */
const SLUG_PREFIX_LENGTH = 60;

export interface Match {
  /** None when the name is unknown, and several when it is ambiguous. */
  products: NamedProduct[];
  /** Zero without one, which puts `SND-101.jpg` before `SND-101_1.jpg`. */
  number: number;
  /** The product's finish that the name gives. */
  finishId?: number;
}

/** A product whose code or name is a prefix of the file name, with the `looseKey` of the rest. */
interface Opening {
  product: NamedProduct;
  rest: string;
}

/** Every look-up uses an index, so a file costs the same in a catalogue of any size. */
export async function matchFileName(db: Reader, fileName: string): Promise<Match> {
  const stem = stemOf(fileName);
  const plain = await matchPlain(db, stem);
  return plain.products.length > 0 ? plain : matchWithFinish(db, stem);
}

/** Suggestions for manual assignment: possible matches first, then prefix matches, longest first. */
export async function suggestProducts(db: Reader, fileName: string): Promise<NamedProduct[]> {
  const { products } = await matchFileName(db, fileName);
  const openings = await openingsOf(db, stemOf(fileName));
  return distinct([...products, ...openings.map(({ product }) => product)]);
}

/** Finds the item whose code or name equals the whole file name. That wins over reading a trailing photo number. */
export function wholeNameFinder<Item>(
  items: Item[],
  productOf: (item: Item) => { code: string; name: string },
): (fileName: string) => Item | undefined {
  const byCode = new Map<string, Item>();
  const byName = new Map<string, Item | undefined>();
  for (const item of items) {
    const { code, name } = productOf(item);
    const key = looseKey(name);
    byCode.set(foldCase(code), item);
    byName.set(key, byName.has(key) ? undefined : item);
  }
  return (fileName) => {
    const stem = stemOf(fileName);
    return (
      byCode.get(foldCase(stem)) ?? (splitNumber(stem)?.isMarked ? undefined : byName.get(looseKey(stem)))
    );
  };
}

export function stemOf(fileName: string): string {
  return fileName.replace(/(\.(jpe?g|jfif|png|webp|gif|hei[cf]))+$/i, "").trim();
}

async function matchPlain(db: Reader, stem: string): Promise<Match> {
  const exact = await withCode(db, stem);
  if (exact.length > 0) return { products: exact, number: 0 };

  const named = await withName(db, stem);
  const whole = distinct([...named, ...(await withLooseCode(db, stem))]);
  const numbered = splitNumber(stem);
  if (!numbered) return { products: whole, number: 0 };

  const { base, number, isMarked } = numbered;
  const coded = await withCode(db, base);
  if (isMarked && coded.length > 0) return { products: coded, number };
  if (!isMarked && named.length > 0) return { products: whole, number: 0 };
  const based =
    coded.length > 0 ? coded : [...(await withName(db, base)), ...(await withLooseCode(db, base))];
  // "SND (2)" is a second copy of something called SND, and never the product SND-2.
  const rivals = stem.endsWith(")") ? whole.filter(({ name }) => name.endsWith(")")) : whole;
  return { products: distinct([...rivals, ...based]), number: based.length > 0 ? number : 0 };
}

async function matchWithFinish(db: Reader, stem: string): Promise<Match> {
  const openings = await openingsOf(db, stem);
  for (const { product, rest } of openings.toReversed()) {
    const finishes = await db
      .selectFrom("productFinishes")
      .innerJoin("finishes", "finishes.id", "productFinishes.finishId")
      .select(["finishes.id", "finishes.name"])
      .where("productId", "=", product.id)
      .execute();
    for (const { id, name } of finishes.toSorted((a, b) => b.name.length - a.name.length)) {
      const key = looseKey(name);
      const number = `${rest} `.startsWith(`${key} `)
        ? numberAfterFinish(rest.slice(key.length).trim())
        : null;
      if (number === null) continue;
      // A namesake, or a product called "Masa Ceviz" beside "Masa", may be meant as well.
      const rivals = openings.filter((other) => other.rest.length <= rest.length);
      return { products: distinct(rivals.map((other) => other.product)), number, finishId: id };
    }
  }
  return { products: [], number: 0 };
}

/**
 * The photo number for the text after a finish, or null if that is not a view or a number. Starts at 1, so that
 * `SND-101.jpg` stays the cover. The front view comes before the others.
 */
function numberAfterFinish(key: string): number | null {
  const [, view = "", digits] = /^(.*?) ?(\d+)?$/.exec(key) ?? [];
  const place = ["", ...t("sheet:viewWords").split(",").map(looseKey)].indexOf(view);
  const number = digits ? Number(digits) : place > 1 ? 2 : 1;
  return place >= 0 && number <= MAX_PHOTO_NUMBER ? number : null;
}

/**
 * Products whose code or name is a prefix of `stem`, longest first. Whole words only: SND-101 does not match
 * `SND-1010`.
 */
export async function openingsOf(db: Reader, stem: string): Promise<Opening[]> {
  const openings: Opening[] = [];
  for (const word of stem.matchAll(/[\p{L}\p{M}\p{N}'’]+/gu)) {
    const start = stem.slice(0, word.index + word[0].length);
    const rest = looseKey(stem.slice(start.length));
    const found = [
      ...(await withCode(db, start)),
      ...(await withName(db, start)),
      ...(await withLooseCode(db, start)),
    ];
    openings.unshift(...distinct(found).map((product) => ({ product, rest })));
  }
  return openings;
}

/** `_2` and `(2)` are always a photo number; `-2` and ` 2` may also be the end of a code or a name. */
function splitNumber(stem: string): { base: string; number: number; isMarked: boolean } | null {
  const suffix = /(?:\((\d{1,3})\)|_(\d{1,3})|[ -](\d{1,3}))$/.exec(stem);
  if (!suffix) return null;
  const number = Number(suffix[1] ?? suffix[2] ?? suffix[3]);
  const base = stem.slice(0, suffix.index).replace(/[ _-]+$/, "");
  return number <= MAX_PHOTO_NUMBER ? { base, number, isMarked: suffix[3] === undefined } : null;
}

function withCode(db: Reader, text: string): Promise<NamedProduct[]> {
  return listNames(productsWithCodes(db, [text]));
}

/**
 * Matches a code with different punctuation (a file name cannot hold a slash), or a code followed by the product's
 * name.
 */
async function withLooseCode(db: Reader, text: string): Promise<NamedProduct[]> {
  const words = foldedWords(text);
  // The search index has each code as one word.
  const codes = words
    .map((_, index) => words.slice(0, index + 1).join(""))
    .filter((code, index) => /\d/.test(code) || index === words.length - 1);
  const indexed = db.selectFrom("searchWords").select("productId").where("word", "in", anyOf(codes));
  const candidates = await listNames(allProducts(db).where("id", "in", indexed));
  const key = looseKey(text);
  return candidates.filter(({ code, name }) => looseKey(code) === key || looseKey(`${code} ${name}`) === key);
}

/** Slugs only narrow the search. Names are then compared, because a slug's `-2` suffix is not part of the name. */
async function withName(db: Reader, text: string): Promise<NamedProduct[]> {
  const slug = slugify(text);
  if (slug === "") return [];
  const prefix = slug.slice(0, SLUG_PREFIX_LENGTH);
  const candidates = await listNames(
    allProducts(db)
      .where("slug", ">=", prefix)
      // The colon sorts just after the digits.
      .where("slug", "<", slug === prefix ? `${prefix}-:` : `${prefix}~`),
  );
  const key = looseKey(text);
  return candidates.filter(({ name }) => looseKey(name) === key);
}

/** Runs of letters and of digits: `snd101` equals `SND-101`, and `SND-10-1` does not. */
function looseKey(text: string): string {
  return (foldText(text.replace(/['’]/g, "")).match(/\p{L}+|\p{N}+/gu) ?? []).join(" ");
}

function distinct(products: NamedProduct[]): NamedProduct[] {
  return [...new Map(products.map((product) => [product.id, product])).values()];
}
