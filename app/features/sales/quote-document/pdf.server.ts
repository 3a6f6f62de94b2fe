import { keptFiles, PDF_TYPE } from "~/features/content/pdf/kept.server";
import { download } from "~/lib/download";
import type { App } from "~/platform/app.server";
import { runTask } from "~/platform/tasks/run.server";
import type { QuoteDocument } from "./document";
import { pdfTask } from "./tasks.server";

export const pdfOf = keptFiles((app, paper: QuoteDocument) => runTask(app, pdfTask, paper));

export async function pdfDownload(app: App, paper: QuoteDocument): Promise<Response> {
  return download(paper.fileName, PDF_TYPE, await pdfOf(app, paper));
}
