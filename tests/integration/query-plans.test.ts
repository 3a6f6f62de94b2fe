import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test, vi } from "vitest";
import { publicProductIds } from "~/features/catalogue/listing/cards.server";
import { suggestProducts } from "~/features/catalogue/listing/listing.server";
import { nextLossOfNovelty } from "~/features/catalogue/listing/novelty.server";
import { parseAdminProductFilter } from "~/features/catalogue/product-admin/admin-filter";
import { listAdminProducts } from "~/features/catalogue/product-admin/queries.server";
import { findPublicProduct } from "~/features/catalogue/product-page/queries.server";
import { listCampaignProducts, listRunningCampaigns } from "~/features/pricing/campaigns/public.server";
import { glanceAtBasket, readBasket, readRemoved } from "~/features/sales/basket/queries.server";
import { countUnread, listMessages } from "~/features/sales/inbox/queries.server";
import { countWaitingQuotes } from "~/features/sales/quote-admin/counts.server";
import { listQuotes } from "~/features/sales/quote-admin/queries.server";
import { parseQuoteFilter } from "~/features/sales/quote-admin/quote-rules";
import { findBuyerView } from "~/features/sales/quote-document/queries.server";
import { readSalesReport } from "~/features/sales/reports/queries.server";
import { findSession } from "~/features/users/sessions.server";
import { addProduct, listing, openTestApp } from "../support/app";
import { addCampaign } from "../support/campaigns";
import { quoteIn } from "../support/quote-history";
import { databaseFile } from "../support/traffic";

// An owner's short lists, and a list of ids in a parameter.
const SMALL = /^SCAN (finishes|categories|json_each|CONSTANT ROW|\(subquery)/;
// The panel's two searchable lists pass over an index, and never over their rows.
const INDEX_PASS = /^SCAN (messages|quotes) USING COVERING INDEX/;

test("no query of a page, a search, a basket or a long list scans a table that grows", async () => {
  const { app, dataDir } = openTestApp();
  const productId = await addProduct(app, "Masa", { finishIds: [1], tags: ["otel"] });
  await addProduct(app, "Raf");
  await addCampaign(app, {});
  const { token } = await quoteIn(app, "sent", { productIds: [productId] });
  const db = app.db.read;
  const visit = async () => {
    for (const query of ["", "search=masa&sort=price-low", "category=genel&finish=dogal"])
      await listing(app, query);
    await findPublicProduct(app, "masa");
    await suggestProducts(app, "mas", 5);
    await listCampaignProducts(app, (await listRunningCampaigns(app)).campaigns[0]!, 1);
    await Promise.all([publicProductIds(db, [1, 2]), nextLossOfNovelty(db, app.now())]);
    await Promise.all([
      glanceAtBasket(db, "cookie"),
      readBasket(app, "cookie"),
      readRemoved(app, "cookie"),
      findSession(app, "cookie"),
    ]);
    await Promise.all([findBuyerView(app, token, null), countUnread(app), countWaitingQuotes(db)]);
    await readSalesReport(db, null, app.now());
    await listQuotes(db, parseQuoteFilter(new URLSearchParams("sent=2027&lost=price")), app.now());
    for (const search of ["", "kafe", "532"]) {
      await listAdminProducts(app, parseAdminProductFilter(new URLSearchParams({ search })));
      await listMessages(db, { tab: "unread", search, page: 1 });
      await listQuotes(db, parseQuoteFilter(new URLSearchParams({ search })), app.now());
    }
  };
  // The first visit builds what is then kept until the content changes.
  await visit();

  const sqlite = new Sqlite(databaseFile(dataDir), { readonly: true });
  const all = vi.spyOn(Object.getPrototypeOf(sqlite.prepare("select 1")) as Sqlite.Statement, "all");
  onTestFinished(() => {
    all.mockRestore();
    sqlite.close();
  });
  await visit();
  const queries = new Map(
    all.mock.contexts.map((statement, nth) => [(statement as Sqlite.Statement).source, all.mock.calls[nth]!]),
  );
  expect(queries.size).toBeGreaterThan(20);
  const scans = [...queries].flatMap(([text, parameters]) =>
    (sqlite.prepare(`explain query plan ${text}`).all(...parameters) as { detail: string }[])
      .filter(
        ({ detail }) => /^SCAN|AUTOMATIC/.test(detail) && !SMALL.test(detail) && !INDEX_PASS.test(detail),
      )
      .map(({ detail }) => `${detail}: ${text}`),
  );
  expect(scans).toEqual([]);
});

test("every foreign key has an index, so that deleting its parent scans nothing", () => {
  const sqlite = new Sqlite(databaseFile(openTestApp().dataDir), { readonly: true });
  onTestFinished(() => void sqlite.close());
  const lookups = sqlite
    .prepare<[], string>(
      `select format('select * from %s where %s', tables.name, group_concat(keys."from" || ' = 1', ' and '))
       from sqlite_schema as tables, pragma_foreign_key_list(tables.name) as keys
       where tables.type = 'table' group by tables.name, keys.id`,
    )
    .pluck()
    .all();
  expect(lookups.length).toBeGreaterThan(30);
  const planOf = (text: string) =>
    sqlite.prepare<[], { detail: string }>(`explain query plan ${text}`).get()!;
  expect(lookups.filter((text) => !planOf(text).detail.startsWith("SEARCH"))).toEqual([]);
});
