import path from "node:path";
import { inspectDatabase } from "@database/inspect";
import { DATABASE_FILE } from "~/platform/backup/layout.server";

export const FORMATS = path.resolve("tests/fixtures/formats");

/** Every row of every table, in an order that does not depend on how they are stored. */
export function tablesOf(dataDir: string, file = DATABASE_FILE) {
  return inspectDatabase(path.join(dataDir, file), (sqlite) => {
    const names = sqlite
      .prepare<[], string>("select name from sqlite_schema where type = 'table'")
      .pluck()
      .all();
    const rowsOf = (name: string) =>
      sqlite
        .prepare(`select * from "${name}"`)
        .all()
        .map((row) => JSON.stringify(row))
        .sort();
    return Object.fromEntries(names.map((name) => [name, rowsOf(name)]));
  });
}

/** A row with its values where migrations have moved them: a percentage discount became a list of steps. */
export function asMigrated(stored: string) {
  const { discountBasisPoints, ...row } = JSON.parse(stored);
  // Derived from the question and its answer.
  if ("question" in row) delete row.searchKey;
  const stepsOf = (points: number) => JSON.stringify(points > 0 ? [points] : []);
  if (discountBasisPoints !== undefined) row.discountSteps = stepsOf(discountBasisPoints);
  if (row.discountKind && !row.discountSteps) {
    const points = row.discountKind === "percent" ? row.discountValue : 0;
    Object.assign(row, { discountSteps: stepsOf(points), discountValue: row.discountValue - points });
  }
  return JSON.stringify(row);
}
