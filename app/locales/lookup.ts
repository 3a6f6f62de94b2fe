import type { TextKey, TextValues } from "./translate";

type Texts = { readonly [key: string]: string | Texts };

/**
 * The browser's translator. The texts use only nested keys and `{{name}}`, for which i18next would be a tenth of a
 * visitor's JavaScript. A test holds it to i18next's results.
 */
export function lookUp(namespaces: Texts, key: TextKey, values: TextValues = {}): string {
  const path = (key.includes(":") ? key : `common:${key}`).split(/[:.]/);
  const text = path.reduce<string | Texts | undefined>(
    (texts, name) => (typeof texts === "object" ? texts[name] : undefined),
    namespaces,
  );
  if (typeof text !== "string") return key;
  return text.replace(/\{\{(\w+)\}\}/g, (slot, name: string) => String(values[name] ?? slot));
}
