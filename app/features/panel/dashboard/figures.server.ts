import { countOf } from "@database/expressions";
import { countCategories } from "~/features/catalogue/category-admin/queries.server";
import { countAdminProducts } from "~/features/catalogue/product-admin/queries.server";
import { getPostFigures, type PostFigures } from "~/features/content/blog/admin-queries.server";
import { countCampaigns, type CampaignFigures } from "~/features/pricing/campaigns/queries.server";
import { countUnread } from "~/features/sales/inbox/queries.server";
import { getSubscriberFigures } from "~/features/sales/newsletter/queries.server";
import { countWithdrawn } from "~/features/sales/quote-admin/counts.server";
import { listQuotes, type QuoteList } from "~/features/sales/quote-admin/queries.server";
import type { App } from "~/platform/app.server";
import { cachedUntilAnyChange } from "~/platform/cache.server";
import { enquiries } from "./enquiries.server";

interface ActiveOfTotal {
  active: number;
  total: number;
}

export interface Figures {
  products: number;
  /** Without spam. */
  messages: { total: number; unread: number };
  subscribers: ActiveOfTotal;
  categories: ActiveOfTotal;
  posts: PostFigures;
  campaigns: CampaignFigures;
}

const countLargeTables = cachedUntilAnyChange(async (app) => {
  const db = app.db.read;
  return {
    products: await countAdminProducts(db),
    messages: {
      total: await countOf(enquiries(db)),
      unread: await countUnread(app),
    },
    subscribers: await getSubscriberFigures(db),
  };
});

/** Campaign and post figures are not cached, because they change without a new revision. */
export async function getFigures(app: App): Promise<Figures> {
  return {
    ...(await countLargeTables(app)),
    categories: await countCategories(app),
    posts: await getPostFigures(app.db.read),
    campaigns: await countCampaigns(app),
  };
}

const LISTED = 5;

export interface QuoteFigures extends Pick<QuoteList, "quotes" | "counts" | "totalKurus"> {
  /** Accepted, cancelled, declined, expired or withdrawn. */
  closed: number;
}

/** Uses the quote list's query, so that each figure matches the tab that it links to. */
export async function getQuoteFigures(app: App): Promise<QuoteFigures> {
  const awaiting = { status: "sent", search: "", assignee: null, page: 1 } as const;
  const { quotes, counts, totalKurus } = await listQuotes(app.db.read, awaiting, app.now());
  const closed =
    counts.accepted +
    counts.cancelled +
    counts.declined +
    counts.expired +
    (await countWithdrawn(app.db.read));
  return { quotes: quotes.slice(0, LISTED), counts, totalKurus, closed };
}
