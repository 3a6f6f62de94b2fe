import { setImmediate as nextTurn } from "node:timers/promises";
import { anyOf } from "@database/expressions";
import { allProducts } from "~/features/catalogue/products/queries.server";
import { cachedUntilChange } from "~/platform/cache.server";
import type { Audience } from "./reading";
import { plainOf } from "./words";

const PRODUCTS_A_TURN = 500;
const MAX_CODE_WORDS = 8;
const WORD = /[\p{L}\d]+/gu;

export interface Coded {
  code: string;
  productId: number;
  variantId: number | null;
  isPublic: boolean;
}

interface FoundCode {
  /** Several where their codes differ only in punctuation. */
  owners: Coded[];
  /** The text without the code. */
  rest: string;
}

/** Products and variants, by their codes' letters and digits. */
export const getCodes = cachedUntilChange(async ({ db }): Promise<Map<string, Coded[]>> => {
  const codes = new Map<string, Coded[]>();
  const add = (coded: Coded): void => {
    const key = (plainOf(coded.code).match(WORD) ?? []).join("");
    codes.set(key, [...(codes.get(key) ?? []), coded]);
  };
  for (let after: number | undefined = 0; after !== undefined; await nextTurn()) {
    const products: { id: number; code: string; active: number }[] = await allProducts(db.read)
      .select(["id", "code", "active"])
      .where("id", ">", after)
      .orderBy("id")
      .limit(PRODUCTS_A_TURN)
      .execute();
    const active = new Map(products.map((product) => [product.id, product.active === 1]));
    const variants = await db.read
      .selectFrom("variants")
      .select(["id", "productId", "code", "active"])
      .where("productId", "in", anyOf([...active.keys()]))
      .execute();
    for (const { id, code } of products)
      add({ code, productId: id, variantId: null, isPublic: !!active.get(id) });
    for (const { id, productId, code, active: isActive } of variants)
      add({ code, productId, variantId: id, isPublic: !!active.get(productId) && isActive === 1 });
    after = products.at(-1)?.id;
  }
  return codes;
});

/**
 * The longest code in a text, in any punctuation. One that could be a word or a size, such as `KAVIS` or `110`, counts
 * only where it opens the text or a bracket and is written as it is stored, or is all of the text.
 */
export function findCode(text: string, codes: Map<string, Coded[]>, audience: Audience): FoundCode | null {
  const plain = plainOf(text);
  const words = [...plain.matchAll(WORD)];
  const hits: { from: number; to: number; length: number; owners: Coded[] }[] = [];
  words.forEach(({ index: from }, first) => {
    if (/[\p{L}\d][-_]$/u.test(plain.slice(Math.max(0, from - 2), from))) return;
    let key = "";
    for (const { 0: word, index } of words.slice(first, first + MAX_CODE_WORDS)) {
      key += word;
      const to = index + word.length;
      const written = text.slice(from, to);
      const isAlone = words.at(-1)?.index === index && first === 0;
      const isSetOff = first === 0 || plain[from - 1] === "(";
      const isCodeLike = (/\d/.test(key) && (/\D/.test(key) || key.length > 3)) || /\w[-_.]\w/.test(written);
      const owners = (codes.get(key) ?? []).filter(
        ({ code, isPublic }) =>
          (isPublic || audience === "seller") &&
          (isAlone || isCodeLike || (isSetOff && code === written)) &&
          partsNumbersAlike(written, code),
      );
      const exact = owners.filter(({ code }) => plainOf(code) === plainOf(written));
      if (owners.length > 0) hits.push({ from, to, length: key.length, owners: exact[0] ? exact : owners });
    }
  });
  // Our own message has the code in brackets, after a name that may read like another.
  const rank = ({ from, length }: (typeof hits)[number]): number =>
    length + (plain[from - 1] === "(" ? 100 : 0);
  const [best] = hits.toSorted((a, b) => rank(b) - rank(a));
  if (!best) return null;
  let rest = text;
  for (const { from, to, owners } of hits) {
    const isSame = owners.every(
      (owner) =>
        best.owners.includes(owner) || (!owner.variantId && owner.productId === best.owners[0]?.productId),
    );
    const ending = /^'\p{L}+/u.exec(plain.slice(to))?.[0].length ?? 0;
    if (isSame) rest = rest.slice(0, from) + " ".repeat(to + ending - from) + rest.slice(to + ending);
  }
  return { owners: best.owners, rest };
}

/** `SND-10 1` is not SND-101. */
function partsNumbersAlike(written: string, code: string): boolean {
  const keyOf = (text: string): string =>
    plainOf(text)
      .replace(/(?<=\d)[^\p{L}\d]+(?=\d)/gu, "\n")
      .replace(/[^\p{L}\d\n]/gu, "");
  return (
    !keyOf(written).includes("\n") ||
    keyOf(written) === keyOf(code) ||
    (!keyOf(code).includes("\n") && !/\d\s+\d/.test(written))
  );
}
