import type { Filter } from "~/features/catalogue/listing/list-state";
import { PRODUCT_FIELDS } from "~/features/catalogue/products/fields";
import {
  getMeasureIndex,
  isInRange,
  MEASURES,
  type Measure,
  type MeasureIndex,
  type MeasureRange,
  type Range,
} from "~/features/catalogue/search/measure-index.server";
import type { ProductIndex } from "~/features/catalogue/search/product-index.server";
import { add, emptySet, has, sizeOf, type ProductSet } from "~/features/catalogue/search/product-set";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { RangeFacet } from "./facet";
import { boundsOf, readRange } from "./typed-range.server";

/** The built-in dimensions and the weight. A product matches if one of its sizes is within all the ranges. */
export async function measureFacet(
  app: App,
  index: ProductIndex,
  asked: Filter[],
): Promise<RangeFacet & { chosen: MeasureRange[] }> {
  const sizes = await getMeasureIndex(app);
  const measures = MEASURES.map((measure) => {
    const { input: name, unit } = PRODUCT_FIELDS[measure];
    const field = { name, label: t(`specs.${measure}`), unit: t(`units.${unit}`) };
    return { measure, field, ...readRange(asked, field) };
  });
  const chosen = measures.flatMap(({ measure, range }) => (range ? { measure, ...range } : []));

  const spanOf = (measure: Measure, among: ProductSet, stopsEarly = false): Range => {
    const column = sizes[measure];
    let [min, max] = [Infinity, -Infinity];
    for (let row = 0; row < column.length && !(stopsEarly && min < max); row++) {
      const value = column[row] ?? NaN;
      if (!(value < min || value > max)) continue;
      const position = index.positions[sizes.id[row] ?? 0] ?? -1;
      if (position < 0 || !has(among, position)) continue;
      min = Math.min(min, value);
      max = Math.max(max, value);
    }
    return { min, max };
  };
  return {
    key: "measures",
    title: t("site:list.measures"),
    chosen,
    filters: measures.flatMap(({ filters }) => filters),
    chips: measures.flatMap(({ chips }) => chips),
    problems: measures.flatMap(({ problems }) => problems),
    set: chosen.length > 0 ? fitting(index, sizes, chosen) : null,
    isTelling: (among) =>
      sizeOf(among) > 1 && MEASURES.some((measure) => isWide(spanOf(measure, among, true))),
    ranges: (among, isOpen) =>
      measures.flatMap(({ measure, field, filters }) => {
        const span = spanOf(measure, among, !isOpen && filters.length === 0);
        return isWide(span) || filters.length > 0 ? { ...field, bounds: boundsOf(span) } : [];
      }),
  };
}

function isWide({ min, max }: Range): boolean {
  return min < max;
}

function fitting({ size, positions }: ProductIndex, sizes: MeasureIndex, ranges: MeasureRange[]): ProductSet {
  const misfits = new Uint8Array(sizes.id.length);
  for (const range of ranges) {
    const column = sizes[range.measure];
    for (let row = 0; row < column.length; row++) if (!isInRange(column[row] ?? NaN, range)) misfits[row] = 1;
  }
  const set = emptySet(size);
  for (let row = 0; row < misfits.length; row++) {
    const position = misfits[row] ? -1 : (positions[sizes.id[row] ?? 0] ?? -1);
    if (position >= 0) add(set, position);
  }
  return set;
}
