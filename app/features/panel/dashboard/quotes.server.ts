import { countWithdrawn, listQuotes, type QuoteList } from "~/features/sales/quote-admin/queries.server";
import type { App } from "~/platform/app.server";

const LISTED = 5;

export interface QuoteFigures extends Pick<QuoteList, "quotes" | "counts" | "totalKurus"> {
  /** Accepted, declined, expired or withdrawn. */
  closed: number;
}

/** Read through the panel's list, so that each figure agrees with the tab that it leads to. */
export async function getQuoteFigures(app: App): Promise<QuoteFigures> {
  const awaiting = { status: "sent", search: "", assignee: null, page: 1 } as const;
  const { quotes, counts, totalKurus } = await listQuotes(app.db.read, awaiting, app.now());
  const closed = counts.accepted + counts.declined + counts.expired + (await countWithdrawn(app.db.read));
  return { quotes: quotes.slice(0, LISTED), counts, totalKurus, closed };
}
