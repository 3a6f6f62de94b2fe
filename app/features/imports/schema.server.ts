import { COLUMNS } from "~/features/product-sheet/columns";
import { oneOf } from "~/lib/collections";
import { textField, textFields } from "~/platform/forms/body.server";
import { PRICE_KINDS, type Choices } from "./review";

export function parseChoices(fields: FormData): Choices {
  const columns = textFields(fields, "column").map((value) => oneOf(COLUMNS, value));
  return {
    columns: columns.length > 0 ? columns : undefined,
    sheetName: textField(fields, "sheet") || undefined,
    prices: oneOf(PRICE_KINDS, textField(fields, "prices")) ?? undefined,
  };
}
