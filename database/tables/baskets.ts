import type { Generated } from "kysely";

export interface BasketsTables {
  baskets: {
    id: Generated<number>;
    tokenHash: string;
    kind: "own" | "shared";
    /** The basket that a shared one was copied from. */
    sourceId: number | null;
    touchedAt: number;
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
  };
}
