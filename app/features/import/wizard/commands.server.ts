import { stat, writeFile } from "node:fs/promises";
import { pastLimit, SHEET_LIMITS } from "~/features/import/spreadsheet/limits";
import { cleanLine } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Actor } from "~/platform/changes.server";
import { explainFailure } from "~/platform/failures.server";
import { withStagingPath } from "~/platform/files/store.server";
import { Refusal } from "~/platform/refusal";
import { runTask } from "~/platform/tasks/run.server";
import { settle, wasPreviewed } from "./choices.server";
import { findResult } from "./queries.server";
import { correctionsOf, needsPriceKind, productsToWrite, type Choices, type Confirmed } from "./review";
import { findRun, startRun, type Run } from "./runs.server";
import {
  findReport,
  keepUpload,
  listUploads,
  readUploadedSheet,
  removeUpload,
  saveUpload,
  type Upload,
} from "./store.server";
import { importTask, type ImportTaskInput } from "./tasks.server";

const UPLOADS_KEPT = 10;
const MAX_NAME_LENGTH = 120;

/** Takes over a staged file and starts its preview. */
export async function uploadSheet(
  app: App,
  file: { name: string; path: string },
  withCosts = false,
): Promise<{ id: string; run: Run }> {
  if ((await stat(file.path)).size > SHEET_LIMITS.bytes) throw pastLimit("bytes");
  for (const { id } of (await listUploads(app)).slice(UPLOADS_KEPT - 1))
    if (!findRun(app, id)) await removeUpload(app, id);

  const upload = await keepUpload(app, file.path, cleanLine(file.name).slice(0, MAX_NAME_LENGTH), withCosts);
  try {
    return { id: upload.id, run: start(app, upload, { choices: {} }) };
  } catch (error) {
    await removeUpload(app, upload.id);
    throw error;
  }
}

/** The same file as a new upload, for a workbook's next sheet. */
export function uploadAgain(
  app: App,
  { id, fileName, withCosts }: Upload,
): Promise<{ id: string; run: Run }> {
  return withStagingPath(app, async (path) => {
    await writeFile(path, await readUploadedSheet(app, id));
    return uploadSheet(app, { name: fileName, path }, withCosts);
  });
}

export async function previewImport(app: App, upload: Upload, choices: Choices): Promise<Run> {
  return start(app, upload, { choices: settle(await findReport(app, upload.id, "preview"), choices) });
}

/** Only what was previewed is applied: with other choices, it previews those instead. */
export async function applyImport(
  app: App,
  actor: Actor,
  upload: Upload,
  choices: Choices,
  confirmed: Confirmed,
): Promise<Run> {
  const review = await findReport(app, upload.id, "preview");
  const settled = settle(review, choices);
  if (!review || needsPriceKind(review) || !wasPreviewed(review, settled))
    return start(app, upload, { choices: settled }, t("admin:imports.trouble.choicesChanged"));
  if (review.hasOpenCodes) throw new Refusal(t("admin:imports.trouble.openCodes"));
  if (productsToWrite(review) === 0) throw new Refusal(t("admin:imports.nothing.title"));
  if (review.counts.refused > 0 && !confirmed.skipInvalid)
    throw new Refusal(t("admin:imports.trouble.invalidRows"));
  if (review.counts.large > 0 && confirmed.largeChanges !== review.largeChangesKey)
    throw new Refusal(t("admin:imports.trouble.largeChanges"));
  return start(app, upload, {
    // Pass the columns explicitly, in case another upload has changed the remembered mapping for this header.
    choices: {
      ...review.choices,
      columns: review.titles.map(({ column }) => column),
      specifications: correctionsOf(review),
      variants: review.shape?.variants,
      priceAxis: review.shape?.priceAxis,
    },
    apply: { ...confirmed, actor, fileName: upload.fileName },
  });
}

export async function discardImport(app: App, { id }: Upload): Promise<void> {
  if (findRun(app, id)) throw new Refusal(t("admin:imports.trouble.running"));
  await removeUpload(app, id);
}

function start(
  app: App,
  upload: Upload,
  input: Omit<ImportTaskInput, "id" | "withCosts">,
  remark?: string,
): Run {
  const { id, withCosts } = upload;
  const note = (trouble: string | null): Promise<void> => saveUpload(app, { ...upload, trouble });
  return startRun(app, id, input.apply ? "apply" : "preview", async (turn, onProgress) => {
    if (await findResult(app, id)) return;
    await note(t("admin:imports.trouble.interrupted"));
    await turn;
    try {
      await runTask(app, importTask, { id, withCosts, ...input }, onProgress);
      await note(remark ?? null);
    } catch (error) {
      await note(explainFailure(error, t("admin:imports.trouble.failed")).message);
    }
  });
}
