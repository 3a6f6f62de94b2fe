import type { Area } from "~/features/sales/quotes/areas";
import type { QuoteLine } from "~/features/sales/quotes/quote";
import type { OverallDiscount } from "~/features/sales/quotes/totals";
import type { Currency } from "~/lib/currency";
import type { Picture } from "~/lib/picture";

export interface ScheduleLine extends Omit<QuoteLine, "productId" | "variantId" | "photoId" | "byHand"> {
  picture: Picture | null;
}

/** All that a furniture schedule shows, for a basket or a quote. */
export interface Schedule {
  fileName: string;
  title: string;
  subtitle: string;
  /** Why it must not be taken for a valid offer. */
  marks: string[];
  areas: Area[];
  lines: ScheduleLine[];
  discount: OverallDiscount;
  currency: Currency;
  pricesNote: string;
  /** Paragraphs under the sums. */
  notes: string[];
}
