import type { Generated } from "kysely";

export interface BasketsTables {
  baskets: {
    id: Generated<number>;
    tokenHash: string;
    kind: "own" | "shared";
    /** The basket that a shared one was copied from. */
    sourceId: number | null;
    touchedAt: number;
    /** The product, finish and quantity, if the last change was an addition. */
    lastAdded: string | null;
  };
  basketLines: {
    id: Generated<number>;
    basketId: number;
    productId: number | null;
    finishId: number | null;
    name: string;
    finish: string;
    quantity: number;
    note: string;
    removedAt: number | null;
    /** The shared line that it was copied from. */
    copiedFrom: number | null;
  };
}
