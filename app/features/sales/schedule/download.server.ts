import { keptFiles } from "~/features/content/pdf/kept.server";
import { download, XLSX_TYPE } from "~/lib/download";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { runForVisitor } from "~/platform/tasks/visitor-queue.server";
import type { Schedule } from "./schedule";
import { scheduleTask } from "./tasks.server";

const workbookOf = keptFiles((app, schedule: Schedule) =>
  runForVisitor(app, scheduleTask, schedule, t("paper:schedule.busy")),
);

export async function scheduleDownload(app: App, schedule: Schedule): Promise<Response> {
  return download(schedule.fileName, XLSX_TYPE, await workbookOf(app, schedule));
}
