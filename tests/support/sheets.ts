import { parseArgs } from "node:util";
import { vi } from "vitest";
import { describeProblem } from "~/features/import/spreadsheet/columns";
import { exportProducts } from "~/features/import/spreadsheet/export.server";
import { importProducts, type ImportOptions } from "~/features/import/spreadsheet/import.server";
import { readSheet, type ReadChoices } from "~/features/import/spreadsheet/read.server";
import type { App } from "~/platform/app.server";
import { Refusal } from "~/platform/refusal";
import { runImport } from "../../scripts/cli/products";
import { actor } from "./app";

export async function read(file: Buffer | string, choices: ReadChoices = {}) {
  const known = {
    isProduct: () => false,
    isCategory: () => false,
    axesOf: () => [],
    specification: () => undefined,
    specificationTotal: 0,
    hasRate: (currency: string) => currency === "TRY",
  };
  const sheet = await readSheet(Buffer.from(file), { known, ...choices });
  const errors = sheet.rows.flatMap(({ problems }) => problems.map(describeProblem));
  return { ...sheet, errors, values: sheet.rows.map(({ values }) => values) };
}

export async function run(app: App, sheet: string | Buffer, options: ImportOptions = {}) {
  const report = await importProducts(app, actor, "liste.csv", Buffer.from(sheet), options);
  return { ...report, errors: report.problems.map(describeProblem) };
}

/** What `vitrin import` prints, without the second that a process takes to start. */
export async function importByCommand(app: App, file: string, args: string[]) {
  const { values } = parseArgs({
    args,
    options: { prices: { type: "string" }, "allow-large-changes": { type: "boolean" } },
  });
  const flags = { prices: values.prices as "gross", allowLargeChanges: values["allow-large-changes"] };
  const lines: string[] = [];
  const spies = (["log", "error"] as const).map((stream) =>
    vi.spyOn(console, stream).mockImplementation((line) => lines.push(line)),
  );
  vi.stubEnv("DATA_DIR", app.config.dataDir);
  const refusal = await runImport(file, flags).catch((error: Error) => error);
  vi.unstubAllEnvs();
  for (const spy of spies) spy.mockRestore();
  if (refusal && !(refusal instanceof Refusal)) throw refusal;
  return { status: refusal ? 1 : 0, output: [...lines, refusal?.message].join("\n") };
}

export async function exported(app: App) {
  return JSON.parse(String(await exportProducts(app, "json")));
}
