import type { QuoteLine } from "~/features/sales/quotes/quote";
import type { OverallDiscount, PricedLine } from "~/features/sales/quotes/totals";
import { formatAmount, parseKurus } from "~/lib/money";
import { formatNumber, parseNumber, type ParsedNumber } from "~/lib/numbers";

export const LINE_FIELDS = ["name", "quantity", "price", "discount", "vat", "note"] as const;
export type LineField = (typeof LINE_FIELDS)[number];

export type NewLine = Record<LineField, string> &
  Pick<QuoteLine, "productId" | "code" | "finish" | "photoId">;

/** A line as the editor holds it. The key names its inputs, and stays while other lines come and go. */
export type TypedLine = NewLine & { key: number };

export function inputName(field: LineField | "finish", key: number): string {
  return `${field}_${key}`;
}

/** All lines travel as one field, so that an edit conflict takes or keeps them together. */
export function linesText(lines: TypedLine[]): string {
  return JSON.stringify(lines, ["key", "productId", "code", "finish", "photoId", ...LINE_FIELDS]);
}

export function typedLineOf(line: QuoteLine): NewLine {
  const { productId, code, finish, photoId, name, note } = line;
  return {
    productId,
    code,
    finish,
    photoId,
    name,
    note,
    quantity: formatNumber(line.quantity),
    price: line.unitKurus === null ? "" : formatAmount(line.unitKurus),
    discount: line.discountBasisPoints === 0 ? "" : percentText(line.discountBasisPoints),
    vat: String(line.vatPercent),
  };
}

export function percentText(basisPoints: number): string {
  return formatNumber(basisPoints / 100);
}

export function freeLine(vatPercent: number): NewLine {
  const blank = { productId: null, code: "", finish: "", photoId: null, name: "", note: "" };
  return { ...blank, quantity: "1", price: "", discount: "", vat: String(vatPercent) };
}

function nextKey(lines: TypedLine[]): number {
  return Math.max(0, ...lines.map(({ key }) => key)) + 1;
}

/** A product goes above the freight and assembly lines that end the list. */
export function withLine(lines: TypedLine[], line: NewLine): TypedLine[] {
  const at = line.code === "" ? lines.length : lines.findLastIndex(({ code }) => code !== "") + 1;
  return lines.toSpliced(at, 0, { ...line, key: nextKey(lines) });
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
