import type { Generated } from "kysely";

export type StoredCurrency = "TRY" | "EUR" | "USD" | "GBP";

export interface RatesTables {
  rates: {
    id: Generated<number>;
    currency: Exclude<StoredCurrency, "TRY">;
    /** Ten-thousandths of a lira. */
    value: number;
    stepKurus: number;
    at: number;
  };
}
