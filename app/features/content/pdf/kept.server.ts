import { MINUTE } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import { hashOf } from "~/platform/tokens.server";

export const PDF_TYPE = "application/pdf";

const MAX_KEPT = 16;
const KEPT_MS = 10 * MINUTE;

type Bytes = Promise<Buffer<ArrayBuffer>>;

/**
 * Keeps the last files under a hash of all that they show, so a copy is never stale, and cannot be reached once its
 * record is gone. `render` answers in base64, as a task does.
 */
export function keptFiles<Content>(
  render: (app: App, content: Content) => Promise<string>,
): (app: App, content: Content) => Bytes {
  const keptOf = new WeakMap<App, Map<string, Bytes>>();
  return (app, content) => {
    const kept = keptOf.get(app) ?? new Map<string, Bytes>();
    keptOf.set(app, kept);
    const key = hashOf(JSON.stringify(content));
    const known = kept.get(key);
    if (known) return known;

    const file = render(app, content).then((text) => Buffer.from(text, "base64"));
    kept.set(key, file);
    file.catch(() => kept.delete(key));
    forgetLater(kept, key);
    for (const oldest of [...kept.keys()].slice(0, -MAX_KEPT)) kept.delete(oldest);
    return file;
  };
}

function forgetLater(kept: Map<string, Bytes>, key: string): void {
  setTimeout(() => kept.delete(key), KEPT_MS).unref();
}
