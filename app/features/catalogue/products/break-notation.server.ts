import type { Currency } from "~/lib/currency";
import { formatAmount } from "~/lib/money";
import { formatNumber, parseNumber, type ParsedNumber } from "~/lib/numbers";
import { parseMoney } from "~/lib/typed-money";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";
import type { QuantityBreak } from "./quantity-breaks";

/** As in `20: %5; 50: 2.150`. */
export function formatBreaks(breaks: QuantityBreak[]): string {
  const amountOf = (each: QuantityBreak): string =>
    "percent" in each ? `%${formatNumber(each.percent)}` : formatAmount(each.priceKurus);
  return breaks.map((each) => `${each.from}: ${amountOf(each)}`).join("; ");
}

/** Gives them in the order of their quantities, or refuses the text with the cause. */
export function parseBreaks(text: string, currency: Currency): QuantityBreak[] {
  const items = text.split(/[;\n]/).flatMap((item) => item.trim() || []);
  return items.map((item) => parseBreak(item, currency)).sort((a, b) => a.from - b.from);
}

function parseBreak(item: string, currency: Currency): QuantityBreak {
  const [, quantity, amount] = /^([\d.]+)\s*(?:\+|adet)?\s*:\s*([^:]+)$/i.exec(item) ?? [];
  if (!quantity || !amount) throw new Refusal(t("admin:variantRules.breaks.unreadable", { text: item }));
  const from = valueOf(parseNumber(quantity, 0), quantity);
  const percent = amount.replace(/^%\s*|\s*%$/, "");
  return percent === amount
    ? { from, priceKurus: valueOf(parseMoney(amount, currency), amount) }
    : { from, percent: valueOf(parseNumber(percent, 2), amount) };
}

function valueOf(parsed: ParsedNumber, text: string): number {
  if ("problem" in parsed) throw new Refusal(t(`admin:numbers.${parsed.problem}`, { text }));
  return parsed.value;
}
