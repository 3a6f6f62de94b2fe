import { categoryLabels } from "~/features/catalogue/category-tree/labels";
import { getCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import { cachedUntilChange } from "~/platform/cache.server";
import { packCategories } from "./choices";

/** What a loader gives to the fields of this folder. Empty when there is no category. */
export const getCategoryChoices = cachedUntilChange(async (app) =>
  packCategories(await getCategoryTree(app)),
);

export const getCategoryLabels = cachedUntilChange(async (app) => categoryLabels(await getCategoryTree(app)));
