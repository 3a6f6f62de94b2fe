import { defineTask } from "~/platform/tasks/task.server";
import type { DataSheet } from "./queries.server";

export const dataSheetTask = defineTask("data-sheet.dataSheet", async (app, content: DataSheet) => {
  // The server imports this file too, and has no use for pdfkit or the fonts.
  const { renderDataSheet } = await import("./render.server");
  return (await renderDataSheet(app, content)).toString("base64");
});
