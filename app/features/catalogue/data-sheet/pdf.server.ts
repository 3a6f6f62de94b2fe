import pLimit from "p-limit";
import { keptPdfs } from "~/features/content/pdf/kept.server";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";
import { runTask } from "~/platform/tasks/run.server";
import type { DataSheet } from "./queries.server";
import { dataSheetTask } from "./tasks.server";

const MAX_WAITING = 10;

// Anyone can ask for these, so they never take both of the processes that quotes and imports need too.
const oneAtATime = pLimit(1);

export const dataSheetPdf = keptPdfs(async (app, content: DataSheet) => {
  if (oneAtATime.pendingCount >= MAX_WAITING) throw new Refusal(t("paper:dataSheet.busy"));
  return oneAtATime(() => runTask(app, dataSheetTask, content));
});
