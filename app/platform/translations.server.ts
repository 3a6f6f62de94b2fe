import { insertRows } from "@database/bulk";
import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import type { Tables } from "@database/tables";
import { currentLanguage, DEFAULT_LANGUAGE } from "~/lib/language";
import { textStart } from "~/lib/untranslated";
import type { App } from "./app.server";
import { cachedUntilChange } from "./cache.server";
import type { Change } from "./changes.server";

/**
 * Which fields of a record are translated. A name is translated once, wherever it appears. A longer text belongs to
 * its place, a table's row or a setting, and keeps its translation when the Turkish is edited.
 */
export interface Translatable<Field extends string = string> {
  place: string;
  names?: readonly Field[];
  texts?: readonly Field[];
}

export type StoredTranslation = Omit<Tables["translations"], "key">;

/** The `textStart` of each Turkish text that has stood in for a missing translation. `server/untranslated.ts` reads it. */
export const standIns = new Set<string>();

/** The owner's words in the request's language. In Turkish everything comes back as it is. */
export class Translations {
  constructor(private readonly stored: ReadonlyMap<string, StoredTranslation> | null) {}

  readonly name = (source: string): string => this.text(nameKey(source), source);

  /** Names that were joined, as in "Ölçü: 80x80 · Tabla: Mermer". */
  readonly label = (source: string): string => {
    if (!this.stored) return source;
    const partsOf = (part: string): string[] =>
      this.find(nameKey(part), part) ? [part] : part.split(/(?<=^[^:]*): /);
    return source
      .split(" · ")
      .map((part) => partsOf(part).map(this.name).join(": "))
      .join(" · ");
  };

  of<Row extends object>(row: Row, { place, names = [], texts = [] }: Translatable<keyof Row & string>): Row {
    if (!this.stored) return row;
    const id = "id" in row ? Number(row.id) : undefined;
    const worded = [...names, ...texts].map((field): [string, string | string[]] => {
      const source = row[field] as string | string[];
      if (Array.isArray(source)) return [field, source.map(this.name)];
      return [field, this.text(names.includes(field) ? nameKey(source) : textKey(place, id, field), source)];
    });
    return { ...row, ...Object.fromEntries(worded) };
  }

  /** A sample's translation lapses once the owner has replaced its Turkish. */
  find(key: string, source: string): string | undefined {
    const stored = this.stored?.get(key);
    return stored && (!stored.isSample || stored.source === source) ? stored.text : undefined;
  }

  private text(key: string, source: string): string {
    return this.stored && source !== "" ? orTurkish(this.find(key, source), source) : source;
  }
}

/** The translation, or else the Turkish, which pages then mark as such. */
export function orTurkish(english: string | undefined, source: string): string {
  if (english) standIns.delete(textStart(english));
  else if (hasWords(source)) standIns.add(textStart(source));
  return english || source;
}

export function langOf(text: string): "tr" | undefined {
  return currentLanguage() !== DEFAULT_LANGUAGE && standIns.has(textStart(text)) ? "tr" : undefined;
}

const AS_WRITTEN = new Translations(null);

export const getTranslations = cachedUntilChange((app) => readTranslations(app.db.read, "all"));

export async function translatedRows<Row extends object>(
  app: App,
  rows: Promise<Row[]>,
  wording: Translatable<keyof NoInfer<Row> & string>,
): Promise<Row[]> {
  const [read, translations] = await Promise.all([rows, getTranslations(app)]);
  return read.map((row) => translations.of(row, wording));
}

export async function readTranslations(db: Reader, wanted: "names" | "all" = "names"): Promise<Translations> {
  return currentLanguage() === DEFAULT_LANGUAGE
    ? AS_WRITTEN
    : new Translations(await readStoredTranslations(db, wanted));
}

export async function readStoredTranslations(
  db: Reader,
  wanted: "names" | "all",
): Promise<Map<string, StoredTranslation>> {
  const all = db.selectFrom("translations").selectAll();
  const rows = await (
    wanted === "all" ? all : all.where("key", ">", "name:").where("key", "<", "name;")
  ).execute();
  return new Map(rows.map((row) => [row.key, row]));
}

/** A blank text deletes the translation. */
export async function writeTranslations(
  { tx, isSample }: Change,
  rows: { key: string; source: string; text: string }[],
): Promise<void> {
  await tx
    .deleteFrom("translations")
    .where("key", "in", anyOf(rows.map(({ key }) => key)))
    .execute();
  insertRows(
    tx,
    "translations",
    rows.flatMap(({ key, source, text }) => (text ? { key, source, text, isSample } : [])),
  );
}

export function nameKey(source: string): string {
  return `name:${source}`;
}

export function textKey(place: string, id: number | undefined, field: string): string {
  return `${id === undefined ? place : `${place}/${id}`}.${field}`;
}

/** False for the likes of `80x80 cm`, `Ø90` and `B`, which need no translation. */
export function hasWords(source: string): boolean {
  return /\p{L}{2}/u.test(source.replace(/\b(cm|mm|kg)\b/g, ""));
}
