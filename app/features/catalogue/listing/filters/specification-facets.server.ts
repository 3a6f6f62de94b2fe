import { valuesOf, type Filter } from "~/features/catalogue/listing/list-state";
import type { Range } from "~/features/catalogue/search/measure-index.server";
import { setOf, type ProductIndex } from "~/features/catalogue/search/product-index.server";
import { sizeOf, union, type ProductSet } from "~/features/catalogue/search/product-set";
import {
  countAmong,
  countWith,
  idsWith,
  setWith,
  type IndexedSpecification,
} from "~/features/catalogue/search/specification-index.server";
import { SPECIFICATION_LIMITS, type Specification } from "~/features/catalogue/specifications/specification";
import { foldText } from "~/lib/turkish-text";
import { Translations } from "~/platform/translations.server";
import { optionsOf, type Facet, type OptionFacet, type RangeFacet } from "./facet";
import { boundsOf, readRange } from "./typed-range.server";

export function parameterOf({ slug }: Specification): string {
  return `spec.${slug}`;
}

/** Yes-or-no ones are among the traits. */
export function specificationFacets(
  index: ProductIndex,
  specifications: IndexedSpecification[],
  asked: Filter[],
  translations: Translations,
): Facet[] {
  return specifications
    .filter(({ specification }) => specification.kind !== "yesNo")
    .map((each) =>
      each.specification.kind === "number"
        ? numberFacet(index, each, asked)
        : choiceFacet(index, each, asked, translations),
    );
}

/** A choice that no product has any more matches nothing, and is shown so that it can be undone. */
function choiceFacet(
  index: ProductIndex,
  indexed: IndexedSpecification,
  asked: Filter[],
  translations: Translations,
): OptionFacet {
  const { specification, values, places } = indexed;
  const name = parameterOf(specification);
  const typed = valuesOf(asked, name).map((text) => text.slice(0, SPECIFICATION_LIMITS.choice));
  const chosen = [
    ...new Set(typed.map((text) => values[places.get(text) ?? places.get(foldText(text)) ?? -1] ?? text)),
  ];
  const sets = chosen.map((value) => setWith(index, indexed, places.get(value) ?? -1));
  return {
    key: name,
    title: specification.name,
    size: values.length,
    filters: chosen.map((value) => [name, value]),
    chips: chosen.map((value) => ({
      label: `${specification.name}: ${translations.name(value)}`,
      filter: [name, value],
    })),
    set: sets.length > 0 ? union(index.size, sets) : null,
    ...optionsOf(values, chosen, (value, among) => ({
      name,
      value,
      label: translations.name(value),
      total: countWith(index, indexed, places.get(value) ?? -1, among),
    })),
  };
}

function numberFacet(index: ProductIndex, indexed: IndexedSpecification, asked: Filter[]): RangeFacet {
  const { specification, values, ids } = indexed;
  const field = { name: parameterOf(specification), label: specification.name, unit: specification.unit };
  const { range, ...typed } = readRange(asked, field);
  const spanAmong = (among: ProductSet): Range => {
    const isListed = (_: string, place: number): boolean => countWith(index, indexed, place, among) > 0;
    const least = values.find(isListed);
    return { min: Number(least), max: Number(least && values.findLast(isListed)) };
  };
  const placeOf = (isPast: (value: number) => boolean): number => {
    const place = values.findIndex((value) => isPast(Number(value)));
    return place < 0 ? values.length : place;
  };
  const within = ({ min, max }: Range): Int32Array =>
    idsWith(
      indexed,
      placeOf((value) => value >= min),
      placeOf((value) => value > max),
    );
  return {
    key: field.name,
    title: field.label,
    ...typed,
    set: range && setOf(index, within(range)),
    isTelling(among) {
      const { min, max } = spanAmong(among);
      return min < max || (min === max && countAmong(index, ids, among) < sizeOf(among));
    },
    ranges: (among) => [{ ...field, bounds: boundsOf(spanAmong(among)) }],
  };
}
