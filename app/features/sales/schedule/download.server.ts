import { keptFiles } from "~/features/content/pdf/kept.server";
import { MINUTE } from "~/lib/dates";
import { download, XLSX_TYPE } from "~/lib/download";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { defineRateLimit } from "~/platform/rate-limit.server";
import { Refusal } from "~/platform/refusal";
import { runTask } from "~/platform/tasks/run.server";
import { runForVisitor } from "~/platform/tasks/visitor-queue.server";
import type { Schedule } from "./schedule";
import { scheduleTask } from "./tasks.server";

// Every change to a basket, and every set of picks, is another workbook to draw.
const downloads = defineRateLimit(30, 10 * MINUTE);

const workbookOf = keptFiles((app, schedule: Schedule) =>
  runForVisitor(app, scheduleTask, schedule, t("paper:schedule.busy")),
);

export async function visitorDownload(app: App, network: string, schedule: Schedule): Promise<Response> {
  if ((await downloads(app, network)) > 0) throw new Refusal(t("paper:schedule.tooMany"));
  return download(schedule.fileName, XLSX_TYPE, await workbookOf(app, schedule));
}

/** It does not wait in the visitors' queue, which they can fill. */
export async function panelDownload(app: App, schedule: Schedule): Promise<Response> {
  const bytes = Buffer.from(await runTask(app, scheduleTask, schedule), "base64");
  return download(schedule.fileName, XLSX_TYPE, bytes);
}
