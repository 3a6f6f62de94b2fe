import type { Reader } from "@database/connection";
import { catalogueSetting } from "~/features/settings/settings.server";
import { foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Actor, Change } from "~/platform/changes.server";
import { Refusal } from "~/platform/refusal";
import { applyPlan, newCategoryNames } from "./apply.server";
import { codesAndNames, readCatalogue, type Catalogue } from "./catalogue.server";
import type { RowProblem } from "./columns";
import { findSheetImages, imageIdOf, storeSheetImages } from "./images.server";
import { planImport, type Plan, type PlanInput } from "./plan.server";
import { assertReadable, readSheet } from "./read.server";
import type { Sheet } from "./rows.server";

export interface ImportOptions {
  imagesFolder?: string;
  prices?: "net" | "gross";
  dryRun?: boolean;
  skipInvalid?: boolean;
  onImageProgress?: (done: number, total: number) => void;
}

export interface ImportReport extends Pick<Sheet, "skipped" | "ignoredColumns"> {
  /** Invalid rows kept the whole sheet from being written. */
  refused: boolean;
  created: number;
  updated: number;
  unchanged: number;
  newCategories: string[];
  problems: RowProblem[];
  /** Once it is written. */
  batchId?: number;
}

export interface PreparedImport {
  /** What it would do to the catalogue as it was when it was prepared. */
  preview: ImportReport;
  /** Plans again inside the transaction, so that an edit made meanwhile is not overwritten. */
  apply(change: Change, label?: string): Promise<ImportReport>;
}

export async function importProducts(
  app: App,
  actor: Actor,
  fileName: string,
  bytes: Buffer,
  options: ImportOptions,
): Promise<ImportReport> {
  const prepared = await prepareImport(app, bytes, options);
  let report = prepared.preview;
  if (options.dryRun || !writesAnything(report)) return report;
  await app.changes.commit(actor, async (change) => {
    report = await prepared.apply(change, fileName);
    return writesAnything(report)
      ? { action: "products.imported", subjectId: report.batchId, label: fileName }
      : null;
  });
  return report;
}

/** The slow part, done before any transaction: reading the sheet and converting its photos. */
export async function prepareImport(
  app: App,
  bytes: Buffer,
  options: ImportOptions,
): Promise<PreparedImport> {
  const known = await codesAndNames(app.db.read);
  const sheet = readSheet(bytes, { isKnown: (text) => known.has(foldText(text)) });
  assertReadable(sheet);
  if (sheet.rows.length === 0) throw new Refusal(t("sheet:file.noProducts"));
  if (sheet.grossNotice && !options.prices)
    throw new Refusal(t("sheet:file.includesVat", { text: sheet.grossNotice }));

  const imageNames = sheet.rows.flatMap(({ values }) => values.images ?? []).map(({ file }) => file);
  const input: PlanInput = {
    rows: sheet.rows,
    images: await findSheetImages(app, imageNames, options.imagesFolder),
    pricesIncludeVat: options.prices === "gross",
    siteVatPercent: (await catalogueSetting.get(app)).vatPercent,
  };
  const decide = async (db: Reader): Promise<{ catalogue: Catalogue; plan: Plan; report: ImportReport }> => {
    const catalogue = await readCatalogue(db);
    const plan = planImport(catalogue, input);
    return { catalogue, plan, report: reportOf(sheet, catalogue, plan, options) };
  };

  const { plan, report: preview } = await decide(app.db.read);
  if (!options.dryRun && !preview.refused) {
    const fileIds = plan.writes.flatMap(({ product }) => product.images.map(({ file }) => imageIdOf(file)));
    await storeSheetImages(app, input.images, new Set(fileIds), options.onImageProgress);
  }
  return {
    preview,
    async apply(change, label = "") {
      const decided = await decide(change.tx);
      if (decided.report.refused) return decided.report;
      return { ...decided.report, batchId: await applyPlan(change, decided.catalogue, decided.plan, label) };
    },
  };
}

export function writesAnything(report: ImportReport): boolean {
  return !report.refused && report.created + report.updated > 0;
}

function reportOf(sheet: Sheet, catalogue: Catalogue, plan: Plan, options: ImportOptions): ImportReport {
  const updated = plan.writes.filter((write) => write.existing).length;
  return {
    refused: plan.problems.length > 0 && !options.skipInvalid,
    created: plan.writes.length - updated,
    updated,
    unchanged: plan.unchanged,
    newCategories: newCategoryNames(catalogue, plan),
    problems: plan.problems,
    skipped: sheet.skipped,
    ignoredColumns: sheet.ignoredColumns,
  };
}
