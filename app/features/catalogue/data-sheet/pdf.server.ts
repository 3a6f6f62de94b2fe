import { keptFiles } from "~/features/content/pdf/kept.server";
import { t } from "~/locales/translate";
import { runForVisitor } from "~/platform/tasks/visitor-queue.server";
import type { DataSheet } from "./queries.server";
import { dataSheetTask } from "./tasks.server";

export const dataSheetPdf = keptFiles((app, content: DataSheet) =>
  runForVisitor(app, dataSheetTask, content, t("paper:dataSheet.busy")),
);
