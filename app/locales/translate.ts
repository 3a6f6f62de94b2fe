import { currentLanguage, type Language } from "~/lib/language";
import type { admin } from "./tr/admin";
import type { areas } from "./tr/areas";
import type { attachments } from "./tr/attachments";
import type { common } from "./tr/common";
import type { compare } from "./tr/compare";
import type { lists } from "./tr/lists";
import type { mail } from "./tr/mail";
import type { offer } from "./tr/offer";
import type { paper } from "./tr/paper";
import type { paste } from "./tr/paste";
import type { sheet } from "./tr/sheet";
import type { site } from "./tr/site";

type KeysOf<Texts> = {
  [Key in keyof Texts & string]: Texts[Key] extends string ? Key : `${Key}.${KeysOf<Texts[Key]>}`;
}[keyof Texts & string];

export type TextKey =
  | KeysOf<typeof common>
  | `site:${KeysOf<typeof site>}`
  | `admin:${KeysOf<typeof admin>}`
  | `areas:${KeysOf<typeof areas>}`
  | `attachments:${KeysOf<typeof attachments>}`
  | `compare:${KeysOf<typeof compare>}`
  | `lists:${KeysOf<typeof lists>}`
  | `mail:${KeysOf<typeof mail>}`
  | `offer:${KeysOf<typeof offer>}`
  | `paper:${KeysOf<typeof paper>}`
  | `paste:${KeysOf<typeof paste>}`
  | `sheet:${KeysOf<typeof sheet>}`;
/** Another language's copy of Turkish texts, which must have all of their keys. */
export type TextsLike<Texts> = {
  [Key in keyof Texts]: Texts[Key] extends string ? string : TextsLike<Texts[Key]>;
};
/** For a namespace of which visitors see only a part. The rest falls back on Turkish. */
export type SomeTextsLike<Texts> = {
  [Key in keyof Texts]?: Texts[Key] extends string ? string : SomeTextsLike<Texts[Key]>;
};
export type TextValues = Record<string, string | number>;
type Translator = (key: TextKey, language: Language) => string;

let translator: Translator = (key) => {
  throw new Error(`"${key}" was asked for before the texts were loaded`);
};
const labelsByLanguage: Partial<Record<Language, Map<TextKey, string>>> = {};

export function installTranslator(next: Translator): void {
  translator = next;
}

/**
 * A text in the request's language, in components, actions and commands alike. Texts never change, so each is
 * translated once however many cards show it. Values are not escaped. `{{count:item|items}}` picks a plural.
 */
export function t(key: TextKey, values?: TextValues): string {
  const language = currentLanguage();
  const labels = (labelsByLanguage[language] ??= new Map<TextKey, string>());
  let label = labels.get(key);
  if (label === undefined) labels.set(key, (label = translator(key, language)));
  if (!values) return label;
  return label.replace(
    /\{\{(\w+)(?::(.*?)\|(.*?))?\}\}(?=(\.)?)/g,
    (slot, name: string, one?: string, many?: string, stop?: string) => {
      const value = String(values[name] ?? slot);
      // A name such as "Örnek A.Ş." shares its full stop with the sentence.
      return (value === "1" ? one : many) ?? (stop ? value.replace(/\.$/, "") : value);
    },
  );
}
