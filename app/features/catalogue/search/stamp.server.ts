import { readSearchStamp } from "~/features/catalogue/products/search-stamp.server";
import { cachedUntilChange } from "~/platform/cache.server";

export const getSearchStamp = cachedUntilChange(({ db }) => readSearchStamp(db.read));
