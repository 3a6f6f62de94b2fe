import { missingRate } from "~/features/catalogue/products/rates.server";
import type { Decision } from "~/features/import/spreadsheet/import.server";
import type { SheetReading } from "~/features/import/spreadsheet/read.server";
import { largeChangesKey } from "~/features/import/spreadsheet/report.server";
import { groupsOf } from "~/lib/collections";
import { CURRENCIES } from "~/lib/currency";
import { formatNumber } from "~/lib/numbers";
import { excerpt } from "~/lib/turkish-text";
import { t, type TextKey } from "~/locales/translate";
import { describePlan, noEntries, type Entries } from "./entries.server";
import { LISTS, type Choices, type Review } from "./review";

const NAMES_SHOWN = 30;
// Together with the column fields, these must stay under the limit on a form's fields.
const LONE_ROWS_SHOWN = 400;
const NEW_CODES_SHOWN = 50;

/** With no decision, describes a sheet that cannot be previewed yet. */
export function reviewOf(
  sheet: SheetReading,
  choices: Choices,
  decision: Decision | null,
  withCosts: boolean,
): [Omit<Review, "digest">, Entries] {
  const { format, titles, offers, sheetNames, sheetName, vatQuestion, shape } = sheet;
  const entries = decision ? describePlan(sheet, decision, withCosts) : noEntries();
  const report = decision?.report;
  const newCodes = decision?.plan.newCodes ?? [];
  // The variants of one row of a matrix take one answer.
  const asked = groupsOf(newCodes, ({ row }) => row).map(([first]) => first);
  const counts = Object.fromEntries(LISTS.map((list) => [list, entries[list].length]));
  const review = {
    choices,
    format,
    titles,
    offers,
    isRemembered: sheet.isRemapped && !choices.columns,
    sheetNames,
    sheetName,
    vatQuestion,
    shape,
    loneRows: sheet.loneRows
      .slice(0, LONE_ROWS_SHOWN)
      .map((line) => ({ ...line, text: excerpt(line.text, 100) })),
    newCodes: (asked.length > NEW_CODES_SHOWN ? [] : asked).map(({ row, name, stored, inSheet }) => ({
      row,
      name,
      stored,
      inSheet,
    })),
    hasOpenCodes: newCodes.some(({ answer }) => !answer),
    problem: sheet.problem ?? (sheet.rows.length === 0 ? t("sheet:file.noProducts") : null),
    counts: { ...counts, unchanged: report?.unchanged ?? 0 } as Review["counts"],
    notes: [
      ...naming("admin:imports.newCategories", report?.newCategories ?? []),
      ...naming("sheet:structure.newCollections", report?.newCollections ?? []),
      ...naming("sheet:structure.newSpecifications", report?.newSpecifications ?? []),
      ...naming("admin:imports.newFinishes", report?.newFinishes ?? []),
      ...naming("admin:imports.ignoredColumns", sheet.ignoredColumns),
      ...(report ?? sheet).notes,
    ],
    missingRates: CURRENCIES.filter((currency) =>
      entries.refused.some(({ details }) => details.some(({ text }) => text === missingRate(currency))),
    ),
    missingImages: report?.missingImages ?? 0,
    largeChangesKey: decision ? largeChangesKey(decision.plan) : "",
  };
  return [review, entries];
}

function naming(key: TextKey, names: string[]): string[] {
  if (names.length === 0) return [];
  const shown = names.slice(0, NAMES_SHOWN).join(", ") + (names.length > NAMES_SHOWN ? ", …" : "");
  return [t(key, { total: formatNumber(names.length), names: shown })];
}
