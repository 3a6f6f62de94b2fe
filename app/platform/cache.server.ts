import type { App } from "./app.server";

/** Wraps a read so that its result is kept until content changes, in this process or another. */
export function cachedUntilChange<Value>(read: (app: App) => Promise<Value>): (app: App) => Promise<Value> {
  const kept = new WeakMap<App, { revision: number; value: Value }>();
  return async (app) => {
    const revision = await app.changes.revision();
    const known = kept.get(app);
    if (known?.revision === revision) return known.value;
    const value = await read(app);
    kept.set(app, { revision, value });
    return value;
  };
}
