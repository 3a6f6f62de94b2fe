import { parseSteps } from "~/features/sales/quotes/discounts";
import type { QuoteLine } from "~/features/sales/quotes/quote";
import type { OverallDiscount, PricedLine } from "~/features/sales/quotes/totals";
import { valueList } from "~/lib/forms";
import { parseKurus } from "~/lib/money";
import { parseNumber, type ParsedNumber } from "~/lib/numbers";

export const LINE_FIELDS = ["name", "quantity", "price", "discount", "vat", "note"] as const;
export type LineField = (typeof LINE_FIELDS)[number];

export const HIDDEN_FIELDS = [
  "product_id",
  "code",
  "variant_id",
  "variant",
  "finish",
  "proposals",
  "area",
  "unit",
  "role",
  "dimensions",
  "description",
] as const;

/** A line as its inputs hold it. `finish` is a `joinFinish`, and `proposals` a `joinProposals`. */
export type TypedLine = Record<LineField | (typeof HIDDEN_FIELDS)[number], string>;

/** With the controls that ask for a change: the selects, and the box that takes the catalogue's price. */
export type LineInputs = Partial<Record<keyof TypedLine | "options" | "finishes" | "reprice", unknown>>;

type Finish = Pick<QuoteLine, "finish" | "photoId">;

export function joinFinish({ finish, photoId }: Finish): string {
  return `${photoId ?? ""}:${finish}`;
}

export function splitFinish(value: string): Finish {
  const [photoId, ...name] = value.split(":");
  return { finish: name.join(":"), photoId: photoId || null };
}

/** Conform leaves blank inputs out. */
export function typedLineOf(row: LineInputs = {}): TypedLine {
  const fields = [...HIDDEN_FIELDS, ...LINE_FIELDS];
  return Object.fromEntries(fields.map((field) => [field, valueList(row[field])[0] ?? ""])) as TypedLine;
}

export function typedQuantity(text: string): number | null {
  return valueOf(parseNumber(text.replace(/adet$/i, "").trim(), 0));
}

export function typedPrice(text: string): number | null {
  return valueOf(parseKurus(text.trim()));
}

/** For the running total while somebody types: a line that cannot be read yet stays out of it. */
export function pricedLineOf({ quantity, price, discount, vat }: TypedLine): PricedLine {
  const count = typedQuantity(quantity);
  const unitKurus = typedPrice(price);
  const discountSteps = parseSteps(discount);
  const vatPoints = basisPointsOf(vat);
  if (count === null || unitKurus === null || discountSteps === null || vatPoints === null)
    return { quantity: 0, unitKurus: null, multiplier: 1, discountSteps: [], vatPercent: 0 };
  return {
    quantity: count,
    multiplier: 1,
    unitKurus,
    discountSteps,
    vatPercent: Math.round(vatPoints / 100),
  };
}

export function runningDiscount(kind: unknown, text: string): OverallDiscount {
  return kind === "amount"
    ? { kind, value: typedPrice(text) ?? 0 }
    : { kind: "percent", steps: parseSteps(text) ?? [] };
}

function basisPointsOf(text: string): number | null {
  const percent = valueOf(parseNumber(text.replace("%", "").trim(), 2));
  return percent === null || percent > 100 ? null : Math.round(percent * 100);
}

function valueOf(parsed: ParsedNumber): number | null {
  return "value" in parsed && parsed.value <= Number.MAX_SAFE_INTEGER ? parsed.value : null;
}
