import { sql, type RawBuilder } from "kysely";
import { TRANSLATED } from "~/features/settings/translated";
import { currentLanguage, DEFAULT_LANGUAGE } from "~/lib/language";

type Field = (typeof TRANSLATED.posts.texts)[number];

function english(field: Field): RawBuilder<string> {
  return sql<string>`(
    select text from translations
    where key = 'posts/' || posts.id || ${`.${field}`} and (not translations.isSample or source = ${sql.ref(field)})
  )`;
}

/** Unlike any other text, a post does not fall back on Turkish. */
export const IS_TRANSLATED = sql<boolean>`${english("title")} is not null and ${english("content")} is not null`;

/** A column of `posts` in the request's language. */
export function shown(field: Field): RawBuilder<string> {
  return currentLanguage() === DEFAULT_LANGUAGE ? sql.ref<string>(field) : english(field);
}
