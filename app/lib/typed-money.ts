import { CURRENCIES, type Currency } from "./currency";
import { toKurus } from "./money";
import { parseNumber, type NumberFormat, type ParsedNumber } from "./numbers";

const NAMES: Record<Currency, string> = {
  TRY: "₺|TL\\.?|TRY|lira",
  EUR: "€|EURO?|avro",
  USD: "(?:US ?)?\\$|USD|dolar",
  GBP: "£|GBP|sterlin",
};
const SIGNED = CURRENCIES.map(
  (currency) => [currency, new RegExp(`^\\s*(${NAMES[currency]})|(${NAMES[currency]})\\s*$`, "gi")] as const,
);

/** Takes the currency off either end of an amount, and the dash that means no hundredths, as in `2.400,- TL`. */
export function splitCurrency(text: string): { amount: string; currency: Currency | null } {
  const [currency = null, sign = ""] = SIGNED.find(([, pattern]) => text.search(pattern) >= 0) ?? [];
  const amount = text.replace(sign, "").trim();
  return { amount: amount.replace(/(\d)[.,] ?[-–—]{1,2}$/, "$1"), currency };
}

/** Reads an amount as people type it and gives whole hundredths. It may name `currency`, and no other. */
export function parseMoney(text: string, currency: Currency, format?: NumberFormat): ParsedNumber {
  const { amount, currency: named } = splitCurrency(text);
  const parsed = parseNumber(amount, 2, format);
  if ("problem" in parsed) return parsed;
  return (named ?? currency) === currency ? { value: toKurus(parsed.value) } : { problem: "otherCurrency" };
}
