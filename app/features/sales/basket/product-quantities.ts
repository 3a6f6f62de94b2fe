import { MAX_QUANTITY } from "~/features/sales/quotes/limits";
import { quantitiesOf, totalQuantity } from "~/features/sales/quotes/quantities";
import type { Money } from "~/lib/money";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { isReady, onOffer, type BasketLine } from "./basket";

// A product's quantity is the sum of its lines in all rooms. The browser runs these too, on the quantities being typed.

/** A break is near when no more than this part of its quantity is missing. */
const NEAR = 1 / 4;

function productQuantities(lines: BasketLine[]): (line: BasketLine) => number {
  const quantityOf = quantitiesOf(
    lines
      .filter(isReady)
      .map(({ product, quantity, multiplier }) => ({ productId: product?.id ?? null, quantity, multiplier })),
  );
  return ({ product }) => quantityOf(product?.id ?? null);
}

/** Gives each line the unit price that its product's quantity has reached. */
export function withBreaks(lines: BasketLine[]): BasketLine[] {
  const quantityOf = productQuantities(lines);
  return lines.map((line) => ({
    ...line,
    unitKurus: line.steps.findLast(({ from }) => from <= quantityOf(line))?.netKurus ?? null,
  }));
}

/**
 * By line id, for each product under its minimum, which is told on its last line, below the fields that can end it.
 * Also for each line that its multiplier takes past the most that can be asked for.
 */
export function shortfalls(lines: BasketLine[]): Map<number, string> {
  const quantityOf = productQuantities(lines);
  const short = lines.filter((line) => isReady(line) && quantityOf(line) < line.minQuantity);
  const last = new Map(short.map((line) => [line.product?.id, line]));
  const problems = new Map<number, string>();
  for (const line of last.values())
    problems.set(
      line.id,
      shortfallText(quantityOf(line), line.minQuantity, Boolean(line.product?.hasChoices)),
    );
  for (const line of onOffer(lines).filter((each) => totalQuantity(each) > MAX_QUANTITY)) {
    const total = formatNumber(totalQuantity(line));
    problems.set(line.id, t("areas:rules.tooMany", { total, max: formatNumber(MAX_QUANTITY) }));
  }
  return problems;
}

export function shortfallText(quantity: number, minQuantity: number, hasChoices: boolean): string {
  const rule = t("site:basket.rules.tooFew", { min: formatNumber(minQuantity) });
  return hasChoices
    ? `${rule} ${t("site:basket.rules.mix", { more: formatNumber(minQuantity - quantity) })}`
    : rule;
}

/** By line id, for each product whose next break is near. It is told on the last line whose price that would lower. */
export function nearBreaks(lines: BasketLine[], money: Money): Map<number, string> {
  const quantityOf = productQuantities(lines);
  const nearest = new Map<number | undefined, { id: number; more: number; netKurus: number }>();
  for (const line of lines) {
    const quantity = quantityOf(line);
    const next = line.steps.find(({ from }) => from > quantity);
    if (!next || quantity < line.minQuantity) continue;
    const more = next.from - quantity;
    if (more <= Math.min(Math.ceil(next.from * NEAR), nearest.get(line.product?.id)?.more ?? more))
      nearest.set(line.product?.id, { id: line.id, more, netKurus: next.netKurus });
  }
  return new Map(
    [...nearest.values()].map(({ id, more, netKurus }) => [
      id,
      t("site:basket.nearBreak", { more: formatNumber(more), price: money(netKurus) }),
    ]),
  );
}
