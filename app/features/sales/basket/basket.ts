import { MAX_QUANTITY } from "~/features/sales/quotes/quote";
import type { PricedLine } from "~/features/sales/quotes/totals";
import { href } from "~/lib/href";
import { formatNumber, parseNumber } from "~/lib/numbers";
import type { Picture } from "~/lib/picture";
import { t } from "~/locales/translate";

export const MAX_BASKET_LINES = 100;

/** A line at today's prices, with only what a visitor may see. */
export interface BasketLine extends PricedLine {
  id: number;
  /** Null once the product is inactive or deleted. */
  product: { id: number; slug: string; code: string; isSoldOut: boolean } | null;
  name: string;
  picture: Picture | null;
  finishId: number | null;
  finish: string;
  /** The finish that was chosen, if the product no longer has it. */
  lostFinish: string;
  finishes: { id: number; name: string }[];
  minQuantity: number;
  note: string;
}

/** A line that can still be brought back. */
export type RemovedLine = Pick<BasketLine, "id" | "name" | "finish" | "quantity">;

export function nameWithFinish({ name, finish }: Pick<BasketLine, "name" | "finish">): string {
  return finish ? `${name} (${finish})` : name;
}

export function sharedPath(token: string): string {
  return href("/quote/shared/:token", { token });
}

export function lineAnchor(lineId: number): string {
  return `satir-${lineId}`;
}

export function onOffer(lines: BasketLine[]): BasketLine[] {
  return lines.filter((line) => line.product);
}

/** Null for anything but a whole number. */
export function parseQuantity(text: string): number | null {
  const parsed = parseNumber(text.trim(), 0);
  return "value" in parsed ? parsed.value : null;
}

export function quantityProblem(quantity: number | null, minQuantity: number): string | null {
  if (quantity === null) return t("site:basket.rules.notWhole");
  if (quantity < minQuantity) return t("site:basket.rules.tooFew", { min: formatNumber(minQuantity) });
  if (quantity > MAX_QUANTITY) return t("site:basket.rules.tooMany", { max: formatNumber(MAX_QUANTITY) });
  return null;
}
