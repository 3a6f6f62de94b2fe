import { flag, type Flag } from "@database/tables";
import { blankFrom } from "~/lib/records";
import { linesOf } from "~/lib/turkish-text";
import { FIELD_LIST, type FieldKey } from "./fields";
import { BLANK_DRAFT, type ProductDraft, type VariantField } from "./product";
import type { QuantityBreak } from "./quantity-breaks";
import { summaryOf, type VariantSummary } from "./variant-summary";

/** The fields that have tables of their own. */
const LISTS = [
  "tags",
  "photos",
  "finishIds",
  "variants",
  "otherCategoryIds",
  "specifications",
  "documents",
] as const;

type Stored<Value> = Value extends boolean ? Flag : Value extends unknown[] ? string : Value;
type FieldColumns = { [Key in Exclude<FieldKey, (typeof LISTS)[number]>]: Stored<ProductDraft[Key]> };

// `database` may not import the descriptors, so their columns are added to its type from here.
declare module "@database/tables/catalogue" {
  interface ProductsTable extends FieldColumns, VariantSummary {}
  interface VariantsTable extends Pick<FieldColumns, VariantField> {}
}

const COLUMNS = FIELD_LIST.map(([key]) => key).filter(
  (key): key is keyof FieldColumns => !LISTS.some((list) => list === key),
);
// Listed so that a row never grows after it is copied, which costs a large import tens of megabytes.
const DERIVED = ["id", "codeKey", "sortKey", "slug", "isSample", "createdAt", "updatedAt"];
const SUMMARY = Object.keys(summaryOf([]));
const BLANK_ROW = blankFrom([...COLUMNS, ...DERIVED, ...SUMMARY].map((key) => [key, null])) as object;

export function toRow(draft: ProductDraft): FieldColumns & VariantSummary {
  const row: Record<string, unknown> = { ...BLANK_ROW };
  for (const key of COLUMNS) {
    const value = key === "quantityBreaks" ? JSON.stringify(draft[key]) : draft[key];
    row[key] = typeof value === "boolean" ? flag(value) : Array.isArray(value) ? value.join("\n") : value;
  }
  return Object.assign(row as FieldColumns, summaryOf(draft.variants));
}

/** With its `LISTS` empty. */
export function toDraft(row: FieldColumns): ProductDraft {
  const draft: Record<FieldKey, unknown> = { ...BLANK_DRAFT };
  for (const key of COLUMNS) {
    const [blank, value] = [BLANK_DRAFT[key], row[key]];
    if (typeof blank === "boolean") draft[key] = value === 1;
    else if (key === "quantityBreaks") draft[key] = parseStoredBreaks(row[key]);
    else draft[key] = Array.isArray(blank) ? linesOf(String(value)) : value;
  }
  return draft as ProductDraft;
}

export function parseStoredBreaks(json: string): QuantityBreak[] {
  return JSON.parse(json) as QuantityBreak[];
}
