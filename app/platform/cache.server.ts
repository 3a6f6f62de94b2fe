import { currentLanguage, type Language } from "~/lib/language";
import type { App } from "./app.server";

type Read<Value> = (app: App) => Promise<Value>;

/** Caches a read until public content changes, in this process or another. */
export function cachedUntilChange<Value>(read: Read<Value>): Read<Value> {
  return cachedBy((app) => app.changes.publicRevision(), read);
}

/** Like `cachedUntilChange`, but also invalidated by private changes, such as an enquiry, a quote or a sign-in. */
export function cachedUntilAnyChange<Value>(read: Read<Value>): Read<Value> {
  return cachedBy((app) => app.changes.revision(), read);
}

/** Keeps a read, for each language, until `revisionOf` gives something else. Those who ask during a read share it. */
export function cachedBy<Value>(revisionOf: Read<number | string>, read: Read<Value>): Read<Value> {
  const byLanguage: Partial<
    Record<Language, WeakMap<App, { revision: number | string; value: Promise<Value> }>>
  > = {};
  return async (app) => {
    const kept = (byLanguage[currentLanguage()] ??= new WeakMap());
    const revision = await revisionOf(app);
    const known = kept.get(app);
    if (known?.revision === revision) return known.value;
    const value = read(app);
    kept.set(app, { revision, value });
    value.catch(() => kept.delete(app));
    return value;
  };
}
