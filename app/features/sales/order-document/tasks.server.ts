import { defineTask } from "~/platform/tasks/task.server";
import type { ProductionSheet } from "./production.server";

export const productionTask = defineTask("order-document.production", async (app, paper: ProductionSheet) => {
  // The server imports this file too, and has no use for pdfkit or the fonts.
  const { renderProductionSheet } = await import("./production-pdf.server");
  return (await renderProductionSheet(app, paper)).toString("base64");
});
