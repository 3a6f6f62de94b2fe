import {
  commitImport,
  prepareSheet,
  readImport,
  writesAnything,
  type Decision,
} from "~/features/import/spreadsheet/import.server";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Actor } from "~/platform/changes.server";
import { Refusal } from "~/platform/refusal";
import { defineTask } from "~/platform/tasks/task.server";
import { linkLayout, readLayouts, rememberLayout } from "./layouts.server";
import { needsPriceKind, type Choices, type Confirmed, type Progress } from "./review";
import { reviewOf } from "./review.server";
import { readUploadedSheet, saveReport } from "./store.server";

export interface ImportTaskInput {
  id: string;
  withCosts: boolean;
  choices: Choices;
  /** Without it the file is only previewed. */
  apply?: Confirmed & { actor: Actor; fileName: string };
}

export const importTask = defineTask("wizard.run", previewOrApply);

/** Leaves its report beside the upload. */
async function previewOrApply(
  app: App,
  { id, withCosts, choices, apply }: ImportTaskInput,
  onProgress: (progress: Progress) => void,
): Promise<void> {
  onProgress({ stage: "reading" });
  const remembered = await readLayouts(app);
  const sheet = await readImport(app, await readUploadedSheet(app, id), {
    ...choices,
    remembered,
    withOffers: true,
    withoutCosts: !withCosts,
  });
  // A proposed shape is accepted by applying it, with no preview of the owner's own.
  if (choices.columns && (!apply || sheet.shape) && !sheet.problem) await rememberLayout(app, sheet);
  const savePreview = (decision: Decision | null): Promise<void> =>
    saveReport(app, id, "preview", ...reviewOf(sheet, choices, decision, withCosts));
  if (sheet.rows.length === 0 || needsPriceKind({ ...sheet, choices })) return savePreview(null);

  onProgress({ stage: "comparing", total: sheet.rows.length });
  const prepared = await prepareSheet(app, sheet, {
    prices: choices.prices,
    newCodes: choices.newCodes,
    laterEdits: choices.laterEdits ?? "keep",
    dryRun: !apply,
    skipInvalid: apply?.skipInvalid,
    confirmedChanges: apply?.largeChanges,
    skipMissingImages: true,
    onImageProgress: (done) => done === 1 && onProgress({ stage: "photos" }),
  });
  if (!apply) return savePreview(prepared.preview);

  onProgress({ stage: "writing", total: prepared.preview.plan.writes.length });
  const outcome = await commitImport(app, apply.actor, apply.fileName, prepared, (decision, batchId, at) => {
    const [review, entries] = reviewOf(sheet, choices, decision, withCosts);
    return saveReport(app, id, "result", { ...review, batchId, at }, entries);
  });
  if (writesAnything(outcome.report)) return linkLayout(app, sheet);
  await savePreview(outcome);
  throw new Refusal(t("admin:imports.trouble.catalogueChanged"));
}
