import type { Reader } from "@database/connection";
import { dimensionsText } from "~/features/catalogue/products/dimensions";
import type { ProductDraft } from "~/features/catalogue/products/product";
import { readStoredProducts } from "~/features/catalogue/products/stored.server";
import { asVariant } from "~/features/catalogue/products/variant";
import { englishSetting } from "~/features/settings/settings.server";
import { currentLanguage, DEFAULT_LANGUAGE } from "~/lib/language";
import { excerpt } from "~/lib/turkish-text";
import { inLanguage } from "~/locales/texts.server";
import { readTranslations, nameKey } from "~/platform/translations.server";
import type { Facts, Offer, QuoteLine } from "./quote";

const LOOKS_TURKISH =
  /[çğıöşüÇĞİÖŞÜ]|\b(ve|ile|hafta|oda|lobi|teras|restoran|havuz|nakliye|montaj|teslim)\b/i;
const WORDED_TERMS = ["leadTime", "paymentTerms", "remarks"] as const;

/** Lines are stored in Turkish, which the seller and the workshop read. */
export async function readFacts(db: Reader, offer: Offer): Promise<Facts> {
  const isEnglish = offer.language === "en" || (await englishSetting.read(db)).value.isOn;
  if (!isEnglish && !offer.exportTerms) return {};
  const stored = await readStoredProducts(
    db,
    offer.lines.flatMap(({ productId }) => productId ?? []),
  );
  const drafts = new Map<number | null, ProductDraft>(stored.map(({ id, draft }) => [id, draft]));
  const translations = await inLanguage("en", () => readTranslations(db));
  const facts: Required<Facts> = { english: {}, loads: {} };
  const note = (key: string, english: string): void => {
    if (english && english !== key) facts.english[key] = english;
  };
  for (const term of WORDED_TERMS) note(offer[term], translations.name(offer[term]));
  for (const line of offer.lines) {
    const product = drafts.get(line.productId);
    if (!product) note(nameKeyOf(line), translations.find(nameKey(line.name), line.name) ?? "");
    note(line.variant, translations.label(line.variant));
    note(line.finish, translations.label(line.finish));
    if (!product) continue;
    note(nameKeyOf(line), product.nameEn);
    const sold = asVariant(
      product,
      product.variants.find(({ id }) => id === line.variantId),
    );
    const { weightKg, widthCm, depthCm, heightCm } = sold;
    if (line.dimensions === inLanguage("tr", () => dimensionsText(sold)))
      note(
        line.dimensions,
        inLanguage("en", () => dimensionsText(sold)),
      );
    if (offer.exportTerms)
      facts.loads[line.code] = [
        weightKg,
        widthCm && depthCm && heightCm ? (widthCm * depthCm * heightCm) / 1e6 : null,
      ];
  }
  return facts;
}

/** The revision in the request's language. */
export function worded<Worded extends Offer & { facts: Facts }>(revision: Worded): Worded {
  if (currentLanguage() === DEFAULT_LANGUAGE) return revision;
  const english = new Map(Object.entries(revision.facts.english ?? {}));
  const word = (text: string): string => english.get(text) ?? text;
  const lines = revision.lines.map((line): QuoteLine => {
    const name = english.get(nameKeyOf(line));
    const wording = {
      name: name ?? line.name,
      variant: word(line.variant),
      finish: word(line.finish),
      dimensions: word(line.dimensions),
    };
    return {
      ...line,
      ...wording,
      ...(!name && (line.code !== "" || revision.language === "tr") && { lang: "tr" }),
    };
  });
  return {
    ...revision,
    lines,
    ...Object.fromEntries(WORDED_TERMS.map((term) => [term, word(revision[term])])),
  };
}

/** What an English quote would print as the seller typed it, and may be Turkish. */
export async function untranslatedTexts(db: Reader, offer: Offer): Promise<string[]> {
  const english = await readFacts(db, offer).then((facts) =>
    inLanguage("en", () => worded({ ...offer, facts })),
  );
  const typed = [
    ...english.lines.flatMap(({ name, note, description }) => [name, note, description]),
    ...offer.areas.map(({ name }) => name),
    ...WORDED_TERMS.map((term) => english[term]),
  ];
  const unnamed = english.lines.flatMap(({ lang, name }) => (lang ? name : []));
  return [...new Set([...unnamed, ...typed.filter((text) => LOOKS_TURKISH.test(text))])].map((text) =>
    excerpt(text, 60),
  );
}

function nameKeyOf({ code, name }: QuoteLine): string {
  return `${code}\n${name}`;
}
