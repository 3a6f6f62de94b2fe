import { hash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Plugin } from "vite";
import { LANGUAGES, prefixOf, type Language } from "../../app/lib/language";
import { english } from "../../app/locales/en";
import { areas } from "../../app/locales/tr/areas";
import { attachments } from "../../app/locales/tr/attachments";
import { common } from "../../app/locales/tr/common";
import { compare } from "../../app/locales/tr/compare";
import { lists } from "../../app/locales/tr/lists";
import { offer } from "../../app/locales/tr/offer";
import { paste } from "../../app/locales/tr/paste";
import { site } from "../../app/locales/tr/site";
import { withScriptsOf } from "../../app/server/site-build";

const TEXTS = { tr: { areas, attachments, common, compare, lists, offer, paste, site }, en: english };
type Namespace = keyof typeof TEXTS.tr;

let siteKeys: string[] | undefined;

/**
 * Bundles a placeholder for each namespace that visitors download, which `writeBrowserTexts` fills in. It holds a hash
 * of both languages, so that a chunk's name changes with either.
 */
export function browserTexts(): Plugin {
  return {
    name: "browser-texts",
    apply: "build",
    enforce: "pre",
    applyToEnvironment: ({ name }) => name === "client",
    load(id) {
      // Only the development server reads it in a browser, and its spreads would keep some of it in the bundle.
      if (id.endsWith("/app/locales/en/index.ts")) return "export const english = {};";
      const name = /\/app\/locales\/tr\/(\w+)(?:\/index)?\.ts$/.exec(id)?.[1] ?? "";
      if (!(name in TEXTS.tr)) return null;
      const texts = JSON.stringify(LANGUAGES.map((language) => textsOf(language, name as Namespace)));
      return `export const ${name} = TEXTS_${name}_${hash("sha256", texts).slice(0, 12)};`;
    },
  };
}

/** Leaves the Turkish chunks in place, and puts an English copy of those that differ into `en`. */
export async function writeBrowserTexts(assets: string): Promise<void> {
  await mkdir(path.join(assets, "en"), { recursive: true });
  for (const file of (await readdir(assets)).filter(
    (name) => name.endsWith(".js") && !name.includes("manifest-"),
  )) {
    const script = await readFile(path.join(assets, file), "utf8");
    for (const language of LANGUAGES) {
      const own = withScriptsOf(language, script).replace(
        /\bTEXTS_([a-z]+)_\w{12}\b/g,
        (_, name: Namespace) => literalOf(textsOf(language, name)),
      );
      if (own !== script) await writeFile(path.join(assets, prefixOf(language), file), own);
    }
  }
}

/** Every page downloads `site`, so it leaves out the texts that only `.server` files name. */
function textsOf(language: Language, name: Namespace): object {
  if (name !== "site") return TEXTS[language][name];
  siteKeys ??= readdirSync("app", { recursive: true, encoding: "utf8" })
    .filter((file) => /(?<!\.server)\.tsx?$/.test(file))
    .flatMap((file) => readFileSync(path.join("app", file), "utf8").match(/(?<=["`])site:\w[\w.]*/g) ?? []);
  return onlyNamed(TEXTS[language][name], "site:", siteKeys);
}

/** A key in a template, such as `site:list.${name}`, counts for all that begin so. */
function onlyNamed(texts: object, prefix: string, keys: string[]): object {
  const kept = Object.entries(texts).flatMap(([name, value]: [string, object | string]) => {
    const key = prefix + name;
    if (keys.some((start) => key.startsWith(start))) return [[name, value] as const];
    const isPartlyNamed = typeof value === "object" && keys.some((each) => each.startsWith(`${key}.`));
    return isPartlyNamed ? [[name, onlyNamed(value, `${key}.`, keys)] as const] : [];
  });
  return Object.fromEntries(kept);
}

function literalOf(texts: object | string): string {
  if (typeof texts === "string") return JSON.stringify(texts);
  const fields = Object.entries(texts).map(
    ([key, text]) => `${/^\w+$/.test(key) ? key : JSON.stringify(key)}:${literalOf(text as string)}`,
  );
  return `{${fields.join()}}`;
}
