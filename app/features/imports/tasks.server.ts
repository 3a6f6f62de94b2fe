import {
  commitImport,
  prepareSheet,
  readImport,
  writesAnything,
  type Decision,
} from "~/features/product-sheet/import.server";
import type { SheetReading } from "~/features/product-sheet/read.server";
import { formatNumber } from "~/lib/numbers";
import { t, type TextKey } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Actor } from "~/platform/changes.server";
import { Refusal } from "~/platform/refusal";
import { defineTask } from "~/platform/tasks/task.server";
import { describePlan, type Entries } from "./entries.server";
import { needsPriceKind, type Choices, type Progress, type Review } from "./review";
import { readUploadedSheet, saveReport } from "./store.server";

const NAMES_SHOWN = 30;
const NO_ENTRIES: Entries = { refused: [], updated: [], created: [], skipped: [] };

export interface ImportTaskInput {
  id: string;
  choices: Choices;
  /** Without it the file is only previewed. */
  apply?: { actor: Actor; fileName: string; skipInvalid: boolean };
}

export const importTask = defineTask("imports.run", previewOrApply);

/** Leaves its report beside the upload. */
async function previewOrApply(
  app: App,
  { id, choices, apply }: ImportTaskInput,
  onProgress: (progress: Progress) => void,
): Promise<void> {
  onProgress({ stage: "reading" });
  const sheet = await readImport(app, await readUploadedSheet(app, id), choices);
  const savePreview = (decision: Decision | null): Promise<void> =>
    saveReport(app, id, "preview", ...reviewOf(sheet, choices, decision));
  if (sheet.rows.length === 0 || needsPriceKind({ ...sheet, choices })) return savePreview(null);

  onProgress({ stage: "comparing", total: sheet.rows.length });
  const prepared = await prepareSheet(app, sheet, {
    prices: choices.prices,
    dryRun: !apply,
    skipInvalid: apply?.skipInvalid,
    skipMissingImages: true,
  });
  if (!apply) return savePreview(prepared.preview);

  onProgress({ stage: "writing", total: prepared.preview.plan.writes.length });
  const outcome = await commitImport(app, apply.actor, apply.fileName, prepared, (decision, batchId, at) => {
    const [review, entries] = reviewOf(sheet, choices, decision);
    return saveReport(app, id, "result", { ...review, batchId, at }, entries);
  });
  if (writesAnything(outcome.report)) return;
  await savePreview(outcome);
  throw new Refusal(t("admin:imports.trouble.catalogueChanged"));
}

function reviewOf(
  sheet: SheetReading,
  choices: Choices,
  decision: Decision | null,
): [Omit<Review, "digest">, Entries] {
  const { format, titles, sheetNames, sheetName, grossNotice } = sheet;
  const entries = decision ? describePlan(sheet, decision.catalogue, decision.plan) : NO_ENTRIES;
  const report = decision?.report;
  const review = {
    choices,
    format,
    titles,
    sheetNames,
    sheetName,
    grossNotice,
    problem: sheet.problem ?? (sheet.rows.length === 0 ? t("sheet:file.noProducts") : null),
    counts: {
      refused: entries.refused.length,
      updated: entries.updated.length,
      created: entries.created.length,
      skipped: entries.skipped.length,
      unchanged: report?.unchanged ?? 0,
    },
    notes: [
      ...naming("admin:imports.newCategories", report?.newCategories ?? []),
      ...naming("admin:imports.newFinishes", report?.newFinishes ?? []),
      ...naming("admin:imports.ignoredColumns", sheet.ignoredColumns),
      ...sheet.notes,
    ],
    missingImages: report?.missingImages ?? 0,
  };
  return [review, entries];
}

function naming(key: TextKey, names: string[]): string[] {
  if (names.length === 0) return [];
  const shown = names.slice(0, NAMES_SHOWN).join(", ") + (names.length > NAMES_SHOWN ? ", …" : "");
  return [t(key, { total: formatNumber(names.length), names: shown })];
}
