import type { Reader } from "@database/connection";
import { currentLanguage, DEFAULT_LANGUAGE } from "~/lib/language";
import type { Translated } from "~/lib/translated";
import { cachedUntilChange } from "./cache.server";

type TextField<Fields> = { [Key in keyof Fields]: Fields[Key] extends string ? Key : never }[keyof Fields] &
  string;

/**
 * Which fields of a record are translated. A name is translated once, wherever it appears. A longer text belongs to
 * its place, such as `faq/3`, and keeps its translation when the Turkish is edited.
 */
export interface Wording<Fields> {
  names?: TextField<Fields>[];
  place?: string;
  texts?: TextField<Fields>[];
}

/** A record as the panel lists it for translation. */
export interface Translatable {
  title: string;
  fields: { key: string; label: string; source: string; max: number; isLong: boolean }[];
}

/** The owner's words in the request's language. In Turkish everything comes back as it is. */
export class Translations {
  constructor(private readonly texts: ReadonlyMap<string, string> | null) {}

  name(source: string): string {
    return this.find(nameKey(source), source) ?? source;
  }

  /** For the `lang` of the element that shows a name. */
  langOf(source: string): "tr" | undefined {
    return this.find(nameKey(source), source) === undefined ? "tr" : undefined;
  }

  of<Fields extends object>(record: Fields, wording: Wording<Fields>): Translated<Fields> {
    if (!this.texts) return record;
    const { names = [], place = "", texts = [] } = wording;
    const translated: Record<string, string> = {};
    const untranslated: string[] = [];
    for (const field of [...names, ...texts]) {
      const source = record[field] as string;
      const text = this.find(names.includes(field) ? nameKey(source) : textKey(place, field), source);
      if (text === undefined) untranslated.push(field);
      else translated[field] = text;
    }
    return { ...record, ...translated, ...(untranslated.length > 0 && { untranslated }) };
  }

  private find(key: string, source: string): string | undefined {
    if (!this.texts || source === "") return source;
    return this.texts.get(key) ?? (hasWords(source) ? undefined : source);
  }
}

const AS_WRITTEN = new Translations(null);

export const getTranslations = cachedUntilChange((app) => readTranslations(app.db.read));

export async function readTranslations(db: Reader): Promise<Translations> {
  if (currentLanguage() === DEFAULT_LANGUAGE) return AS_WRITTEN;
  const rows = await db.selectFrom("translations").select(["key", "text"]).execute();
  return new Translations(new Map(rows.map(({ key, text }) => [key, text])));
}

export function nameKey(source: string): string {
  return `name:${source}`;
}

export function textKey(place: string, field: string): string {
  return `${place}.${field}`;
}

/** False for the likes of `80x80 cm`, `Ø90` and `B`, which need no translation. */
export function hasWords(source: string): boolean {
  return /\p{L}{2}/u.test(source.replace(/\b(cm|mm|kg)\b/g, ""));
}
