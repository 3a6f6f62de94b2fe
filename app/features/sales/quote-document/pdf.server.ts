import { MINUTE } from "~/lib/dates";
import { download } from "~/lib/download";
import type { App } from "~/platform/app.server";
import { runTask } from "~/platform/tasks/run.server";
import { hashOf } from "~/platform/tokens.server";
import type { QuoteDocument } from "./document";
import { pdfTask } from "./tasks.server";

export const PDF_TYPE = "application/pdf";

const MAX_KEPT = 16;
const KEPT_MS = 10 * MINUTE;

type Pdf = Promise<Buffer<ArrayBuffer>>;

const keptOf = new WeakMap<App, Map<string, Pdf>>();

/** Kept under a hash of all that it shows, so a copy is never stale, and cannot be reached once its quote is gone. */
export function pdfOf(app: App, paper: QuoteDocument): Pdf {
  const kept = keptOf.get(app) ?? new Map<string, Pdf>();
  keptOf.set(app, kept);
  const key = hashOf(JSON.stringify(paper));
  const known = kept.get(key);
  if (known) return known;

  const pdf = runTask(app, pdfTask, paper).then((text) => Buffer.from(text, "base64"));
  kept.set(key, pdf);
  pdf.catch(() => kept.delete(key));
  forgetLater(kept, key);
  for (const oldest of [...kept.keys()].slice(0, -MAX_KEPT)) kept.delete(oldest);
  return pdf;
}

export async function pdfDownload(app: App, paper: QuoteDocument): Promise<Response> {
  return download(paper.fileName, PDF_TYPE, await pdfOf(app, paper));
}

function forgetLater(kept: Map<string, Pdf>, key: string): void {
  setTimeout(() => kept.delete(key), KEPT_MS).unref();
}
