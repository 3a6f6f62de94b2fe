import { valuesOf, type Filter } from "~/features/catalogue/listing/list-state";
import { keysWith } from "~/features/catalogue/products/fields";
import { YES } from "~/features/catalogue/products/product";
import type { ProductIndex } from "~/features/catalogue/search/product-index.server";
import { intersection, sizeOf, union, type ProductSet } from "~/features/catalogue/search/product-set";
import {
  countWith,
  setWith,
  type IndexedSpecification,
} from "~/features/catalogue/search/specification-index.server";
import { t } from "~/locales/translate";
import { optionsOf, type OptionFacet } from "./facet";
import { parameterOf } from "./specification-facets.server";

const FIELDS = keysWith("filter");

interface Trait {
  name: string;
  label: string;
  set: () => ProductSet;
  count: (among: ProductSet) => number;
}

/** What a product has or lacks: the built-in fields, being in stock, and the yes-or-no specifications. */
export function traitFacet(
  index: ProductIndex,
  specifications: IndexedSpecification[],
  asked: Filter[],
): OptionFacet {
  const sets = { ...index.sets, in_stock: union(index.size, [index.sets.stocked, index.sets.untracked]) };
  const builtIn = [...FIELDS, "in_stock" as const].map((name): Trait => ({
    name,
    label: t(`specs.${name}`),
    set: () => sets[name],
    count: (among) => sizeOf(sets[name], among),
  }));
  const own = specifications.flatMap((indexed): Trait[] => {
    if (indexed.specification.kind !== "yesNo") return [];
    const place = indexed.values.indexOf(YES);
    return [
      {
        name: parameterOf(indexed.specification),
        label: indexed.specification.name,
        set: () => setWith(index, indexed, place),
        count: (among) => countWith(index, indexed, place, among),
      },
    ];
  });
  const traits = [...builtIn, ...own];
  const chosen = traits.filter(({ name }) => valuesOf(asked, name).includes(YES));
  return {
    key: "traits",
    title: t("site:list.trait"),
    needsAll: true,
    filters: chosen.map(({ name }) => [name, YES]),
    set: chosen.length > 0 ? intersection(sets.all, ...chosen.map(({ set }) => set())) : null,
    ...optionsOf(traits, chosen, ({ name, label, count }, among) => ({
      name,
      value: YES,
      label,
      total: count(among),
    })),
  };
}
