import { blankFrom } from "~/lib/records";
import { foldText } from "~/lib/turkish-text";
import { keysWith, PRODUCT_FIELDS } from "./fields";
import { BLANK_DRAFT, type ProductDraft, type Variant, type VariantField } from "./product";

export const MAX_AXES = 3;
export const MAX_VARIANTS = 200;
export const MAX_AXIS_LENGTH = 40;
export const MAX_OPTION_LENGTH = 80;

export const VARIANT_FIELDS = keysWith("variant");

/** What a product holds itself only while it has no variants. */
export const PLAIN_FIELDS = ["priceKurus", "discountPriceKurus", "stock", "costKurus"] as const;

export const BLANK_VARIANT = blankFrom([
  ["id", null],
  ["options", []],
  ...VARIANT_FIELDS.map((key): [string, unknown] => [key, BLANK_DRAFT[key]]),
  ["photoId", null],
  ["finishIds", []],
]) as Variant;

/** The product as it is sold in one variant. Without a variant it is its own only one. */
export function asVariant<Product extends Partial<Pick<ProductDraft, VariantField>>>(
  product: Product,
  variant?: Partial<Variant> | null,
): Product {
  if (!variant) return product;
  const sold: Record<string, unknown> = { ...product };
  for (const key of VARIANT_FIELDS) {
    const value = variant[key];
    if (!(key in product) || value === undefined) continue;
    if (value !== null || PRODUCT_FIELDS[key].variant === "own") sold[key] = value;
  }
  if (product.quantityBreaks)
    sold.quantityBreaks = [...product.quantityBreaks, ...(variant.quantityBreaks ?? [])];
  return sold as Product;
}

/** As in "Ölçü: 80x80 · Tabla: Mermer". */
export function variantLabel(axes: string[], options: string[]): string {
  return axes.map((axis, index) => `${axis}: ${options[index]}`).join(" · ");
}

/** Whether a `variantLabel` has these values, whatever its axes were called. */
export function namesOptions(label: string, options: string[]): boolean {
  const key = optionKey(`${label} ·`);
  return options.every((value) => key.includes(`: ${optionKey(value)} ·`));
}

/** The form in which values are compared: "80 X 80" and "80×80" are one size. */
export function optionKey(value: string): string {
  return foldText(value).replace(/(\d) ?[x×*] ?(?=\d)/g, "$1x");
}

export function combinationKey(options: string[]): string {
  return options.map(optionKey).join("\n");
}

/** An axis's values, in the order in which the variants have them, even where the first size lacks the first top. */
export function valuesOfAxis(variants: Pick<Variant, "options">[], axis: number): string[] {
  const runs = new Map<string, string[]>();
  for (const { options } of variants) {
    const others = options.toSpliced(axis, 1).join("\n");
    runs.set(others, (runs.get(others) ?? []).concat(options[axis] ?? []));
  }
  const lists = [...runs.values()];
  const left = new Set(variants.flatMap(({ options }) => options[axis] ?? []));
  const values: string[] = [];
  for (let [first] = left; first !== undefined; [first] = left) {
    const waiting = new Set(lists.flatMap((run) => run.filter((value) => left.has(value)).slice(1)));
    const next = [...left].find((value) => !waiting.has(value)) ?? first;
    values.push(next);
    left.delete(next);
  }
  return values;
}
