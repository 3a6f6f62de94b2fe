import type { QuoteLine } from "~/features/sales/quotes/quote";
import type { OverallDiscount, PricedLine } from "~/features/sales/quotes/totals";
import { parseKurus } from "~/lib/money";
import { formatNumber, parseNumber, type ParsedNumber } from "~/lib/numbers";

export const LINE_FIELDS = ["name", "quantity", "price", "discount", "vat", "note"] as const;
export type LineField = (typeof LINE_FIELDS)[number];

/** A line as its inputs hold it. `finish` is a `joinFinish`. */
export type TypedLine = Record<LineField | "product_id" | "code" | "finish", string>;

type Finish = Pick<QuoteLine, "finish" | "photoId">;

/** One value, so that choosing a finish also chooses its photo, without JavaScript too. */
export function joinFinish({ finish, photoId }: Finish): string {
  return `${photoId ?? ""}:${finish}`;
}

export function splitFinish(value: string): Finish {
  const [photoId, ...name] = value.split(":");
  return { finish: name.join(":"), photoId: photoId || null };
}

/** Conform leaves blank inputs out. */
export function typedLineOf(row: Partial<TypedLine> = {}): TypedLine {
  const blank = { product_id: "", code: "", finish: "", name: "", note: "" };
  return { ...blank, quantity: "", price: "", discount: "", vat: "", ...row };
}

export function percentText(basisPoints: number): string {
  return formatNumber(basisPoints / 100);
}

/** For the running total while somebody types: a line that cannot be read yet stays out of it. */
export function pricedLineOf({ quantity, price, discount, vat }: TypedLine): PricedLine {
  const count = valueOf(parseNumber(quantity.replace(/adet$/i, "").trim(), 0));
  const unitKurus = valueOf(parseKurus(price.trim()));
  const discountBasisPoints = discount.trim() === "" ? 0 : basisPointsOf(discount);
  const vatPoints = basisPointsOf(vat);
  if (count === null || unitKurus === null || discountBasisPoints === null || vatPoints === null)
    return { quantity: 0, unitKurus: null, discountBasisPoints: 0, vatPercent: 0 };
  return { quantity: count, unitKurus, discountBasisPoints, vatPercent: Math.round(vatPoints / 100) };
}

export function runningDiscount(kind: unknown, text: string): OverallDiscount {
  return kind === "amount"
    ? { kind, value: valueOf(parseKurus(text.trim())) ?? 0 }
    : { kind: "percent", value: basisPointsOf(text) ?? 0 };
}

function basisPointsOf(text: string): number | null {
  const percent = valueOf(parseNumber(text.replace("%", "").trim(), 2));
  return percent === null || percent > 100 ? null : Math.round(percent * 100);
}

function valueOf(parsed: ParsedNumber): number | null {
  return "value" in parsed && parsed.value <= Number.MAX_SAFE_INTEGER ? parsed.value : null;
}
