import { currentFormats } from "./language";

/** `mixed` means that a column has both formats, so it cannot resolve an ambiguous cell. */
export type NumberFormat = "turkish" | "english" | "mixed";
type NumberProblem = "notNumber" | "negative" | "ambiguous" | "tooPrecise" | "notWhole" | "otherCurrency";
export type ParsedNumber = { value: number } | { problem: NumberProblem };

const PATTERNS = {
  turkish: /^(\d+|[1-9]\d{0,2}(?:\.\d{3})+|[1-9]\d{0,2}(?:\s\d{3})+)(?:,(\d+))?$/,
  english: /^(\d+|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?:\s\d{3})+)(?:\.(\d+))?$/,
};

// Scientific notation, as a spreadsheet writes it into CSV.
const EXPONENT = /^\d([.,]\d{1,14})?E[+-]0?\d$/i;

/** The format that the unambiguous texts among these agree on, if any. */
export function detectNumberFormat(texts: string[]): NumberFormat | undefined {
  const seen = new Set(texts.map(onlyFormatOf).filter((format) => format !== undefined));
  return seen.size > 1 ? "mixed" : [...seen][0];
}

/**
 * A separator before exactly three digits is read only as thousands, in the known format or else the language's:
 * `13.750` is thousands, and `2,750` is refused. Read as decimals, one stray cell would divide a column by 1000.
 */
export function parseNumber(text: string, decimals: number, known?: NumberFormat): ParsedNumber {
  if (/^[-−]\s*\d/.test(text)) return { problem: "negative" };
  if (EXPONENT.test(text)) return parseNumber(Number(text.replace(",", ".")).toFixed(9), decimals, "english");
  const own = onlyFormatOf(text);
  const match =
    PATTERNS[(own ?? known ?? currentFormats().numbers) === "english" ? "english" : "turkish"].exec(text);
  if (!match) return { problem: "notNumber" };

  const [, whole = "", fraction = ""] = match;
  if (!own && (fraction !== "" || (known === "mixed" && /[.,]/.test(text)))) return { problem: "ambiguous" };
  // `1.2500` is more likely a mistyped `1.250` than four decimals, unless the column is known to be English.
  if (known !== "english" && /^[1-9]\d{0,2}\.\d{4,}$/.test(text)) return { problem: "ambiguous" };
  if (fraction.replace(/0+$/, "").length > decimals) return { problem: decimals ? "tooPrecise" : "notWhole" };
  const value = Number(`${whole.replace(/\D/g, "")}.${fraction}`);
  return Number.isFinite(value) ? { value } : { problem: "notNumber" };
}

function onlyFormatOf(text: string): "turkish" | "english" | undefined {
  const turkish = PATTERNS.turkish.test(text);
  if (turkish === PATTERNS.english.test(text)) return undefined;
  return turkish ? "turkish" : "english";
}

/** `1250.5` becomes `1.250,5`. */
export function formatNumber(value: number): string {
  const [whole = "", fraction] = String(value).split(".");
  const { thousands, decimal } = currentFormats();
  const grouped = whole.replace(/\B(?=(\d{3})+$)/g, thousands);
  return fraction ? grouped + decimal + fraction : grouped;
}

/** `%20` in Turkish and `20%` in English. */
export function formatPercent(figure: number | string): string {
  const text = typeof figure === "number" ? formatNumber(figure) : figure;
  return currentFormats().percent.replace("#", text);
}

export function shortCount(count: number): string {
  return count > 99 ? "99+" : String(count);
}
