import { createContext, use } from "react";
import type { Currency } from "~/lib/currency";
import { formatterIn, type Money } from "~/lib/money";

/** The currency of the amounts beneath it: a quote's, a product's, or the English site's. */
export const CurrencyContext = createContext<Currency>("TRY");

export function useMoney(): Money {
  return formatterIn(use(CurrencyContext));
}
