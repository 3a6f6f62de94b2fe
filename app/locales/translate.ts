import type { admin } from "./tr/admin";
import type { common } from "./tr/common";
import type { mail } from "./tr/mail";
import type { paper } from "./tr/paper";
import type { sheet } from "./tr/sheet";
import type { site } from "./tr/site";

type KeysOf<Texts> = {
  [Key in keyof Texts & string]: Texts[Key] extends string ? Key : `${Key}.${KeysOf<Texts[Key]>}`;
}[keyof Texts & string];

export type TextKey =
  | KeysOf<typeof common>
  | `site:${KeysOf<typeof site>}`
  | `admin:${KeysOf<typeof admin>}`
  | `mail:${KeysOf<typeof mail>}`
  | `paper:${KeysOf<typeof paper>}`
  | `sheet:${KeysOf<typeof sheet>}`;
export type TextValues = Record<string, string | number>;
type Translator = (key: TextKey) => string;

export const LANGUAGE = "tr";

let translator: Translator = (key) => {
  throw new Error(`"${key}" was asked for before the texts were loaded`);
};
const labels = new Map<TextKey, string>();

export function installTranslator(next: Translator): void {
  translator = next;
  labels.clear();
}

/**
 * The one way to get a text, in components, actions and commands alike. There is one language and its
 * texts never change, so a label is translated once however many cards show it. Values are not escaped.
 */
export function t(key: TextKey, values?: TextValues): string {
  let label = labels.get(key);
  if (label === undefined) labels.set(key, (label = translator(key)));
  return values
    ? label.replace(/\{\{(\w+)\}\}/g, (slot, name: string) => String(values[name] ?? slot))
    : label;
}
