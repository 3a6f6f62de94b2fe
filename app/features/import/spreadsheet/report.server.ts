import { hash } from "node:crypto";
import { formatMoney } from "~/lib/money";
import { t } from "~/locales/translate";
import { newFinishNames } from "./apply.server";
import type { Catalogue } from "./catalogue.server";
import { columnTitle, specificationTitle, type RowProblem } from "./columns";
import type { Plan } from "./plan";
import type { LaterEditAnswer } from "./questions";
import type { SheetReading } from "./read.server";
import { statedTitle } from "./structure/specification-proposal.server";
import { changedSpecifications } from "./structure/specifications.server";
import { newCategoryPaths, newCollectionNames, newSpecifications } from "./structure/writes.server";

export interface ImportReport extends Pick<
  SheetReading,
  "skipped" | "loneRows" | "ignoredColumns" | "notes"
> {
  /** Invalid rows or open questions kept the whole sheet from being written. */
  refused: boolean;
  created: number;
  updated: number;
  unchanged: number;
  /** By path. */
  newCategories: string[];
  newCollections: string[];
  /** Each with its kind, as in `Martindale [sayı: devir]`. */
  newSpecifications: string[];
  newFinishes: string[];
  problems: RowProblem[];
  /** Large price changes that are not confirmed yet. */
  largeChanges: RowProblem[];
  /** Questions about namesakes that are not answered yet. */
  newCodes: RowProblem[];
  laterEdits: RowProblem[];
  laterEditAnswer: LaterEditAnswer;
  missingImages: number;
  /** Set once the import is written. */
  batchId?: number;
}

export interface Confirmations {
  skipInvalid?: boolean;
  allowLargeChanges?: boolean;
  /** A key from `largeChangesKey`. Confirms only the changes that it was computed for. */
  confirmedChanges?: string;
}

export function largeChangesKey({ largeChanges }: Plan): string {
  const changes = largeChanges.map(({ row, fromKurus, toKurus }) => [row, fromKurus, toKurus]);
  return hash("sha256", JSON.stringify(changes), "base64url");
}

export function reportOf(
  sheet: SheetReading,
  catalogue: Catalogue,
  plan: Plan,
  { skipInvalid, allowLargeChanges, confirmedChanges }: Confirmations,
): Omit<ImportReport, "notes" | "missingImages" | "laterEditAnswer"> {
  const updated = plan.writes.filter((write) => write.existing).length;
  const isConfirmed = allowLargeChanges || confirmedChanges === largeChangesKey(plan);
  const largeChanges = (isConfirmed ? [] : plan.largeChanges).map(
    ({ row, field, fromKurus, toKurus, currency }) => ({
      row,
      column: field,
      message: t(
        `sheet:row.${field === "quantityBreaks" ? "deepBreak" : toKurus === 0 ? "zeroPrice" : "largeChange"}`,
        {
          from: formatMoney(fromKurus ?? 0, currency),
          to: formatMoney(toKurus, currency),
        },
      ),
    }),
  );
  const newCodes = plan.newCodes
    .filter(({ answer }) => !answer)
    .map(({ row, name, kind, stored, inSheet }): RowProblem => ({
      row,
      column: kind === "category" ? "name" : "code",
      message: t(`sheet:namesakes.${kind}`, { name, stored, inSheet }),
    }));
  return {
    refused: (plan.problems.length > 0 && !skipInvalid) || largeChanges.length + newCodes.length > 0,
    created: plan.writes.length - updated,
    updated,
    unchanged: plan.unchanged,
    newCategories: newCategoryPaths(catalogue, plan),
    newCollections: newCollectionNames(catalogue, plan),
    newSpecifications: newSpecifications(plan).map(statedTitle),
    newFinishes: newFinishNames(catalogue, plan),
    problems: plan.problems,
    largeChanges,
    newCodes,
    laterEdits: plan.laterEdits.map(({ row, stored, inSheet, name, columns }) => ({
      row,
      column: null,
      message: t(stored ? "sheet:row.editedLater" : "sheet:row.deletedLater", {
        name,
        columns: columns
          .flatMap((column) =>
            column === "specifications"
              ? changedSpecifications(stored?.specifications ?? [], inSheet.specifications).map(
                  specificationTitle,
                )
              : columnTitle(column),
          )
          .join(", "),
      }),
    })),
    skipped: sheet.skipped,
    loneRows: sheet.loneRows,
    ignoredColumns: sheet.ignoredColumns,
  };
}
