import { sql } from "kysely";
import type { Reader } from "@database/connection";
import { groupsOf } from "~/lib/collections";
import { currentLanguage, DEFAULT_LANGUAGE } from "~/lib/language";
import { orTurkish, Translations } from "~/platform/translations.server";
import { ENGLISH_FIELDS, PRODUCT_FIELDS } from "./fields";
import type { ProductDraft } from "./product";
import { allProducts, type ProductQuery } from "./queries.server";
import { optionKey } from "./variant";

/** A product, or some of its columns, in the request's language. */
export function translatedProduct<Product extends object>(product: Product): Product {
  if (currentLanguage() === DEFAULT_LANGUAGE) return product;
  const shown = { ...product } as Record<string, string | string[] | undefined>;
  for (const field of ENGLISH_FIELDS) {
    const key = PRODUCT_FIELDS[field].translates;
    const [source, english] = [shown[key], shown[field]];
    if (source === undefined) continue;
    if (Array.isArray(source))
      shown[key] = english?.length ? english : source.map((each) => orTurkish("", each));
    // A Turkish SEO text would hide the English name and description, which stand in for a blank one.
    else shown[key] = key.startsWith("meta") ? (english ?? "") : orTurkish(english as string, source);
  }
  return shown as Product;
}

/** With its axes and its variants' values too. It is for showing, and never to be written back. */
export function translatedDraft(draft: ProductDraft, { name }: Translations): ProductDraft {
  if (currentLanguage() === DEFAULT_LANGUAGE) return draft;
  // Two values of an axis with one translation would become one choice, so those keep their Turkish.
  const clashing = draft.axes.map((_, axis) => {
    const values = [...new Set(draft.variants.map(({ options }) => options[axis] ?? ""))];
    return groupsOf(values, (value) => optionKey(name(value))).flatMap((same) => same.slice(1));
  });
  const valueName = (value: string, axis: number): string =>
    clashing[axis]?.includes(value) ? value : name(value);
  return {
    ...translatedProduct(draft),
    axes: draft.axes.map(name),
    variants: draft.variants.map((variant) => ({ ...variant, options: variant.options.map(valueName) })),
    specifications: draft.specifications.map((each) => ({ ...each, value: name(each.value) })),
  };
}

/** Those with a Turkish text that has no English. SEO texts do without. */
export function untranslatedProducts(db: Reader): ProductQuery {
  return allProducts(db).where(sql<boolean>`(
    nameEn = '' or (descriptionEn = '' and description <> '') or (materialEn = '' and material <> '')
    or (featuresEn = '' and features <> '')
    or (tagsEn = '' and exists (select 1 from productTags where productId = products.id))
    or id in (select productId from staleTranslations)
  )`);
}

export async function listAxisNames(db: Reader): Promise<string[]> {
  const rows = await allProducts(db).select("axes").distinct().execute();
  return [...new Set(rows.flatMap(({ axes }) => axes.split("\n")))];
}

export async function listOptionValues(db: Reader): Promise<string[]> {
  const rows = await db.selectFrom("variants").select("options").distinct().execute();
  return [...new Set(rows.flatMap(({ options }) => options.split("\n")))];
}
