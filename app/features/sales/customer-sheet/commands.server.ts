import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile, rename, stat } from "node:fs/promises";
import path from "node:path";
import { pastLimit } from "~/features/import/spreadsheet/limits";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Actor } from "~/platform/changes.server";
import { discardStaged, stagingFolder, withStagingPath } from "~/platform/files/store.server";
import type { Body } from "~/platform/forms/body.server";
import { Refusal } from "~/platform/refusal";
import { runTask } from "~/platform/tasks/run.server";
import { hashOf } from "~/platform/tokens.server";
import { MAX_SHEET_MEGABYTES } from "./columns";
import type { SheetReport } from "./report.server";
import { exportTask, importTask, previewTask } from "./tasks.server";

export const MAX_SHEET_BYTES = MAX_SHEET_MEGABYTES * 2 ** 20;

export interface Preview {
  /** Names the upload, which waits for its confirmation. The sweeper deletes it after a day. */
  upload: string;
  report: SheetReport;
}

/** The log records who took the list. */
export async function exportCustomers(app: App, actor: Actor): Promise<Buffer<ArrayBuffer>> {
  const bytes = await withStagingPath(app, async (file) => {
    await runTask(app, exportTask, file);
    return readFile(file);
  });
  await app.changes.commit(actor, () => Promise.resolve({ action: "customers.exported", label: "" }));
  return bytes;
}

function waitingFile(app: App, actor: Actor, upload: string): string {
  return path.join(stagingFolder(app), `customers-${hashOf(JSON.stringify([actor, upload]))}`);
}

export async function previewCustomers(
  app: App,
  actor: Actor,
  { files: [file], writeError }: Body,
): Promise<Preview> {
  if (writeError) throw writeError;
  if (!file) throw new Refusal(t("admin:customers.sheet.noFile"));
  if ((await stat(file.path)).size > MAX_SHEET_BYTES) throw pastLimit("bytes", MAX_SHEET_BYTES);
  const report = await runTask(app, previewTask, file.path);
  const upload = randomUUID();
  await rename(file.path, waitingFile(app, actor, upload));
  return { upload, report };
}

/** `isDone` is false if the customers have changed since the preview, and the report is then the new preview. */
export async function importCustomers(
  app: App,
  actor: Actor,
  upload: string,
  fingerprint: string,
): Promise<{ isDone: boolean; report: SheetReport }> {
  const file = waitingFile(app, actor, upload);
  const report = existsSync(file) && (await runTask(app, importTask, { file, actor, fingerprint }));
  if (!report) throw new Refusal(t("admin:customers.sheet.gone"));
  const isDone = report.fingerprint === fingerprint;
  if (isDone) await discardStaged(file);
  return { isDone, report };
}
