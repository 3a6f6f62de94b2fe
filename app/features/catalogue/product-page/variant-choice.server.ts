import type { Variant } from "~/features/catalogue/products/product";
import { valuesOfAxis } from "~/features/catalogue/products/variant";
import { foldText } from "~/lib/turkish-text";

interface AxisValue {
  value: string;
  /** Of the variant that choosing this value leads to. */
  code: string;
  /** That variant's values on the other axes, where they are not the chosen ones. */
  changes: string;
}

export interface Axis {
  name: string;
  /** What schema.org calls it, if it is one of the properties that Google reads. */
  property: string | null;
  chosen: string | null;
  values: AxisValue[];
}

const PROPERTIES = [
  ["size", /\b(olcu|boyut|ebat|cap|size|diameter)/],
  ["color", /\b(renk|rengi|colou?r)/],
  ["material", /\b(malzeme|tabla|kumas|doseme|material|top\b|fabric|upholster)/],
] as const;

type Combination = Pick<Variant, "code" | "options">;

/** Each value leads to the variant that has it and changes the fewest other axes, by the fewest steps. */
export function axesOf(names: string[], variants: Combination[], chosen?: Combination): Axis[] {
  const values = names.map((_, axis) => valuesOfAxis(variants, axis));
  const distanceOf = ({ options }: Combination): number =>
    values.reduce((sum, ordered, axis) => {
      const from = chosen?.options[axis] ?? ordered[0] ?? "";
      const steps = Math.abs(ordered.indexOf(options[axis] ?? "") - ordered.indexOf(from));
      // No number of steps outweighs one more axis.
      return steps === 0 ? sum : sum + steps + names.length * variants.length;
    }, 0);
  const nearestFirst = variants
    .map((variant) => ({ variant, distance: distanceOf(variant) }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ variant }) => variant);

  return names.map((name, axis) => ({
    name,
    property: propertyOf(name),
    chosen: chosen?.options[axis] ?? null,
    values: (values[axis] ?? []).flatMap((value) => {
      const nearest = nearestFirst.find(({ options }) => options[axis] === value);
      if (!nearest) return [];
      const changed = nearest.options.filter(
        (own, nth) => chosen && nth !== axis && own !== chosen.options[nth],
      );
      return { value, code: nearest.code, changes: changed.join(", ") };
    }),
  }));
}

function propertyOf(axis: string): string | null {
  const name = foldText(axis);
  return PROPERTIES.find(([, words]) => words.test(name))?.[0] ?? null;
}
