export const FOREIGN_CURRENCIES = ["EUR", "USD", "GBP"] as const;
export const CURRENCIES = ["TRY", ...FOREIGN_CURRENCIES] as const;
export type Currency = (typeof CURRENCIES)[number];
export type ForeignCurrency = (typeof FOREIGN_CURRENCIES)[number];

export const SIGNS: Record<Currency, string> = { TRY: "₺", EUR: "€", USD: "$", GBP: "£" };
