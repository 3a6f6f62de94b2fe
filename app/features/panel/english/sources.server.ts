import type { Reader } from "@database/connection";
import { listDocumentTitles } from "~/features/catalogue/documents/queries.server";
import { listFinishes } from "~/features/catalogue/finishes/queries.server";
import { listAxisNames, listOptionValues } from "~/features/catalogue/products/translated.server";
import { listSpecificationWords } from "~/features/catalogue/specifications/queries.server";
import { blogSetting } from "~/features/content/blog/about.server";
import { homeContent } from "~/features/content/homepage/content.server";
import { aboutSetting, storySetting } from "~/features/content/pages/about/settings.server";
import { privacySetting } from "~/features/content/pages/privacy/settings.server";
import { chatSetting } from "~/features/content/social/chat/settings.server";
import { quoteTermsSetting } from "~/features/sales/quotes/settings.server";
import { brandSetting, catalogueSetting, contactSetting } from "~/features/settings/settings.server";
import { TRANSLATED } from "~/features/settings/translated";
import { valueList } from "~/lib/forms";
import { excerpt } from "~/lib/turkish-text";
import type { english } from "~/locales/tr/admin/panel/english";
import { t } from "~/locales/translate";
import type { Setting } from "~/platform/settings.server";
import {
  hasWords,
  nameKey,
  readStoredTranslations,
  textKey,
  Translations,
  type Translatable,
} from "~/platform/translations.server";
import type { Group, Phrase } from "./phrase";

// Everything that the owner has written and the English site shows, except products.
interface Source {
  key: string;
  owner: string;
  field: string;
  source: string;
}
type SourceReader = (db: Reader) => Promise<Source[]>;
type FieldName = keyof typeof english.fields;
type Part = keyof typeof english.parts;

const LONG_FIELDS = [
  "description",
  "conditions",
  "content",
  "story",
  "answer",
  "about",
  "intro",
  "text",
  "ownText",
  "address",
  "workingHours",
  "transit",
  "paymentTerms",
  "remarks",
];

const SOURCES: Record<Exclude<Group, "products">, SourceReader[]> = {
  categories: [table("categories", "name"), table("collections", "name")],
  options: [
    names("finishGroups", async (db) => (await listFinishes(db)).map(({ group }) => group)),
    names("finishes", async (db) => (await listFinishes(db)).map(({ name }) => name)),
    names("axes", listAxisNames),
    names("values", listOptionValues),
  ],
  specifications: [
    table("specifications", "name"),
    names("choices", listSpecificationWords),
    names("documents", listDocumentTitles),
  ],
  home: [
    setting("brand", brandSetting),
    setting("homepage", homeContent),
    table("heroSlides", "title"),
    table("videoBanners", "title"),
    table("instagramPosts", "caption"),
  ],
  projects: [table("projects", "title")],
  campaigns: [table("campaigns", "title")],
  pages: [
    setting("about", aboutSetting),
    setting("story", storySetting),
    table("aboutItems", "title"),
    table("ownPages", "title"),
    table("faqCategories", "name"),
    table("faqEntries", "question"),
    setting("contact", contactSetting),
    setting("chat", chatSetting),
    setting("privacy", privacySetting),
    setting("notes", catalogueSetting),
    setting("terms", quoteTermsSetting),
  ],
  blog: [setting("blog", blogSetting), table("posts", "title")],
};

/** A name that several records share is listed once. */
export async function readPhrases(db: Reader, group: keyof typeof SOURCES): Promise<Phrase[]> {
  const stored = await readStoredTranslations(db, "all");
  const translations = new Translations(stored);
  const phrases = new Map<string, Phrase>();
  for (const read of SOURCES[group]) {
    for (const { key, owner, field, source } of await read(db)) {
      if (phrases.has(key) || !hasWords(source)) continue;
      const text = translations.find(key, source) ?? "";
      phrases.set(key, {
        key,
        owner,
        label: t(`admin:english.fields.${field as FieldName}`),
        source,
        text,
        isStale: text !== "" && stored.get(key)?.source !== source,
        isLong: LONG_FIELDS.includes(field) || source.length > 90 || `${source}${text}`.includes("\n"),
      });
    }
  }
  return [...phrases.values()];
}

function table(name: keyof typeof TRANSLATED, titleField: string): SourceReader {
  return async (db) => {
    const rows: Record<string, unknown>[] = await db.selectFrom(name).selectAll().orderBy("id").execute();
    const ownerOf = (row: Record<string, unknown>): string =>
      [t(`admin:english.parts.${name}`), excerpt(String(row[titleField]), 60)].filter(Boolean).join(": ");
    return rows.flatMap((row) => sourcesOf(row, TRANSLATED[name], ownerOf(row)));
  };
}

/** A built-in text has its own English. */
function setting<Value extends object>(
  part: Part,
  { read, defaults, wording }: Setting<Value>,
): SourceReader {
  return async (db) => {
    const builtIn = defaults();
    const own = Object.entries((await read(db)).value).filter(
      ([field, value]) => value !== builtIn[field as keyof Value],
    );
    return sourcesOf(Object.fromEntries(own), wording, t(`admin:english.parts.${part}`));
  };
}

function names(part: Part, list: (db: Reader) => Promise<string[]>): SourceReader {
  return async (db) => {
    const owner = t(`admin:english.parts.${part}`);
    return (await list(db)).map((source) => ({ key: nameKey(source), owner, field: "name", source }));
  };
}

function sourcesOf(
  record: Record<string, unknown>,
  { place, names = [], texts = [] }: Translatable,
  owner: string,
): Source[] {
  const id = record.id as number | undefined;
  return [...names, ...texts].flatMap((field) =>
    valueList(record[field]).map((source) => ({
      key: names.includes(field) ? nameKey(source) : textKey(place, id, field),
      owner,
      field,
      source,
    })),
  );
}
