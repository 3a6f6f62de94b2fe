import { COLUMNS } from "~/features/import/spreadsheet/columns";
import { LONE_KINDS } from "~/features/import/spreadsheet/lone-rows";
import { LATER_EDIT_ANSWERS, NEW_CODE_ANSWERS } from "~/features/import/spreadsheet/questions";
import type { Role } from "~/features/import/spreadsheet/table";
import { oneOf } from "~/lib/collections";
import { textField, textFields } from "~/platform/forms/body.server";
import { PRICE_KINDS, type Choices, type Confirmed } from "./review";

export const ROLES: Role[] = COLUMNS.flatMap((column) =>
  column === "vatPercent" ? [column, "vatIncluded"] : [column],
);

export function parseChoices(fields: FormData): Choices {
  const columns = textFields(fields, "column").map((value) => oneOf(ROLES, value));
  return {
    columns: columns.length > 0 ? columns : undefined,
    sheetName: textField(fields, "sheet") || undefined,
    prices: oneOf(PRICE_KINDS, textField(fields, "prices")) ?? undefined,
    loneRows: byRow(fields, "row_kind", LONE_KINDS),
    newCodes: {
      all: oneOf(NEW_CODE_ANSWERS, textField(fields, "new_codes")) ?? undefined,
      rows: byRow(fields, "new_code", NEW_CODE_ANSWERS),
    },
    laterEdits: oneOf(LATER_EDIT_ANSWERS, textField(fields, "later_edits")) ?? undefined,
  };
}

export function parseConfirmed(fields: FormData): Confirmed {
  return { skipInvalid: fields.has("skip_invalid"), largeChanges: textField(fields, "allow_large_changes") };
}

/** Fields such as `row_kind.12`. */
function byRow<Answer extends string>(
  fields: FormData,
  name: string,
  answers: readonly Answer[],
): Record<number, Answer> {
  const found: Record<number, Answer> = {};
  for (const [key, value] of fields) {
    const [prefix, row] = key.split(".");
    const answer = oneOf(answers, value);
    if (prefix === name && answer && Number(row) > 0) found[Number(row)] = answer;
  }
  return found;
}
