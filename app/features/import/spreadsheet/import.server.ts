import type { Reader } from "@database/connection";
import { catalogueSetting } from "~/features/settings/settings.server";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Actor, Change } from "~/platform/changes.server";
import { withStagingPath } from "~/platform/files/store.server";
import { Refusal } from "~/platform/refusal";
import { applyPlan, rowsOf } from "./apply.server";
import { readCatalogue, readKnown, type Catalogue } from "./catalogue.server";
import { isExportHeader } from "./columns";
import { SheetDocuments } from "./documents.server";
import { englishNotes } from "./english-names.server";
import { findSheetImages, imageIdOf, missingNames, storeSheetImages } from "./images.server";
import { NO_PICTURES, unpackPictures, type RowPictures } from "./pictures.server";
import type { Plan, PlanInput } from "./plan";
import { planImport } from "./plan.server";
import type { LaterEditAnswer, NewCodeAnswers } from "./questions";
import { assertReadable, readSheet, type ReadOptions, type SheetReading } from "./read.server";
import { reportOf, type Confirmations, type ImportReport } from "./report.server";
import type { ShapeChoices } from "./shapes/shape";
import { describeShape } from "./shapes/shape.server";
import { readStamps } from "./stamps.server";

export interface ImportOptions extends Confirmations, Pick<ShapeChoices, "variants"> {
  imagesFolder?: string;
  prices?: "net" | "gross";
  newCodes?: NewCodeAnswers;
  /** By default, later edits are kept when importing Vitrin's own export, and overwritten by any other file. */
  laterEdits?: LaterEditAnswer;
  dryRun?: boolean;
  /** Drops missing images and documents from a row instead of making the row invalid. */
  skipMissingImages?: boolean;
  onImageProgress?: (done: number, total: number) => void;
  onWriting?: () => void;
}

export interface Decision {
  catalogue: Catalogue;
  plan: Plan;
  report: ImportReport;
}

export interface PreparedImport {
  preview: Decision;
  /** Whether planning again would give the preview: nothing has been committed since, and no photo has failed. */
  isCurrent(): boolean;
  /** Unless `current` is given, plans again inside the transaction, so that an edit made meanwhile is not overwritten. */
  apply(change: Change, label?: string, current?: Decision): Promise<Decision>;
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

/** For non-interactive callers: refuses a file that needs an answer which the options do not give. */
export async function prepareImport(
  app: App,
  bytes: Buffer,
  options: ImportOptions,
): Promise<PreparedImport> {
  const sheet = await readImport(app, bytes, { variants: options.variants });
  if (sheet.shape && !options.variants)
    throw new Refusal(`${describeShape(sheet.shape)} ${t("sheet:shapes.addFlag")}`);
  assertReadable(sheet);
  if (sheet.rows.length === 0) throw new Refusal(t("sheet:file.noProducts"));
  if (sheet.vatQuestion && !options.prices)
    throw new Refusal(`${sheet.vatQuestion} ${t("sheet:vat.addFlag")}`);
  return prepareSheet(app, sheet, options);
}

export async function readImport(
  app: App,
  bytes: Buffer,
  options: Omit<ReadOptions, "known">,
): Promise<SheetReading> {
  return readSheet(bytes, { ...options, known: await readKnown(app.db.read) });
}

/** The slow part, done before any transaction: planning, and converting the photos. */
export async function prepareSheet(
  app: App,
  sheet: SheetReading,
  options: ImportOptions,
): Promise<PreparedImport> {
  if (sheet.pictures.length === 0) return prepareWith(app, sheet, NO_PICTURES, options);
  return withStagingPath(app, async (folder) =>
    prepareWith(app, sheet, await unpackPictures(app, sheet, folder), options),
  );
}

async function prepareWith(
  app: App,
  sheet: SheetReading,
  pictures: RowPictures,
  options: ImportOptions,
): Promise<PreparedImport> {
  const imageNames = sheet.rows.flatMap(({ values }) => values.images ?? []).map(({ file }) => file);
  const images = await findSheetImages(app, imageNames, options.imagesFolder);
  const input: PlanInput = {
    rows: sheet.rows,
    specifications: sheet.specifications,
    englishNames: sheet.englishNames,
    images: new Map([...images, ...pictures.images]),
    documents: await SheetDocuments.find(app, sheet.rows, options.imagesFolder, options.skipMissingImages),
    skippedImages: options.skipMissingImages ? missingNames(images) : new Set(),
    pictures: pictures.byRow,
    stamps: readStamps(app.secret, sheet.stamps),
    pricesIncludeVat: options.prices === "gross",
    siteVatPercent: (await catalogueSetting.get(app)).vatPercent,
    newCodes: options.newCodes ?? {},
    laterEdits: options.laterEdits ?? (isExport(sheet) ? "keep" : "overwrite"),
  };
  const decide = async (db: Reader): Promise<Decision> => {
    const catalogue = await readCatalogue(db);
    const plan = planImport(catalogue, input);
    const report = {
      ...reportOf(sheet, catalogue, plan, options),
      notes: [
        ...sheet.notes,
        ...pictures.notes,
        ...plan.notes.sentences(),
        ...input.documents.notes(),
        ...englishNotes(plan),
      ],
      missingImages: input.skippedImages.size,
      laterEditAnswer: input.laterEdits,
    };
    return { catalogue, plan, report };
  };

  const dataVersion = app.db.dataVersion();
  const preview = await decide(app.db.read);
  if (!options.dryRun && !preview.report.refused) {
    const fileIds = preview.plan.writes
      .flatMap(rowsOf)
      .flatMap((row) => row.images.map(({ file }) => imageIdOf(file)));
    await storeSheetImages(app, input.images, new Set(fileIds), options.onImageProgress);
    await input.documents.store(
      app,
      preview.plan.writes.flatMap(({ product }) => product.documents),
    );
    options.onWriting?.();
  }
  return {
    preview,
    isCurrent: () =>
      app.db.dataVersion() === dataVersion && [...input.images.values()].every((image) => "id" in image),
    async apply(change, label = "", current) {
      const { catalogue, plan, report } = current ?? (await decide(change.tx));
      const batchId = report.refused ? undefined : await applyPlan(change, catalogue, plan, label);
      return { catalogue, plan, report: { ...report, batchId } };
    },
  };
}

function isExport({ stamps, titles }: SheetReading): boolean {
  return stamps.length > 0 || isExportHeader(titles.map(({ title }) => title));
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
    decision = await prepared.apply(change, fileName, prepared.isCurrent() ? decision : undefined);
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
