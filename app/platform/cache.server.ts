import { currentLanguage, DEFAULT_LANGUAGE, LANGUAGES, type Language } from "~/lib/language";
import { inLanguage } from "~/locales/texts.server";
import type { App } from "./app.server";

type Read<Value> = (app: App) => Promise<Value>;
type Revision = number | string;

interface Kept<Value = unknown> {
  revision: Revision;
  value: Promise<Value>;
}

const stores: Record<Language, WeakMap<App, Map<symbol, Kept>>> = { tr: new WeakMap(), en: new WeakMap() };

/** Caches a read until public content changes, in this process or another. */
export function cachedUntilChange<Value>(read: Read<Value>): Read<Value> {
  return cachedBy((app) => app.changes.publicRevision(), read);
}

/** Like `cachedUntilChange`, but also invalidated by private changes, such as an enquiry, a quote or a sign-in. */
export function cachedUntilAnyChange<Value>(read: Read<Value>): Read<Value> {
  return cachedBy((app) => app.changes.revision(), read);
}

/**
 * Keeps a read, for each language, until `revisionOf` gives something else. Those who ask during a read share it.
 * The read gets the value that it replaces, in case that can be brought up to date.
 */
export function cachedBy<Value>(
  revisionOf: Read<Revision>,
  read: (app: App, earlier?: Promise<Value>) => Promise<Value>,
): Read<Value> {
  const cache = Symbol();
  return async (app) => {
    const kept = keptFor(app, currentLanguage());
    const revision = await revisionOf(app);
    const known = kept.get(cache) as Kept<Value> | undefined;
    if (known?.revision === revision) return known.value;
    const value = read(app, known?.value);
    kept.set(cache, { revision, value });
    value.catch(() => kept.delete(cache));
    return value;
  };
}

/** For a cached read that is the same in every language, so that it is made and kept once. */
export function forAllLanguages<Value>(cached: Read<Value>): Read<Value> {
  return (app) => inLanguage(DEFAULT_LANGUAGE, () => cached(app));
}

/** Starts one app off with all that another has cached. From then on each keeps its own. */
export function shareCaches(from: App, to: App): void {
  for (const language of LANGUAGES) stores[language].set(to, new Map(keptFor(from, language)));
}

function keptFor(app: App, language: Language): Map<symbol, Kept> {
  let kept = stores[language].get(app);
  if (!kept) stores[language].set(app, (kept = new Map<symbol, Kept>()));
  return kept;
}
