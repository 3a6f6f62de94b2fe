import type { Reader } from "@database/connection";
import { findCodeHolders } from "~/features/catalogue/products/codes.server";
import { matchFileName, openingsOf } from "~/features/import/photos/matching.server";
import { variantNamedBy } from "~/features/import/photos/variant-photos.server";
import { withoutExtension } from "~/lib/document";
import { foldCase, foldedWords } from "~/lib/turkish-text";

interface Span {
  start: number;
  end: number;
  text: string;
}

/** After `SND-101`, `-30` or `-XL` more likely makes another code than describes the file. `-3D` describes it. */
const CONTINUES_CODE = /^[-.](?![23]d\b)(\d|\p{L}{1,2}(?!\p{L}))/iu;

/**
 * The ids of the products that a file name may mean. A photo's rules come first; beyond those, a document's name may
 * say what it is, as in "SND-101 teknik çizim.pdf".
 */
export async function matchDocumentName(db: Reader, fileName: string): Promise<number[]> {
  const stem = withoutExtension(fileName);
  const variant = await variantNamedBy(db, stem);
  if (variant) return [variant.productId];
  const { products } = await matchFileName(db, stem);
  if (products.length > 0) return products.map(({ id }) => id);
  const mentioned = await withCodeIn(db, stem);
  return mentioned ?? withOpening(db, stem);
}

/** Null when the name holds no code as it is written. */
async function withCodeIn(db: Reader, stem: string): Promise<number[] | null> {
  const words = [...stem.matchAll(/[\p{L}\p{N}]+/gu)];
  const spans = words.flatMap(({ index: start }, nth) =>
    words.slice(nth).flatMap((last): Span[] => {
      const end = last.index + last[0].length;
      const text = stem.slice(start, end);
      // Inside a sentence, a plain word or number is a code only by chance.
      const isDistinct = start === 0 ? text.length > 2 : /\d/.test(text) && /\p{L}/u.test(text);
      return isDistinct ? [text, text.replaceAll("_", "/")].map((each) => ({ start, end, text: each })) : [];
    }),
  );
  const holders = await findCodeHolders(
    db,
    spans.map(({ text }) => text),
  );
  const productOf = new Map(holders.map(({ codeKey, productId }) => [codeKey, productId]));
  const codes = spans.filter(({ text }) => productOf.has(foldCase(text)));
  if (codes.length === 0) return null;
  const whole = codes.filter(
    ({ start, end }) =>
      !codes.some(
        (other) => other.start <= start && other.end >= end && other.end - other.start > end - start,
      ) && !CONTINUES_CODE.test(stem.slice(end)),
  );
  return [...new Set(whole.flatMap(({ text }) => productOf.get(foldCase(text)) ?? []))];
}

/** A code in other punctuation, or a name, followed by a description. A name of one word, like "Masa", is too common. */
async function withOpening(db: Reader, stem: string): Promise<number[]> {
  const openings = await openingsOf(db, stem);
  const longest = openings.filter(({ rest }) => rest === openings[0]?.rest);
  return longest
    .filter(({ rest }) => /^(\p{L}{3}|[23] d\b)/u.test(rest))
    .filter(
      ({ product }) =>
        foldedWords(product.name).length > 1 || foldedWords(product.name)[0] !== foldedWords(stem)[0],
    )
    .map(({ product }) => product.id);
}
