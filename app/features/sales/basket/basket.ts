import type { Area, Placed } from "~/features/sales/quotes/areas";
import { MAX_QUANTITY } from "~/features/sales/quotes/limits";
import type { PricedLine } from "~/features/sales/quotes/totals";
import type { Unit } from "~/features/sales/quotes/units";
import { href } from "~/lib/href";
import { formatNumber, parseNumber } from "~/lib/numbers";
import type { Picture } from "~/lib/picture";
import { t } from "~/locales/translate";
import type { SelectOption } from "~/ui/select";

export const EDITOR_FORM_ID = "basket-editor";

/** What a line can be changed to. */
export interface LineOptions {
  axes: string;
  variants: SelectOption[];
  groups: { name: string; finishes: SelectOption[] }[];
}

interface LostFinish {
  label: string;
  /** The product still has it, though not in the line's variant. */
  isUnmade: boolean;
}

/** A line at today's prices, with only what a visitor may see. */
export interface BasketLine extends PricedLine, Placed {
  id: number;
  /** The buyer's own words, in `name`. It has no product and no price. */
  isFree: boolean;
  unit: Unit;
  /** As it is sold in the line's variant. Null once the product is inactive or deleted. */
  product: {
    id: number;
    path: string;
    code: string;
    isSoldOut: boolean;
    /** A variant's stock or lead time, in words. */
    stock: string;
    hasChoices: boolean;
  } | null;
  name: string;
  picture: Picture | null;
  variantId: number | null;
  variant: string;
  /** `variant` is withdrawn, or the product has gained variants. The line has no price until one is chosen. */
  needsVariant: boolean;
  finishIds: number[];
  finish: string;
  /** The finishes that were chosen, and that it no longer comes in. */
  lostFinishes: LostFinish[];
  /** The groups in which no finish is chosen. */
  openGroups: string[];
  /** Null where the page does not list them. */
  options: LineOptions | null;
  minQuantity: number;
  /** The unit price from each quantity of the product upwards, starting at 1. Empty without a price. */
  steps: { from: number; netKurus: number }[];
  note: string;
}

export interface Contents {
  /** Oldest first; `sectionsOf` groups them. */
  lines: BasketLine[];
  areas: Area[];
}

type Named = Pick<BasketLine, "name" | "variant" | "finish">;

/** A line that can still be brought back. */
export type RemovedLine = Named & Pick<BasketLine, "id" | "quantity" | "unit" | "area">;

export function nameWithChoice({ name, variant, finish }: Named): string {
  const choice = [variant, finish].filter(Boolean).join(" · ");
  return choice ? `${name} (${choice})` : name;
}

/** Tells one product's lines apart, in a label or a message. */
export function spokenName(line: Named): string {
  return nameWithChoice({ ...line, finish: "" });
}

export function noFinishText(group: string): string {
  return t("site:basket.noFinish", { group: group || t("site:product.finish") });
}

/** For the seller, who should know of a finish that was wanted and is gone. */
export function finishesAsked({ finish, lostFinishes }: BasketLine): string {
  const lost = lostFinishes.map(({ label }) => t("site:basket.lost", { choice: label }));
  return [finish, ...lost].filter(Boolean).join(" · ");
}

export function lostText(finishes: LostFinish[]): string {
  return finishes.map(({ label }) => label).join(" · ");
}

/** The basket, with this line's options listed. */
export function choosingPath(lineId: number): string {
  return `${href("/quote")}?line=${lineId}`;
}

export function sharedPath(token: string): string {
  return href("/quote/shared/:token", { token });
}

export function lineAnchor(lineId: number): string {
  return `satir-${lineId}`;
}

/** Those that a message, a link and a request carry. */
export function onOffer(lines: BasketLine[]): BasketLine[] {
  return lines.filter((line) => line.product || line.isFree);
}

/** It counts towards its product's quantity, and can be requested. */
export function isReady({ product, needsVariant }: BasketLine): boolean {
  return product !== null && !needsVariant;
}

/** Null for anything but a whole number. */
export function parseQuantity(text: string): number | null {
  const parsed = parseNumber(text.trim(), 0);
  return "value" in parsed ? parsed.value : null;
}

/** Of one line. The minimum is met by all of a product's lines together, so here it only words the answer to zero. */
export function quantityProblem(quantity: number | null, minQuantity: number): string | null {
  if (quantity === null) return t("site:basket.rules.notWhole");
  if (quantity < 1) return t("site:basket.rules.tooFew", { min: formatNumber(minQuantity) });
  if (quantity > MAX_QUANTITY) return t("site:basket.rules.tooMany", { max: formatNumber(MAX_QUANTITY) });
  return null;
}
