import { finishGroups, type Finish } from "~/features/catalogue/finishes/finish";
import { getFinishes } from "~/features/catalogue/finishes/queries.server";
import { valuesOf, type Filter } from "~/features/catalogue/listing/list-state";
import {
  getProductIndex,
  inAnyOf,
  type ProductIndex,
} from "~/features/catalogue/search/product-index.server";
import { emptySet, sizeOf } from "~/features/catalogue/search/product-set";
import { slugify } from "~/lib/slug";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { cachedUntilChange } from "~/platform/cache.server";
import { optionsOf, type OptionFacet } from "./facet";

const NAME = "finish";

const getGroups = cachedUntilChange(async (app) => {
  const index = await getProductIndex(app);
  const groups = finishGroups(await getFinishes(app));
  const slugs = groups.map(({ name }) => slugify(name));
  return groups.map((group, nth) => ({
    ...group,
    // Two names may give one slug, as Sınıf A and Sınıf A+ do.
    key: [NAME, slugs[nth], slugs.indexOf(slugify(group.name)) < nth && nth].filter(Boolean).join("."),
    size: group.finishes.filter(({ id }) => index.finishes.has(id)).length,
  }));
});

/** One for each group. A choice that names nothing counts as an unnamed group's, and matches nothing. */
export async function finishFacets(
  app: App,
  index: ProductIndex,
  asked: Filter[],
): Promise<{ facets: OptionFacet[]; chosenIds: number[] }> {
  const library = await getFinishes(app);
  const chosen = new Set<Finish>();
  const unknown: string[] = [];
  for (const value of valuesOf(asked, NAME)) {
    const finish = library.find(({ id, slug }) => value === slug || value === String(id));
    if (finish) chosen.add(finish);
    else unknown.push(value);
  }

  const groups = await getGroups(app);
  const lacksUnnamed = unknown.length > 0 && groups.every(({ name }) => name !== "");
  const unnamed = lacksUnnamed ? [{ name: "", key: NAME, size: 0, finishes: [] }] : [];
  const facets = [...groups, ...unnamed].map(({ name, key, size, finishes }): OptionFacet => {
    const own = [...chosen].filter(({ group }) => group === name);
    const values = [...own.map(({ slug }) => slug), ...(name === "" ? unknown : [])];
    const ids = own.map(({ id }) => id);
    return {
      key,
      size,
      title: name || t("site:product.finish"),
      filters: values.map((value) => [NAME, value]),
      set: values.length > 0 ? inAnyOf(index, "finishes", ids) : null,
      ...optionsOf(finishes, own, ({ id, slug, name: label, swatch, photo }, among) => {
        const total = sizeOf(index.finishes.get(id) ?? emptySet(0), among);
        const option = { name: NAME, value: slug, label, swatch, total };
        return photo ? { ...option, photo } : option;
      }),
    };
  });
  return { facets, chosenIds: [...chosen].map(({ id }) => id) };
}
