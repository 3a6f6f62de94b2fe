import { defineTask } from "~/platform/tasks/task.server";
import type { PrintOrder, PrintProgress } from "./order";

export const printTask = defineTask(
  "print.pdf",
  async (
    app,
    { order, file }: { order: PrintOrder; file: string },
    report: (progress: PrintProgress) => void,
  ) => {
    // The server imports this file too, and has no use for pdfkit or the fonts.
    const { printTo } = await import("./render.server");
    await printTo(app, order, file, report);
  },
);
