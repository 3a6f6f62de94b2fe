import { hash } from "node:crypto";
import type { Flag } from "@database/tables";
import { AMOUNT_FIELDS } from "~/features/catalogue/products/amounts";
import type { ProductDraft, Variant } from "~/features/catalogue/products/product";
import { PLAIN_FIELDS } from "~/features/catalogue/products/variant";
import type { Currency } from "~/lib/currency";
import type { VariantKey } from "./batch";
import { isSame, variantDifferences, variantFingerprint } from "./contents.server";
import type { SpecificationChange } from "./specification-undo.server";

interface Named {
  id: number;
  name: string;
}

/** What a batch did to a product's variants. It adds and changes them, and never deletes one. */
export interface VariantChanges {
  added: (Named & { fingerprint: string })[];
  changed: (Named & { old: Partial<Variant>; written: Partial<Variant> })[];
  /** The product's own values, if these are its first variants. */
  plain?: Pick<ProductDraft, (typeof PLAIN_FIELDS)[number]>;
}

/** What `batchItems.previous` holds for a product. */
export interface PreviousProduct {
  /** Of the old amounts. Left out for lira. */
  currency?: Currency;
  /** Where the batch changed the currency: the `amountsMark` of what it wrote. */
  amounts?: string;
  changed: Partial<ProductDraft>;
  variants?: VariantChanges;
  specifications?: SpecificationChange[];
  slug: string;
  isSample: Flag;
}

export function variantChanges(before: ProductDraft, after: ProductDraft): VariantChanges | undefined {
  const earlier = new Map(before.variants.map((variant) => [variant.id, variant]));
  const changes: VariantChanges = { added: [], changed: [] };
  for (const variant of after.variants) {
    const [id, name] = [variant.id ?? 0, variant.options.join(" · ")];
    const was = earlier.get(id);
    earlier.delete(id);
    if (!was) {
      changes.added.push({ id, name, fingerprint: variantFingerprint(variant) });
      continue;
    }
    const [old, written] = [variantDifferences(was, variant), variantDifferences(variant, was)];
    // Values mean nothing without their axes, so an undo must know them all.
    if (!isSame(before.axes, after.axes)) [old.options, written.options] = [was.options, variant.options];
    // An undo must know whether an old price was on the site.
    if ("priceKurus" in old) written.active = variant.active;
    if (Object.keys(old).length > 0) changes.changed.push({ id, name, old, written });
  }
  if (earlier.size > 0) throw new Error("A batch deleted a variant, which an undo cannot bring back.");
  if (changes.added.length + changes.changed.length === 0) return undefined;
  if (before.variants.length > 0) return changes;
  const { priceKurus, discountPriceKurus, stock, costKurus } = before;
  return { ...changes, plain: { priceKurus, discountPriceKurus, stock, costKurus } };
}

/** Leaves out of a product's changed values its specifications, kept apart, and what follows from its variants. */
export function withoutDerived(
  values: Partial<ProductDraft>,
  before: ProductDraft,
  after: ProductDraft,
): Partial<ProductDraft> {
  const own = { ...values };
  delete own.specifications;
  if (after.variants.length === 0) return own;
  for (const field of [...PLAIN_FIELDS, "variants"] as const) delete own[field];
  if (before.variants.length === 0) delete own.axes;
  return own;
}

export function keysOf(values: Partial<Variant>): VariantKey[] {
  return Object.keys(values) as VariantKey[];
}

/** The old photos and documents, which must outlive the sweeper for an undo to use them. */
export function replacedFiles({ changed, variants }: PreviousProduct): string[] {
  return [
    ...[...(changed.photos ?? []), ...(changed.documents ?? [])].map(({ fileId }) => fileId),
    ...(variants?.changed ?? []).flatMap(({ old }) => old.photoId ?? []),
  ];
}

export function amountsMark(draft: ProductDraft): string {
  const amounts = [draft, ...draft.variants].map((holder) => AMOUNT_FIELDS.map((field) => holder[field]));
  return hash("sha256", JSON.stringify(amounts), "base64url");
}
