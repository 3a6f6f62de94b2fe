import { defineTask } from "~/platform/tasks/task.server";
import type { QuoteDocument } from "./document";

/** Answers in base64, so that no copy of a customer's details is left on disk. */
export const pdfTask = defineTask("quote-document.pdf", async (app, paper: QuoteDocument) => {
  // The server imports this file too, and has no use for pdfkit or the fonts.
  const { renderPdf } = await import("./pdf/render.server");
  return (await renderPdf(app, paper)).toString("base64");
});
