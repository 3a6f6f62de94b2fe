import { YES } from "~/features/catalogue/products/product";
import { formatNumber } from "~/lib/numbers";
import { sortKey } from "~/lib/turkish-text";
import { t } from "~/locales/translate";

export const SPECIFICATION_KINDS = ["text", "number", "yesNo", "choice", "choices"] as const;
export type SpecificationKind = (typeof SPECIFICATION_KINDS)[number];

export const SPECIFICATION_LIMITS = {
  total: 100,
  name: 60,
  unit: 20,
  text: 300,
  choice: 80,
  choicesOfProduct: 30,
  number: 999_999_999,
  decimals: 3,
};

/** A fact that the owner defines. Its choices are the values that products have. */
export interface SpecificationDraft {
  name: string;
  kind: SpecificationKind;
  /** Blank unless it is a number. */
  unit: string;
  /** Never for a text. */
  isFilter: boolean;
}

export interface Specification extends SpecificationDraft {
  id: number;
  /** Names it in a list's address. */
  slug: string;
  version: number;
}

export function hasChoices({ kind }: Pick<SpecificationDraft, "kind">): boolean {
  return kind === "choice" || kind === "choices";
}

/** One stored value as people read it. */
export function valueText({ kind, unit }: Pick<SpecificationDraft, "kind" | "unit">, value: string): string {
  if (kind === "yesNo") return t(value === YES ? "yes" : "no");
  return kind === "number" ? `${formatNumber(Number(value))} ${unit}`.trim() : value;
}

export function sortedChoices(values: string[]): string[] {
  return values
    .map((value) => ({ value, key: sortKey(value) }))
    .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
    .map(({ value }) => value);
}
