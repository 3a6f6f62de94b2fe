import { storedQuote } from "~/features/sales/quote-admin/writes.server";
import type { Order } from "~/features/sales/quotes/order";
import { orderedRevision, type Quote, type Revision } from "~/features/sales/quotes/quote";
import { t } from "~/locales/translate";
import type { Change } from "~/platform/changes.server";
import { Refusal } from "~/platform/refusal";

export interface StoredOrder {
  quote: Quote;
  order: Order;
  /** The revision in force. */
  offer: Revision;
}

export async function storedOrder(change: Change, id: number): Promise<StoredOrder> {
  const quote = await storedQuote(change, id);
  const offer = orderedRevision(quote);
  if (!quote.order || !offer) throw new Refusal(t("admin:orders.refused.noOrder"));
  return { quote, order: quote.order, offer };
}

export function refuseCancelled({ cancellation }: Order): void {
  if (cancellation) throw new Refusal(t("admin:orders.refused.cancelled"));
}
