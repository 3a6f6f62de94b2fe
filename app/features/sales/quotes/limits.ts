/** Apart from the rest of a quote, because every product page checks it. */
export const MAX_QUANTITY = 100_000;
