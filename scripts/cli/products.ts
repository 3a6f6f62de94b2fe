import { existsSync, statSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { describeProblem } from "~/features/import/spreadsheet/columns";
import {
  EXPORT_FORMATS,
  exportProducts,
  type ExportFormat,
} from "~/features/import/spreadsheet/export.server";
import {
  importProducts,
  writesAnything,
  type ImportOptions,
} from "~/features/import/spreadsheet/import.server";
import { pastLimit, SHEET_LIMITS } from "~/features/import/spreadsheet/limits";
import type { NewCodeAnswer } from "~/features/import/spreadsheet/questions";
import type { ImportReport } from "~/features/import/spreadsheet/report.server";
import { batchPath } from "~/features/import/undo/batch";
import { oneOf } from "~/lib/collections";
import { requireSite } from "~/platform/backup/layout.server";
import { readConfig } from "~/platform/config.server";
import { Refusal } from "~/platform/refusal";
import { announce, progress } from "./progress";
import { withApp } from "./with-app";

type ImportFlags = Pick<
  ImportOptions,
  "prices" | "dryRun" | "skipInvalid" | "allowLargeChanges" | "laterEdits" | "variants"
> & { images?: string; newCodes?: NewCodeAnswer };

export async function runImport(file: string, { images, newCodes, ...flags }: ImportFlags): Promise<void> {
  const details = statSync(file, { throwIfNoEntry: false });
  if (!details || details.isDirectory())
    throw new Refusal(`${file} ${details ? "is a folder, not a file" : "does not exist"}.`);
  if (details.size > SHEET_LIMITS.bytes) throw pastLimit("bytes");
  if (images !== undefined && !statSync(images, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Refusal(`--images ${images} is not a folder.`);
  }

  announce(`Reading ${path.basename(file)}…`);
  await withApp(async (app) => {
    const options = {
      ...flags,
      imagesFolder: images,
      newCodes: { all: newCodes },
      onImageProgress: progress("Converting photos"),
      onWriting: () => announce("Writing the products…"),
    };
    const report = await importProducts(
      app,
      { source: "command" },
      path.basename(file),
      await readFile(file),
      options,
    );
    printReport(report, flags);
  });
}

export async function runExport({ format, out }: { format?: ExportFormat; out?: string }): Promise<void> {
  const chosen =
    format ??
    oneOf(
      EXPORT_FORMATS,
      path
        .extname(out ?? "")
        .slice(1)
        .toLowerCase(),
    ) ??
    "csv";
  if (chosen === "xlsx" && !out && process.stdout.isTTY)
    throw new Refusal("A workbook cannot be shown here. Add --out FILE.");
  // A mistyped DATA_DIR would replace a good export with an empty one.
  if (out && existsSync(out)) requireSite(readConfig().dataDir);
  announce("Reading the products…");

  await withApp(async (app) => {
    const bytes = await exportProducts(app, chosen);
    await (out ? writeFile(out, bytes) : pipeline([bytes], process.stdout, { end: false }));
  });
}

function printReport(report: ImportReport, { dryRun, skipInvalid }: ImportFlags): void {
  for (const title of report.ignoredColumns) console.log(`Ignored column: ${title}`);
  if (report.ignoredColumns.length > 0)
    console.log('To show a column on the site as a specification, put "Özellik: " before its title.');
  for (const { row, text, kind } of report.loneRows)
    if (kind === "heading") console.log(`Heading in row ${row}: ${text}`);
  for (const { row, text } of report.skipped) console.log(`Skipped row ${row}: ${text}`);
  for (const note of report.notes) console.log(`Note: ${note}`);
  for (const edit of report.laterEdits) console.log(`Edited later: ${describeProblem(edit)}`);
  if (report.laterEdits.length > 0)
    console.log(
      report.laterEditAnswer === "keep"
        ? "These edits in the panel are kept. To write the file's values, add --later-edits overwrite."
        : "The file's values replace these edits in the panel. To keep them, add --later-edits keep.",
    );
  for (const problem of [...report.problems, ...report.largeChanges, ...report.newCodes])
    console.error(describeProblem(problem));

  const invalid = new Set(report.problems.map((problem) => problem.row)).size;
  if (report.refused) {
    const causes = [
      [skipInvalid ? 0 : invalid, "Invalid rows", "Correct the sheet, or add --skip-invalid."],
      [report.largeChanges.length, "Large price changes", "If they are right, add --allow-large-changes."],
      [
        report.newCodes.length,
        "Known names with a new code or another category",
        "Add --new-codes rename if they are the same products, or --new-codes add if they are others.",
      ],
    ] as const;
    const lines = causes.flatMap(([total, what, remedy]) =>
      total > 0 ? `${what}: ${total}. ${remedy}` : [],
    );
    throw new Refusal(["Nothing was written.", ...lines].join("\n"));
  }

  if (report.newCategories.length > 0) console.log(`New categories: ${report.newCategories.join(", ")}`);
  if (report.newCollections.length > 0) console.log(`New collections: ${report.newCollections.join(", ")}`);
  if (report.newSpecifications.length > 0)
    console.log(`New specifications: ${report.newSpecifications.join(", ")}`);
  if (report.newFinishes.length > 0)
    console.log(
      `New finishes: ${report.newFinishes.join(", ")}. Check their colours in the panel, under Renkler.`,
    );
  const counts = [`${report.created} created`, `${report.updated} updated`, `${report.unchanged} unchanged`];
  if (invalid > 0) counts.push(`${invalid} skipped as invalid`);
  const outcome = dryRun
    ? "Dry run, nothing written"
    : writesAnything(report)
      ? "Imported"
      : "Nothing changed";
  console.log(`${outcome}: ${counts.join(", ")}.`);
  if (report.batchId !== undefined)
    console.log(`It can be undone in the panel, at ${batchPath(report.batchId)}.`);
}
