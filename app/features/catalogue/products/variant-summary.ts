import { flag, type Flag } from "@database/tables";
import { payable, type ProductDraft, type Variant } from "./product";
import { optionKey } from "./variant";

export interface VariantSummary {
  /** Of the active ones. It is 0 for a plain product. */
  variantCount: number;
  pricesDiffer: Flag;
  /** The longest lead time that a variant has of its own. */
  variantLeadDays: number | null;
}

/**
 * The draft as it is stored. A product with variants has their lowest price and their total stock, offers every
 * finish that they name, and spells each value one way.
 */
export function settledDraft(draft: ProductDraft): ProductDraft {
  if (draft.variants.length === 0) return draft.axes.length === 0 ? draft : { ...draft, axes: [] };
  const active = draft.variants.filter((variant) => variant.active);
  const priceKurus = Math.min(...active.map((variant) => variant.priceKurus));
  const lowestKurus = Math.min(...active.map(payable));
  const stock = active.reduce((sum, variant) => sum + (variant.stock ?? 0), 0);
  const finishIds = new Set([draft, ...draft.variants].flatMap((holder) => holder.finishIds));
  return {
    ...draft,
    priceKurus,
    discountPriceKurus: lowestKurus < priceKurus ? lowestKurus : null,
    stock: stock === 0 && active.some((variant) => variant.stock === null) ? null : stock,
    costKurus: null,
    finishIds: [...finishIds].sort((a, b) => a - b),
    variants: withOneSpelling(draft.variants),
  };
}

/**
 * A plain product's cost goes to its first variants that sell at its former price, or else to the cheapest. Given to
 * all, it would make up a margin for the dear ones.
 */
export function withCostPassedOn(draft: ProductDraft, formerKurus = draft.priceKurus): ProductDraft {
  const { costKurus, variants } = draft;
  if (costKurus === null || variants.length === 0) return draft;
  const prices = variants.flatMap(({ active, priceKurus }) => (active ? priceKurus : []));
  const heirKurus = prices.includes(formerKurus) ? formerKurus : Math.min(...prices);
  return {
    ...draft,
    variants: variants.map((variant) =>
      variant.priceKurus === heirKurus && variant.costKurus === null ? { ...variant, costKurus } : variant,
    ),
  };
}

export function summaryOf(variants: Variant[]): VariantSummary {
  const active = variants.filter((variant) => variant.active);
  return {
    variantCount: active.length,
    pricesDiffer: flag(new Set(active.map(payable)).size > 1),
    variantLeadDays: Math.max(0, ...active.map(({ leadTimeDays }) => leadTimeDays ?? 0)) || null,
  };
}

function withOneSpelling(variants: Variant[]): Variant[] {
  const spellings = new Map<string, string>();
  const spell = (value: string, axis: number): string => {
    const key = `${axis} ${optionKey(value)}`;
    if (!spellings.has(key)) spellings.set(key, value);
    return spellings.get(key) ?? value;
  };
  return variants.map((variant) => ({ ...variant, options: variant.options.map(spell) }));
}
