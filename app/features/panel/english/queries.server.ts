import type { Reader } from "@database/connection";
import { countOf } from "@database/expressions";
import { allProducts, listIds } from "~/features/catalogue/products/queries.server";
import { untranslatedProducts } from "~/features/catalogue/products/translated.server";
import { offsetOf, pagingFor, type Paging } from "~/lib/paging";
import { GROUPS, isWaiting, type Group, type Phrase, type Progress } from "./phrase";
import { productIdsOf, readProductPhrases } from "./products.server";
import { readPhrases } from "./sources.server";

const PRODUCTS_ON_PAGE = 10;
/** A page must fit in one request, so a group with more characters than this has fewer on each. */
const LONG_TEXTS = 100_000;
const LONG_PHRASES_ON_PAGE = 6;
const PHRASES_ON_PAGE = 40;

export interface PhrasePage {
  phrases: Phrase[];
  paging: Paging;
}

/** Products count as one each. A group with nothing in it is left out. */
export async function listProgress(db: Reader): Promise<Progress[]> {
  const all: Progress[] = [];
  for (const group of GROUPS) all.push(await progressOf(db, group));
  return all.filter(({ total }) => total > 0);
}

export async function progressOf(db: Reader, group: Group): Promise<Progress> {
  if (group === "products")
    return { group, total: await countOf(allProducts(db)), waiting: await countOf(untranslatedProducts(db)) };
  const phrases = await readPhrases(db, group);
  return { group, total: phrases.length, waiting: phrases.filter(isWaiting).length };
}

export async function readPhrasePage(
  db: Reader,
  group: Group,
  showsAll: boolean,
  page: number,
): Promise<PhrasePage> {
  const slice = <Item>(items: Item[], size: number): [Item[], Paging] => {
    const paging = pagingFor(page, items.length, size);
    return [items.slice(offsetOf(paging, size), offsetOf(paging, size) + size), paging];
  };
  if (group === "products") {
    const [ids, paging] = slice(
      await listIds(showsAll ? allProducts(db) : untranslatedProducts(db)),
      PRODUCTS_ON_PAGE,
    );
    return { phrases: await readProductPhrases(db, ids), paging };
  }
  const listed = (await readPhrases(db, group)).filter((phrase) => showsAll || isWaiting(phrase));
  const isLong = listed.reduce((sum, { source }) => sum + source.length, 0) > LONG_TEXTS;
  const [phrases, paging] = slice(listed, isLong ? LONG_PHRASES_ON_PAGE : PHRASES_ON_PAGE);
  return { phrases, paging };
}

/** Those that an editor was opened with, as they are now. */
export async function findPhrases(db: Reader, group: Group, keys: string[]): Promise<Phrase[]> {
  const phrases =
    group === "products"
      ? await readProductPhrases(db, productIdsOf(keys).slice(0, PRODUCTS_ON_PAGE))
      : await readPhrases(db, group);
  const wanted = new Set(keys);
  return phrases.filter(({ key }) => wanted.has(key));
}
