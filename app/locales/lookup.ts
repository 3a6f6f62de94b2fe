import type { TextKey } from "./translate";

type Texts = { readonly [key: string]: string | Texts };

/** Finds a text in the browser, where i18next would be a tenth of a visitor's JavaScript. */
export function lookUp(namespaces: Texts, key: TextKey): string {
  const path = (key.includes(":") ? key : `common:${key}`).split(/[:.]/);
  const text = path.reduce<string | Texts | undefined>(
    (texts, name) => (typeof texts === "object" ? texts[name] : undefined),
    namespaces,
  );
  return typeof text === "string" ? text : key;
}
