import { flag, type Flag } from "@database/tables";
import { blankFrom } from "~/lib/records";
import { linesOf } from "~/lib/turkish-text";
import { FIELD_LIST, type FieldKey } from "./fields";
import { BLANK_DRAFT, type ProductDraft } from "./product";

/** The fields that have tables of their own. */
export const LISTS = ["tags", "photos", "finishIds"] as const;

type Stored<Value> = Value extends boolean ? Flag : Value extends string[] ? string : Value;
type FieldColumns = { [Key in Exclude<FieldKey, (typeof LISTS)[number]>]: Stored<ProductDraft[Key]> };

// `database` may not import the descriptors, so their columns are added to its type from here.
declare module "@database/tables/catalogue" {
  interface ProductsTable extends FieldColumns {}
}

const COLUMNS = FIELD_LIST.map(([key]) => key).filter(
  (key): key is keyof FieldColumns => !LISTS.some((list) => list === key),
);
// Listed so that a row never grows after it is copied, which costs a large import tens of megabytes.
const DERIVED = ["id", "codeKey", "sortKey", "slug", "isSample", "createdAt", "updatedAt"];
const BLANK_ROW = blankFrom([...COLUMNS, ...DERIVED].map((key) => [key, null])) as object;

export function toRow(draft: ProductDraft): FieldColumns {
  const row: Record<string, unknown> = { ...BLANK_ROW };
  for (const key of COLUMNS) {
    const value = draft[key];
    row[key] = typeof value === "boolean" ? flag(value) : Array.isArray(value) ? value.join("\n") : value;
  }
  return row as FieldColumns;
}

/** With its `LISTS` empty. */
export function toDraft(row: FieldColumns): ProductDraft {
  const draft: Record<FieldKey, unknown> = { ...BLANK_DRAFT };
  for (const key of COLUMNS) {
    const [blank, value] = [BLANK_DRAFT[key], row[key]];
    if (typeof blank === "boolean") draft[key] = value === 1;
    else draft[key] = Array.isArray(blank) ? linesOf(String(value)) : value;
  }
  return draft as ProductDraft;
}
