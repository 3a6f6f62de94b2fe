import { existsSync, statSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { batchPath } from "~/features/batches/batch";
import { describeProblem } from "~/features/product-sheet/columns";
import { EXPORT_FORMATS, exportProducts, type ExportFormat } from "~/features/product-sheet/export.server";
import {
  importProducts,
  writesAnything,
  type ImportOptions,
  type ImportReport,
} from "~/features/product-sheet/import.server";
import { oneOf } from "~/lib/collections";
import { requireSite } from "~/platform/backup/layout.server";
import { readConfig } from "~/platform/config.server";
import { Refusal } from "~/platform/refusal";
import { announce, progress } from "./progress";
import { withApp } from "./with-app";

type ImportFlags = Pick<ImportOptions, "prices" | "dryRun" | "skipInvalid"> & { images?: string };

export async function runImport(file: string, { images, ...flags }: ImportFlags): Promise<void> {
  const details = statSync(file, { throwIfNoEntry: false });
  if (!details || details.isDirectory())
    throw new Refusal(`${file} ${details ? "is a folder, not a file" : "does not exist"}.`);
  if (images !== undefined && !statSync(images, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Refusal(`--images ${images} is not a folder.`);
  }

  announce(`Reading ${path.basename(file)}…`);
  await withApp(async (app) => {
    const options = {
      ...flags,
      imagesFolder: images,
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
    printReport(report, flags.dryRun ?? false);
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

function printReport(report: ImportReport, dryRun: boolean): void {
  for (const title of report.ignoredColumns) console.log(`Ignored column: ${title}`);
  for (const { row, text } of report.skipped) console.log(`Skipped row ${row}: ${text}`);
  for (const note of report.notes) console.log(`Note: ${note}`);
  for (const problem of report.problems) console.error(describeProblem(problem));

  const invalid = new Set(report.problems.map((problem) => problem.row)).size;
  if (report.refused) {
    const rows = invalid === 1 ? "1 row is" : `${invalid} rows are`;
    throw new Refusal(`${rows} invalid, so nothing was written. Correct the sheet, or add --skip-invalid.`);
  }

  if (report.newCategories.length > 0) console.log(`New categories: ${report.newCategories.join(", ")}`);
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
