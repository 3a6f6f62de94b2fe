import type { Filter } from "~/features/catalogue/listing/list-state";
import type { MeasureRange } from "~/features/catalogue/search/measure-index.server";
import type { ProductIndex } from "~/features/catalogue/search/product-index.server";
import { getFilterSpecifications } from "~/features/catalogue/search/specification-index.server";
import { refusedRequest } from "~/lib/errors";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { getTranslations } from "~/platform/translations.server";
import { categoryFacet } from "./category-facet.server";
import type { Facet } from "./facet";
import { finishFacets } from "./finish-facets.server";
import { measureFacet } from "./measure-facet.server";
import { specificationFacets } from "./specification-facets.server";
import { traitFacet } from "./trait-facet.server";

const MAX_FILTERS = 100;

export interface Facets {
  /** In the order in which they are shown. */
  facets: Facet[];
  /** What a card should show of its product. */
  finishIds: number[];
  measures: MeasureRange[];
}

/** Each facet takes its own parameters from `asked`. The rest, such as a deleted specification's, are dropped. */
export async function readFacets(
  app: App,
  index: ProductIndex,
  asked: Filter[],
  categoryId: number | null,
): Promise<Facets> {
  if (asked.length > MAX_FILTERS) throw refusedRequest(400, t("errors.tooManyFilters", { max: MAX_FILTERS }));
  const specifications = await getFilterSpecifications(app);
  const finishes = await finishFacets(app, index, asked);
  const measures = await measureFacet(app, index, asked);
  return {
    facets: [
      await categoryFacet(app, index, asked, categoryId),
      traitFacet(index, specifications, asked),
      ...finishes.facets,
      measures,
      ...specificationFacets(index, specifications, asked, await getTranslations(app)),
    ],
    finishIds: finishes.chosenIds,
    measures: measures.chosen,
  };
}
