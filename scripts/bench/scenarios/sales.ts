import { cpSync } from "node:fs";
import path from "node:path";
import Sqlite from "better-sqlite3";
import { signIn } from "../../../tests/support/command-line";
import { FORMATS } from "../../../tests/support/format-fixture";
import { databaseFile, stored } from "../../../tests/support/traffic";
import { copyQuotes, rowCopier } from "../copies";
import { atMost } from "../cost";
import { all, type Bench, type Figure } from "../scenario";

const SMALL = 5000;
const LARGE = 50_000;
const CUSTOMERS_A_QUOTE = 0.4;
/** Ten is linear, and the rest is room for noise. */
const LIMIT = 12;
/** After one that only warms the server up. */
const ROUNDS = 9;
/** Copies begin at 1000. The first is of an accepted quote. */
const ORDER = 1000;

const SCREENS = {
  Bugün: "today",
  "Bugün, one topic's last page": "today?topic=request&page=99999",
  Dashboard: "dashboard",
  Customers: "customers?page=50",
  "Customers, searched": "customers?search=otel+1007",
  "Customers, possible duplicates": "customers?duplicates=1",
  "A customer": "customers/500",
  Orders: "orders",
  "Orders with a balance, searched": "orders?tab=unpaid&search=otel",
  "An order": `quotes/${ORDER}`,
  "A new quote from a customer": "quotes/new?customer=500",
  "The report": "reports?year=2026",
};

interface Site {
  /** Milliseconds, by what was done. */
  times: Record<string, number[]>;
  time: (what: string, address: string, body?: FormData) => Promise<Blob>;
  isGathered: boolean;
}

/** How the upgrade from 0.1.0 and the sales screens grow with ten times the quotes and customers. */
export default async function sales(bench: Bench): Promise<Figure[]> {
  const sites = [await openSite(bench, SMALL), await openSite(bench, LARGE)];
  // The sites take turns, because a shared machine's speed drifts.
  for (const [what, address] of Object.entries(SCREENS))
    for (let round = 0; round <= ROUNDS; round++)
      for (const site of sites) await site.time(round > 0 ? what : "", address);
  const unchanged: boolean[] = [];
  for (const { time } of sites) {
    const body = new FormData();
    body.set("file", await time("Exporting the customers", "customers/export"), "liste.xlsx");
    const page = await (await time("Previewing that sheet", "customers/import", body)).text();
    unchanged.push(page.includes("eklenecek veya güncellenecek müşteri yok"));
  }

  const [few = {}, many = {}] = sites.map(({ times }) => times);
  const median = (times: number[] = []): number => times.toSorted((a, b) => a - b)[times.length >> 1] ?? NaN;
  return [
    ...Object.keys(many)
      .filter(Boolean)
      .map((what) => {
        const [small, large] = [median(few[what]), median(many[what])];
        const detail = `${Math.round(small)} and ${Math.round(large)} ms`;
        return atMost(`${what}, ${LARGE} quotes against ${SMALL}`, LIMIT, large / small, detail);
      }),
    all(
      "Sites whose quotes were gathered under the right customers",
      sites.map(({ isGathered }) => isGathered),
    ),
    all("Exports that would go back unchanged", unchanged),
  ];
}

async function openSite(bench: Bench, quotes: number): Promise<Site> {
  const dataDir = path.join(bench.folder, String(quotes));
  const customers = quotes * CUSTOMERS_A_QUOTE;
  cpSync(path.join(FORMATS, "0.1.0"), dataDir, { recursive: true });
  addHistory(dataDir, quotes, customers);
  const start = performance.now();
  const { url } = await bench.serve(dataDir);
  const times: Site["times"] = { "The upgrade and the start": [performance.now() - start] };
  const isGathered =
    stored(dataDir, "select 1 from customers where not isSample").length === customers &&
    stored(dataDir, "select 1 from quotes where customerId is null").length === 0;
  addOrderWork(dataDir);

  const headers = { Cookie: `vitrin_session=${await signIn(url)}` };
  return {
    times,
    isGathered,
    async time(what, address, body) {
      const sent = performance.now();
      const response = await fetch(`${url}/admin/${address}`, {
        headers,
        body,
        method: body ? "POST" : "GET",
      });
      const content = await response.blob();
      if (response.status !== 200) throw new Error(`${address} answered ${response.status}`);
      (times[what] ??= []).push(performance.now() - sent);
      return content;
    },
  };
}

/** In 0.1.0's tables. Each customer has two or three quotes, and half of them a message. */
function addHistory(dataDir: string, quotes: number, customers: number): void {
  const db = new Sqlite(databaseFile(dataDir));
  const who = `(1000 + nth % ${customers})`;
  const person = {
    name: `'Müdür ' || ${who}`,
    phone: `'0532 ' || (1000000 + ${who})`,
    phoneKey: `'90532' || (1000000 + ${who})`,
    email: `${who} || '@example.com'`,
    searchKey: `'otel ' || ${who}`,
  };
  copyQuotes(rowCopier(db, quotes), { ...person, company: `'Otel ' || ${who}` });
  const own = { id: "nth", isSample: "0", createdAt: "source.createdAt - nth * 3600000" };
  rowCopier(db, customers / 2)("messages", "messages as source on source.id = nth % 5 + 1", {
    ...own,
    ...person,
  });
  db.close();
}

/** As if the seller had since tracked every order, and rung about every other quote. */
function addOrderWork(dataDir: string): void {
  const db = new Sqlite(databaseFile(dataDir));
  db.exec(`
    update orders set predatesStages = 0, expectedOn = '2026-01-01',
      stage = case quoteId / 8 % 10 when 0 then 'deposit' when 1 then 'production' else 'delivered' end;
    insert into payments (quoteId, amountKurus, paidOn, note, createdAt)
      select quoteId, 100000, '2026-01-01', '', 0 from orders where stage != 'deposit';
    insert into followUps (quoteId, topic, result, note, createdAt)
      select id, 'reminder', 'reached', '', createdAt from quotes where id % 2 = 0;
    update quotes set followUpOn = '2026-01-01' where status = 'sent' and id % 5 = 0`);
  db.close();
}
