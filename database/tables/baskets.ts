import type { Generated } from "kysely";
import type { Flag } from "./flag";
import type { QuotesTables } from "./quotes";

export interface BasketsTables {
  baskets: {
    id: Generated<number>;
    tokenHash: string;
    kind: "own" | "shared";
    /** The basket that a shared one was copied from. */
    sourceId: number | null;
    touchedAt: number;
    /** The product, choice and quantity, if the last change was an addition. */
    lastAdded: string | null;
    /** JSON: an `Area` for each. */
    areas: Generated<string>;
    /** The area that takes what is added while browsing, or blank. */
    currentArea: Generated<string>;
    /** JSON: the keys of the latest forms that added many lines. */
    addedKeys: Generated<string>;
    /** With `linkToken`, what makes a basket a named list. */
    name: string | null;
    linkToken: string | null;
  };
  basketLines: {
    id: Generated<number>;
    basketId: number;
    productId: number | null;
    finishId: number | null;
    name: string;
    /** With `finishId`, the finish of the unnamed group. */
    finish: string;
    /** JSON: a `ChosenFinish` for each named group. */
    groupFinishes: Generated<string>;
    /** JSON: a `ChosenVariant`, or null. */
    variant: Generated<string>;
    quantity: number;
    note: string;
    removedAt: number | null;
    /** The shared line that it was copied from. */
    copiedFrom: number | null;
    /** The name of one of its basket's areas, or blank. */
    area: Generated<string>;
    isFree: Generated<Flag>;
    /** Only a free line has another than pieces. */
    unit: Generated<QuotesTables["quoteLines"]["unit"]>;
  };
}
