import type { Currency } from "~/lib/currency";
import type { Rates } from "~/lib/exchange";

export const DELIVERY_TERMS = ["EXW", "FOB", "CIF", "DAP"] as const;

/** Every line of an export quote has 0% KDV. */
export interface ExportTerms {
  deliveryTerm: (typeof DELIVERY_TERMS)[number];
  place: string;
  /** Blank for the usual one, in the reader's language. */
  vatReason: string;
}

/** What a quote's prices are worked out on. */
export interface Basis {
  currency: Currency;
  /** The list rates when it was last saved. */
  rates: Rates;
  exportTerms: ExportTerms | null;
}

export const BLANK_EXPORT: ExportTerms = { deliveryTerm: "EXW", place: "", vatReason: "" };

/** A Turkish quote in lira, for a buyer in Turkey. */
export const DOMESTIC = { currency: "TRY", rates: {}, exportTerms: null, language: "tr" } as const;

export function deliveryText({ deliveryTerm, place }: ExportTerms): string {
  return `${`${deliveryTerm} ${place}`.trim()} (Incoterms 2020)`;
}
