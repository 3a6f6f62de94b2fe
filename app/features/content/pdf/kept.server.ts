import { MINUTE } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import { hashOf } from "~/platform/tokens.server";

export const PDF_TYPE = "application/pdf";

const MAX_KEPT = 16;
const KEPT_MS = 10 * MINUTE;

export type Pdf = Promise<Buffer<ArrayBuffer>>;

/**
 * Keeps the last PDFs under a hash of all that they show, so a copy is never stale, and cannot be reached once its
 * record is gone. `render` answers in base64, as a task does.
 */
export function keptPdfs<Content>(
  render: (app: App, content: Content) => Promise<string>,
): (app: App, content: Content) => Pdf {
  const keptOf = new WeakMap<App, Map<string, Pdf>>();
  return (app, content) => {
    const kept = keptOf.get(app) ?? new Map<string, Pdf>();
    keptOf.set(app, kept);
    const key = hashOf(JSON.stringify(content));
    const known = kept.get(key);
    if (known) return known;

    const pdf = render(app, content).then((text) => Buffer.from(text, "base64"));
    kept.set(key, pdf);
    pdf.catch(() => kept.delete(key));
    forgetLater(kept, key);
    for (const oldest of [...kept.keys()].slice(0, -MAX_KEPT)) kept.delete(oldest);
    return pdf;
  };
}

function forgetLater(kept: Map<string, Pdf>, key: string): void {
  setTimeout(() => kept.delete(key), KEPT_MS).unref();
}
