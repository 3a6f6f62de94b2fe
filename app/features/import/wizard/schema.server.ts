import { SPECIFICATION_KINDS } from "~/features/catalogue/specifications/specification";
import { COLUMNS } from "~/features/import/spreadsheet/columns";
import { LONE_KINDS } from "~/features/import/spreadsheet/lone-rows";
import { asAxis } from "~/features/import/spreadsheet/options.server";
import { LATER_EDIT_ANSWERS, NEW_CODE_ANSWERS } from "~/features/import/spreadsheet/questions";
import { SHAPE_ANSWERS } from "~/features/import/spreadsheet/shapes/shape";
import { LEVEL_ROLES, SHAPE_ROLES, type Role } from "~/features/import/spreadsheet/table";
import { oneOf } from "~/lib/collections";
import { cleanLine, excerpt } from "~/lib/turkish-text";
import { textField, textFields } from "~/platform/forms/body.server";
import { PRICE_KINDS, type Choices, type Confirmed } from "./review";

export const ROLES: Role[] = COLUMNS.flatMap((column): Role[] => {
  if (column === "featuresEn") return [column, "translation"];
  if (column === "category") return [column, ...LEVEL_ROLES];
  if (column === "discountPriceKurus") return [column, ...SHAPE_ROLES];
  return column === "vatPercent" ? [column, "vatIncluded"] : [column];
});

export function parseChoices(fields: FormData): Choices {
  const ticked = new Set(textFields(fields, "specification"));
  const columns = textFields(fields, "column").map(
    (value, at) => oneOf(ROLES, value) ?? (ticked.has(String(at)) ? "specifications" : null),
  );
  return {
    columns: columns.length > 0 ? columns : undefined,
    specifications: columns.length > 0 ? parseSpecifications(fields, columns) : undefined,
    sheetName: textField(fields, "sheet") || undefined,
    prices: oneOf(PRICE_KINDS, textField(fields, "prices")) ?? undefined,
    variants: oneOf(SHAPE_ANSWERS, textField(fields, "variants")) ?? undefined,
    priceAxis: excerpt(asAxis(textField(fields, "price_axis")), 100) || undefined,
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

/** Fields such as `specification_kind.4`. One that the form lacks is left as proposed. */
function parseSpecifications(fields: FormData, columns: (Role | null)[]): Choices["specifications"] {
  const entries = columns.flatMap((role, at) => {
    if (role !== "specifications") return [];
    const [name, unit] = [`specification_name.${at}`, `specification_unit.${at}`].map((key) =>
      fields.has(key) ? excerpt(cleanLine(textField(fields, key)), 100) : undefined,
    );
    const kind = oneOf(SPECIFICATION_KINDS, textField(fields, `specification_kind.${at}`)) ?? undefined;
    return [[at, { name, kind, unit }] as const];
  });
  return Object.fromEntries(entries);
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
