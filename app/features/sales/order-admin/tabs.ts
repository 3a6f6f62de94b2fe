import { STAGES } from "~/features/sales/quotes/order";

/** `earlier`: accepted before orders had stages, and not taken up since. */
export const ORDER_TABS = ["open", ...STAGES, "unpaid", "cancelled", "earlier"] as const;
export type OrderTab = (typeof ORDER_TABS)[number];
