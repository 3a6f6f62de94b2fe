/** What a cell's number format says about the number's meaning. */
export interface NumberStyle {
  kind: "plain" | "grouped" | "percent" | "exponent" | "date";
  /** The text shown beside the digits, such as a currency or a unit. */
  label: string;
  /** The format in pieces, if it is only digits and text (`00000`, `"SND-"000`). Null stands for a digit. */
  mask: (string | null)[] | null;
  minDigits: number;
}

/** A workbook's cell that is not text. */
export type TypedCell =
  { type: "number"; value: number; style: NumberStyle } | { type: "date" | "error" | "uncomputed" };

const TOKENS = /"[^"]*"|\[[^\]]*\]|[\\_*].|General|E[+-]|./gis;

const BUILT_IN: [first: number, last: number, code: string][] = [
  [3, 8, "#,##0"],
  [9, 10, "0%"],
  [11, 11, "0E+0"],
  [12, 13, "?/?"],
  [14, 22, "d"],
  [27, 36, "d"],
  [37, 44, "#,##0"],
  [45, 47, "h"],
  [48, 48, "0E+0"],
  [50, 58, "d"],
];

export function builtInFormat(id: number): string {
  return BUILT_IN.find(([first, last]) => id >= first && id <= last)?.[2] ?? "General";
}

export function numberStyleOf(code: string): NumberStyle {
  const all: string[] = code.slice(0, 255).match(TOKENS) ?? [];
  // Later sections are for negative numbers, zero and text.
  const tokens = all.includes(";") ? all.slice(0, all.indexOf(";")) : all;
  const has = (pattern: RegExp): boolean => tokens.some((token) => pattern.test(token));
  const kind = has(/^([dmyhs]|\[[hms]+\])$/i)
    ? "date"
    : has(/^(E[+-]|\?)$/i) && has(/^(E[+-]|\/)$/i)
      ? "exponent"
      : has(/^%$/)
        ? "percent"
        : has(/^,$/)
          ? "grouped"
          : "plain";
  const isMask = kind === "plain" && has(/^[0#]$/) && !has(/^\.$/);
  return {
    kind,
    label: tokens.map(literalOf).join("").trim(),
    mask: isMask ? tokens.map((token) => (/^[0#]$/.test(token) ? null : literalOf(token))) : null,
    minDigits: tokens.filter((token) => token === "0").length,
  };
}

/** A whole number as its mask shows it, and any other with a decimal comma. */
export function shownNumber(value: number, { kind, mask, minDigits }: NumberStyle): string {
  if (kind === "percent") return `%${plainNumber(value * 100)}`;
  if (!mask || !Number.isSafeInteger(value) || value < 0) return plainNumber(value);
  const digits = String(value).padStart(minDigits, "0").split("");
  const first = mask.indexOf(null);
  return mask
    .reduceRight<string>(
      (shown, piece, index) => (piece ?? (index === first ? digits.join("") : (digits.pop() ?? ""))) + shown,
      "",
    )
    .trim();
}

function plainNumber(value: number): string {
  return String(Number(value.toPrecision(15))).replace(".", ",");
}

function literalOf(token: string): string {
  if (token.startsWith('"')) return token.slice(1, -1);
  if (token.startsWith("\\")) return token.slice(1);
  // [$€-407] is a currency with its locale, and [$-41F] a locale alone.
  if (token.startsWith("[")) return /^\[\$([^\]-]*)/.exec(token)?.[1] ?? "";
  return /^([_*].|General|E[+-]|[0#?.,%@])$/is.test(token) ? "" : token;
}
