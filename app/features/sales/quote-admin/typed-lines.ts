import { MAX_MULTIPLIER } from "~/features/sales/quotes/areas";
import { parseSteps, type DiscountSteps } from "~/features/sales/quotes/discounts";
import type { Basis } from "~/features/sales/quotes/export-terms";
import type { Role } from "~/features/sales/quotes/options";
import type { QuoteLine } from "~/features/sales/quotes/quote";
import type { OverallDiscount, PricedLine } from "~/features/sales/quotes/totals";
import { decimalsIn, UNITS, type Unit } from "~/features/sales/quotes/units";
import { oneOf } from "~/lib/collections";
import { convertPrice, hasRate } from "~/lib/exchange";
import { valueList } from "~/lib/forms";
import { parseNumber, type ParsedNumber } from "~/lib/numbers";
import type { ImageField } from "~/lib/picture";
import { parseMoney, splitCurrency } from "~/lib/typed-money";

export const LINE_FIELDS = [
  "name",
  "quantity",
  "price",
  "discount",
  "vat",
  "note",
  "unit",
  "role",
  "dimensions",
  "description",
] as const;
export type LineField = (typeof LINE_FIELDS)[number];

export const HIDDEN_FIELDS = [
  "product_id",
  "code",
  "variant_id",
  "variant",
  "finish",
  "proposals",
  "domestic_vat",
  "area",
] as const;

/** A free line's. Its id travels in `finish`. */
export const LINE_PHOTO: ImageField = { name: "photo", kind: "photo", max: 1 };

/**
 * A line as its inputs hold it. `finish` is a `joinFinish`, `proposals` a `joinProposals`, and `area` an area's key. A
 * blank `unit` is a piece, and a blank `role` is required. `domestic_vat` is its rate before the quote became an export.
 */
export type TypedLine = Record<LineField | (typeof HIDDEN_FIELDS)[number], string>;

/** The controls that ask for a change: the selects, and the box that takes the catalogue's price. */
export interface LineControls {
  options?: string[];
  finishes?: string[];
  reprice?: boolean;
}

/** `key` holds an area's lines to it while it is renamed. A stored area's is its name. */
export type TypedArea = Record<"key" | "name" | "multiplier", string>;

export type Pricing = Pick<Basis, "currency" | "rates">;

type Finish = Pick<QuoteLine, "finish" | "photoId">;

export function joinFinish({ finish, photoId }: Finish): string {
  return `${photoId ?? ""}:${finish}`;
}

export function splitFinish(value: string): Finish {
  const [photoId, ...name] = value.split(":");
  return { finish: name.join(":"), photoId: photoId || null };
}

/** Conform leaves blank inputs out. */
export function typedLineOf(row: Partial<Record<keyof TypedLine, unknown>> = {}): TypedLine {
  const fields = [...HIDDEN_FIELDS, ...LINE_FIELDS];
  return Object.fromEntries(fields.map((field) => [field, valueList(row[field])[0] ?? ""])) as TypedLine;
}

export function unitOf({ unit }: Pick<TypedLine, "unit">): Unit {
  return oneOf(UNITS, unit) ?? "piece";
}

export function roleOf({ role }: TypedLine): Role {
  return role === "optional" || role === "alternative" ? role : "required";
}

/** One while it cannot be read. */
export function typedMultiplier({ multiplier }: TypedArea): number {
  const value = valueOf(parseNumber(multiplier.trim(), 0));
  return value && value <= MAX_MULTIPLIER ? value : 1;
}

/** `89 €` in a lira quote is converted at the list rate. */
export function parsePrice(text: string, { currency, rates }: Pricing): ParsedNumber {
  const named = splitCurrency(text).currency ?? currency;
  const parsed = parseMoney(text, hasRate(rates, named) ? named : currency);
  if ("problem" in parsed || parsed.value > Number.MAX_SAFE_INTEGER) return parsed;
  return { value: convertPrice(parsed.value, named, currency, rates) };
}

export function typedPrice(text: string, pricing: Pricing): number | null {
  return valueOf(parsePrice(text.trim(), pricing));
}

/** For the running total while somebody types: a line that cannot be read yet stays out of it. */
export function pricedLineOf(
  { quantity, unit, price, discount, vat }: TypedLine,
  pricing: Pricing,
): PricedLine {
  const count = valueOf(parseNumber(quantity.replace(/adet$/i, "").trim(), decimalsIn(unitOf({ unit }))));
  const unitKurus = typedPrice(price, pricing);
  const discountSteps = runningSteps(discount);
  const vatPoints = basisPointsOf(vat);
  if (count === null || unitKurus === null || discountSteps === null || vatPoints === null)
    return { quantity: count ?? 0, unitKurus: null, multiplier: 1, discountSteps: [], vatPercent: 0 };
  return {
    quantity: count,
    multiplier: 1,
    unitKurus,
    discountSteps,
    vatPercent: Math.round(vatPoints / 100),
  };
}

export function runningDiscount(kind: unknown, text: string, pricing: Pricing): OverallDiscount {
  return kind === "amount"
    ? { kind, value: typedPrice(text, pricing) ?? 0 }
    : { kind: "percent", steps: runningSteps(text) ?? [] };
}

/** "30+" is on its way to "30+5". */
function runningSteps(text: string): DiscountSteps | null {
  return parseSteps(text.replace(/\+\s*$/, ""));
}

function basisPointsOf(text: string): number | null {
  const percent = valueOf(parseNumber(text.replace("%", "").trim(), 2));
  return percent === null || percent > 100 ? null : Math.round(percent * 100);
}

function valueOf(parsed: ParsedNumber): number | null {
  return "value" in parsed && parsed.value <= Number.MAX_SAFE_INTEGER ? parsed.value : null;
}
