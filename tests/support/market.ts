import type { Discount, Market } from "~/features/pricing/prices/price";

export const inLira = (discounts: Discount[]): Market => ({ discounts, rates: {}, currency: "TRY" });
