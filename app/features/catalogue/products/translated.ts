import { currentLanguage, DEFAULT_LANGUAGE } from "~/lib/language";
import type { Translated } from "~/lib/translated";
import { keysWith, PRODUCT_FIELDS } from "./fields";

export const ENGLISH_FIELDS = keysWith("translates");

/** A product, or some of its columns, in the request's language. Its English fields are not passed on. */
export function translatedProduct<Product extends object>(product: Product): Translated<Product> {
  if (currentLanguage() === DEFAULT_LANGUAGE) return product;
  const shown = { ...product } as Record<string, string | string[] | undefined>;
  const untranslated: string[] = [];
  for (const english of ENGLISH_FIELDS) {
    const key = PRODUCT_FIELDS[english].translates;
    if (shown[english]?.length) shown[key] = shown[english];
    else if (shown[key]?.length) untranslated.push(key);
    delete shown[english];
  }
  return (untranslated.length > 0 ? { ...shown, untranslated } : shown) as Translated<Product>;
}
