import { findLargeChange, type GuardedPrices } from "~/features/catalogue/products/price-guard";
import type { ProductDraft, Variant } from "~/features/catalogue/products/product";
import { discountProblem } from "~/features/catalogue/products/rules.server";
import { combinationKey } from "~/features/catalogue/products/variant";
import { variantProblems } from "~/features/catalogue/products/variant-rules.server";
import { foldCase } from "~/lib/turkish-text";
import type { Field, LeftBecause, Part, VariantKey } from "./batch";
import { isSame } from "./contents.server";
import type { VariantChanges } from "./previous.server";

/** Why old and new values do not go together, and which of the old ones could be to blame. */
type Clash = [reason: LeftBecause, isInvolved: (part: Part) => boolean];

export interface Attempt {
  current: ProductDraft;
  /** With some old values put back. */
  draft: ProductDraft;
  /** As the batch found it, as far as that is known. */
  found: ProductDraft;
  changes?: VariantChanges;
}

const AMOUNTS = ["priceKurus", "discountPriceKurus"] as const;
const PRICES = [...AMOUNTS, "quantityBreaks", "priceHidden"] as const;
const VARIANT_PRICES = [...AMOUNTS, "quantityBreaks", "active"] as const;
const FINISHES = ["finishIds", "photos"] as const;

/** The field, with those that decide whether it can take its old value. */
export function tiedTo(field: Field | VariantKey): readonly string[] {
  const groups: (readonly string[])[] = [[...PRICES, "currency"], FINISHES];
  return groups.find((fields) => fields.includes(field)) ?? [field];
}

/** The likeliest causes come first. */
export function* clashesIn(attempt: Attempt): Generator<Clash> {
  const { current, draft, changes } = attempt;
  if (current.variants.length > 0) {
    const hasSubstitute = draft.variants.length === 0 && changes?.plain;
    if (!hasSubstitute && !draft.variants.some(({ active }) => active)) {
      yield ["lastVariant", (part) => part.variant?.field === "active"];
      yield ["lastVariant", isRemoval];
    }
  }
  yield* draft.variants.length === 0 ? plainClashes(attempt) : variantClashes(attempt);
  if (draft.photos.some(({ finishId }) => finishId !== null && !draft.finishIds.includes(finishId)))
    yield ["finishClash", ofProduct(FINISHES)];
}

function* plainClashes({ current, draft, found }: Attempt): Generator<Clash> {
  if (discountProblem(draft.priceKurus, draft.discountPriceKurus)) yield ["priceClash", ofProduct(AMOUNTS)];
  if (variantProblems(draft).length > 0) {
    yield ["priceClash", ofProduct(["quantityBreaks"])];
    yield ["priceClash", ofProduct(AMOUNTS)];
  }
  if (isUnchosen(current, found, draft))
    yield ["priceClash", (part) => ofProduct(PRICES)(part) || isRemoval(part)];
}

function* variantClashes({ current, draft, found, changes }: Attempt): Generator<Clash> {
  const { variants } = draft;
  const isReshaping = (part: Part): boolean => part.field === "axes" || part.variant?.field === "options";
  const changeOf = new Map(changes?.changed.map((change) => [change.id, change]));
  const hasOldValues = ({ id, options }: Variant): boolean =>
    isSame(options, changeOf.get(id ?? 0)?.old.options);
  if (!isSame(found.axes, current.axes) && !(isSame(found.axes, draft.axes) && variants.every(hasOldValues)))
    yield ["variantClash", isReshaping];

  for (const { index, field } of variantProblems(draft)) {
    const variant = variants[index ?? -1];
    if (!variant) yield ["hasVariants", ofProduct([field === "quantityBreaks" ? field : "axes"])];
    else if (field === "options") {
      const key = combinationKey(variant.options);
      const twins = variants.filter(({ options }) => combinationKey(options) === key);
      yield ["variantClash", ofVariants(twins, ["options"])];
      yield ["variantClash", isReshaping];
    } else {
      if (field === "quantityBreaks") yield ["priceClash", ofVariants([variant], [field])];
      yield ["priceClash", ofVariants([variant], AMOUNTS)];
    }
  }

  const holders = new Map<string, Variant | null>([[foldCase(draft.code), null]]);
  const currentOf = new Map(current.variants.map((variant) => [variant.id, variant]));
  for (const variant of variants) {
    const holder = holders.get(foldCase(variant.code));
    if (holder !== undefined) {
      yield ["codeTaken", ofVariants([variant], ["code"])];
      yield ["codeTaken", holder ? ofVariants([holder], ["code"]) : ofProduct(["code"])];
    }
    holders.set(foldCase(variant.code), variant);

    if (variant.finishIds.some((id) => !draft.finishIds.includes(id))) {
      yield ["variantFinish", ofProduct(["finishIds"])];
      yield ["variantFinish", ofVariants([variant], ["finishIds"])];
    }

    const now = currentOf.get(variant.id) ?? variant;
    const change = changeOf.get(variant.id ?? 0);
    const then = { ...now, ...change?.written, ...change?.old };
    if (isUnchosen(pricesOf(current, now), pricesOf(found, then), pricesOf(draft, variant))) {
      yield ["priceClash", ofVariants([variant], VARIANT_PRICES)];
      yield ["priceClash", ofProduct(["priceHidden"])];
    }
  }
}

/** Old and new values together can make a price that nobody chose, such as an old 0 that is no longer hidden. */
function isUnchosen(current: GuardedPrices, found: GuardedPrices, draft: GuardedPrices): boolean {
  return findLargeChange(current, draft) !== null && findLargeChange(found, draft) !== null;
}

function pricesOf({ priceHidden }: ProductDraft, variant: Variant): GuardedPrices {
  const { priceKurus, discountPriceKurus, quantityBreaks, active } = variant;
  return { priceKurus, discountPriceKurus, quantityBreaks, priceHidden: priceHidden || !active };
}

function isRemoval({ variant }: Part): boolean {
  return variant?.field === null;
}

function ofProduct(fields: readonly Field[]): Clash[1] {
  return ({ field }) => fields.some((each) => each === field);
}

function ofVariants(variants: Variant[], fields: readonly VariantKey[]): Clash[1] {
  return ({ variant }) =>
    variants.some(({ id }) => id === variant?.id) && fields.some((each) => each === variant?.field);
}
