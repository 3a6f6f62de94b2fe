import { format, getFormatInfo, isValidFormat, tokenize } from "numfmt";

export interface NumberStyle {
  kind: "plain" | "grouped" | "percent" | "exponent" | "date";
  /** The text shown beside the digits, such as a currency or a unit. */
  label: string;
  /** The format, if it makes text of a whole number: `00000`, `"SND-"000`, or `;;;`, which shows nothing. */
  mask: string | null;
}

/** A workbook's cell that is not text. */
export type TypedCell =
  | { type: "number"; value: number; style: NumberStyle }
  | { type: "date" | "error" | "uncomputed" };

const MAX_FORMAT_LENGTH = 255;
const LITERALS = ["STRING", "ESCAPED", "CHAR", "CURRENCY", "SPACE"];
const KINDS: Record<string, NumberStyle["kind"] | undefined> = {
  date: "date",
  datetime: "date",
  time: "date",
  scientific: "exponent",
  fraction: "exponent",
  percent: "percent",
};

export function numberStyleOf(code: string): NumberStyle {
  // Programs write `0.00 EUR` without quotation marks, which is no format but still names a currency.
  if (code.length > MAX_FORMAT_LENGTH || !isValidFormat(code))
    return {
      kind: "plain",
      label: code
        .slice(0, MAX_FORMAT_LENGTH)
        .replace(/[#0.,"]/g, "")
        .trim(),
      mask: null,
    };

  const { type, grouped, maxDecimals } = getFormatInfo(code);
  const tokens = tokenize(code);
  const kind = KINDS[type] ?? (grouped ? "grouped" : "plain");
  // Later sections are for negative numbers, zero and text, unless a condition chooses among them.
  const end = tokens.some((token) => token.type === "CONDITION")
    ? -1
    : tokens.findIndex((token) => token.type === "BREAK");
  const literals = tokens.slice(0, end < 0 ? undefined : end).map((token) => {
    // [$€-407] is a currency with its locale, and [$-41F] a locale alone.
    if (token.type === "LOCALE") return String(token.value).replace(/-.*/, "");
    return LITERALS.includes(token.type) ? String(token.value) : "";
  });
  const isMask = kind === "plain" && maxDecimals === 0 && !/General|@/i.test(code.split(";")[0] ?? "");
  return { kind, label: literals.join("").trim(), mask: isMask ? code : null };
}

/** A whole number as its mask shows it, and any other with a decimal comma. */
export function shownNumber(value: number, { kind, mask }: NumberStyle): string {
  if (kind === "date") return format("dd.mm.yyyy", value);
  if (kind === "percent") return `%${plainNumber(value * 100)}`;
  const masked = mask === null ? null : format(mask, value).trim();
  // A format that hides zeros must not turn 0 into a blank cell.
  if (masked === "" && value !== 0) return "";
  const isShown = masked && Number.isSafeInteger(value) && value >= 0 && masked !== "-";
  return isShown ? masked : plainNumber(value);
}

function plainNumber(value: number): string {
  return String(Number(value.toPrecision(15))).replace(".", ",");
}
