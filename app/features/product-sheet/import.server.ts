import type { Reader } from "@database/connection";
import { catalogueSetting } from "~/features/settings/settings.server";
import { foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Actor, Change } from "~/platform/changes.server";
import { Refusal } from "~/platform/refusal";
import { applyPlan, newCategoryNames, newFinishNames } from "./apply.server";
import { codesAndNames, readCatalogue, type Catalogue } from "./catalogue.server";
import type { RowProblem } from "./columns";
import { findSheetImages, imageIdOf, missingNames, storeSheetImages, withoutImages } from "./images.server";
import { planImport, type Plan, type PlanInput } from "./plan.server";
import { assertReadable, readSheet, type ReadOptions, type SheetReading } from "./read.server";

export interface ImportOptions {
  imagesFolder?: string;
  prices?: "net" | "gross";
  dryRun?: boolean;
  skipInvalid?: boolean;
  /** Imports a row without the images that cannot be found, where it would be invalid. */
  skipMissingImages?: boolean;
  onImageProgress?: (done: number, total: number) => void;
  onWriting?: () => void;
}

export interface ImportReport extends Pick<SheetReading, "skipped" | "ignoredColumns" | "notes"> {
  /** Invalid rows kept the whole sheet from being written. */
  refused: boolean;
  created: number;
  updated: number;
  unchanged: number;
  newCategories: string[];
  newFinishes: string[];
  problems: RowProblem[];
  missingImages: number;
  /** Once it is written. */
  batchId?: number;
}

/** What a sheet does to the catalogue as it stood at one moment. */
export interface Decision {
  catalogue: Catalogue;
  plan: Plan;
  report: ImportReport;
}

export interface PreparedImport {
  preview: Decision;
  /** Plans again inside the transaction, so that an edit made meanwhile is not overwritten. */
  apply(change: Change, label?: string): Promise<Decision>;
}

export async function importProducts(
  app: App,
  actor: Actor,
  fileName: string,
  bytes: Buffer,
  options: ImportOptions,
): Promise<ImportReport> {
  const prepared = await prepareImport(app, bytes, options);
  return (options.dryRun ? prepared.preview : await commitImport(app, actor, fileName, prepared)).report;
}

/** For a caller that can ask no questions: what the file leaves open is refused. */
export async function prepareImport(
  app: App,
  bytes: Buffer,
  options: ImportOptions,
): Promise<PreparedImport> {
  const sheet = await readImport(app, bytes, {});
  assertReadable(sheet);
  if (sheet.rows.length === 0) throw new Refusal(t("sheet:file.noProducts"));
  if (sheet.grossNotice && !options.prices)
    throw new Refusal(t("sheet:file.includesVat", { text: sheet.grossNotice }));
  return prepareSheet(app, sheet, options);
}

export async function readImport(
  app: App,
  bytes: Buffer,
  { columns, sheetName }: Omit<ReadOptions, "isKnown">,
): Promise<SheetReading> {
  const known = await codesAndNames(app.db.read);
  return readSheet(bytes, { columns, sheetName, isKnown: (text) => known.has(foldText(text)) });
}

/** The slow part, done before any transaction: planning, and converting the photos. */
export async function prepareSheet(
  app: App,
  sheet: SheetReading,
  options: ImportOptions,
): Promise<PreparedImport> {
  const imageNames = sheet.rows.flatMap(({ values }) => values.images ?? []).map(({ file }) => file);
  const images = await findSheetImages(app, imageNames, options.imagesFolder);
  const missingImages = options.skipMissingImages ? missingNames(images) : new Set<string>();
  const input: PlanInput = {
    rows: sheet.rows.map((row) => withoutImages(row, missingImages)),
    images,
    pricesIncludeVat: options.prices === "gross",
    siteVatPercent: (await catalogueSetting.get(app)).vatPercent,
  };
  const decide = async (db: Reader): Promise<Decision> => {
    const catalogue = await readCatalogue(db);
    const plan = planImport(catalogue, input);
    const report = { ...reportOf(sheet, catalogue, plan, options), missingImages: missingImages.size };
    return { catalogue, plan, report };
  };

  const preview = await decide(app.db.read);
  if (!options.dryRun && !preview.report.refused) {
    const fileIds = preview.plan.writes.flatMap(({ product }) =>
      product.images.map(({ file }) => imageIdOf(file)),
    );
    await storeSheetImages(app, input.images, new Set(fileIds), options.onImageProgress);
    options.onWriting?.();
  }
  return {
    preview,
    async apply(change, label = "") {
      const decided = await decide(change.tx);
      if (!decided.report.refused)
        decided.report.batchId = await applyPlan(change, decided.catalogue, decided.plan, label);
      return decided;
    },
  };
}

/** One transaction and one activity entry, or neither. `beforeCommit` is called once the products are written. */
export async function commitImport(
  app: App,
  actor: Actor,
  fileName: string,
  prepared: PreparedImport,
  beforeCommit?: (decision: Decision, batchId: number, at: number) => Promise<void>,
): Promise<Decision> {
  let decision = prepared.preview;
  if (!writesAnything(decision.report)) return decision;
  await app.changes.commit(actor, async (change) => {
    decision = await prepared.apply(change, fileName);
    const { batchId } = decision.report;
    if (batchId === undefined) return null;
    await beforeCommit?.(decision, batchId, change.at);
    return { action: "products.imported", subjectId: batchId, label: fileName };
  });
  return decision;
}

export function writesAnything(report: ImportReport): boolean {
  return !report.refused && report.created + report.updated > 0;
}

function reportOf(
  sheet: SheetReading,
  catalogue: Catalogue,
  plan: Plan,
  options: ImportOptions,
): Omit<ImportReport, "missingImages"> {
  const updated = plan.writes.filter((write) => write.existing).length;
  return {
    refused: plan.problems.length > 0 && !options.skipInvalid,
    created: plan.writes.length - updated,
    updated,
    unchanged: plan.unchanged,
    newCategories: newCategoryNames(catalogue, plan),
    newFinishes: newFinishNames(catalogue, plan),
    problems: plan.problems,
    skipped: sheet.skipped,
    ignoredColumns: sheet.ignoredColumns,
    notes: sheet.notes,
  };
}
