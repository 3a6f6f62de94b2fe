import Sqlite from "better-sqlite3";
import { DAY } from "~/lib/dates";
import { databaseFile } from "../../tests/support/traffic";
import { copyQuotes, rowCopier } from "./copies";
import { largeSite } from "./large-site";
import { addVariants } from "./variants";

const QUOTES = 50_000;
const CUSTOMERS = 20_000;
const MESSAGES = 100_000;
const ACTIVITY = 500_000;
const PRICE_RISES = 100;
const TEN_YEARS = 3650 * DAY;

/** The large site with variants, after ten years of trade in which nobody cleared a notification. */
export async function decadeSite(folder: string): Promise<string> {
  const dataDir = await largeSite(folder);
  await addVariants(dataDir, 2000);
  const db = new Sqlite(databaseFile(dataDir));
  db.transaction(() => {
    addTrade(db);
    addActivity(db);
    addPriceRises(db);
  })();
  db.close();
  return dataDir;
}

/** Copies count from 1000, and the last is the newest. */
function addTrade(db: Sqlite.Database): void {
  const who = `(1000 + nth % ${CUSTOMERS})`;
  const contact = {
    name: `'Müdür ' || ${who}`,
    phone: `'0532 ' || (1000000 + ${who})`,
    phoneKey: `'90532' || (1000000 + ${who})`,
    email: `${who} || '@example.com'`,
  };
  const spread = (total: number): Record<string, string> => ({
    id: "nth",
    isSample: "0",
    searchKey: `'otel ' || ${who}`,
    createdAt: `${Date.now() - TEN_YEARS} + (nth - 1000) * ${Math.floor(TEN_YEARS / total)}`,
  });
  const company = `'Otel ' || ${who}`;
  const customers = rowCopier(db, CUSTOMERS);
  customers("customers", "customers as source on source.id = 1", {
    ...spread(CUSTOMERS),
    name: company,
    nameKey: `'otel ' || nth`,
    sortKey: "'otel ' || nth",
    taxNumber: "''",
  });
  customers("customerContacts", "customerContacts as source on customerId = 1 and position = 0", {
    ...contact,
    customerId: who,
  });

  const sender = { ...contact, customerId: who, ipAddress: "'192.0.2.1'", userAgent: "'Mozilla/5.0'" };
  const quotes = rowCopier(db, QUOTES);
  copyQuotes(quotes, { ...spread(QUOTES), ...sender, company });
  quotes("orders", "orders as source on source.quoteId = nth % 8 + 1", {
    quoteId: "nth",
    revisionId: "nth * 10 + (select revision from quoteRevisions where id = source.revisionId)",
  });
  rowCopier(db, MESSAGES)("messages", "messages as source on source.id = nth % 5 + 1", {
    ...spread(MESSAGES),
    ...sender,
  });
  db.exec(`
    update quoteRevisions set (sentAt, expiresAt) = (select createdAt, createdAt + ${15 * DAY} from quotes where id = quoteId)
      where quoteId >= 1000 and sentAt is not null;
    update quoteRevisions set formerCustomer = null, parties = (
      select json_replace(parties, '$.customer.email', email, '$.customer.phone', phone) from quotes where id = quoteId
    ) where quoteId >= 1000 and quoteId % 20 != 0;
    update quotes set contactChanged = id % 20 = 0 where id >= 1000;
    update orders set acceptedAt = (select createdAt from quotes where id = quoteId) where quoteId >= 1000;
    update users set createdAt = 0`);
}

function addActivity(db: Sqlite.Database): void {
  db.exec(`
    insert into activity (at, source, action, subjectId, label)
    with recursive edits(nth) as (select 1 union all select nth + 1 from edits limit ${ACTIVITY - MESSAGES - 2 * QUOTES})
    select createdAt, 'visitor', 'messages.received', id, '' from messages
    union all select createdAt, 'visitor', 'quotes.requested', id, '' from quotes
    union all select createdAt + 1, 'visitor', iif(status in ('accepted', 'declined'), 'quotes.' || status, 'quotes.changeRequested'), id, '' from quotes
    union all select ${Date.now() - TEN_YEARS} + nth * ${Math.floor(TEN_YEARS / ACTIVITY)}, 'command', 'products.updated', nth % 20000 + 1, 'Ürün' from edits
    order by 1`);
}

/** Before today's prices, which stay each product's last rows. */
function addPriceRises(db: Sqlite.Database): void {
  const columns = "productId, variantId, currency, categoryId, isPublic";
  db.exec(`
    create temp table today as select * from priceHistory;
    delete from priceHistory;
    insert into priceHistory (${columns}, at, priceKurus)
    with recursive rises(nth) as (select 0 union all select nth + 1 from rises limit ${PRICE_RISES})
    select ${columns}, ${Date.now() - TEN_YEARS} + nth * ${TEN_YEARS / PRICE_RISES}, priceKurus * (nth + 1) / ${PRICE_RISES + 1}
    from rises cross join today where today.id in (select max(id) from today group by productId, variantId);
    insert into priceHistory (${columns}, at, priceKurus, discountPriceKurus)
    select ${columns}, at, priceKurus, discountPriceKurus from today order by id`);
}
