import Sqlite from "better-sqlite3";
import { dayOf } from "~/lib/dates";
import { databaseFile, stored, visit } from "../../tests/support/traffic";
import { rowCopier } from "./copies";
import type { Write } from "./load";

/** The sample's open offer of one revision, and one of its orders. */
const OFFER = 6;
const ORDER = 3;
const ACCEPTANCES_A_ROUND = 200;

let buyers = 0;

/** Clients that ask for quotes, accept offers and record payments. Call it while the server is idle. */
export function salesWriters(url: string, session: string | null, dataDir: string): Write[] {
  const offers = openOffers(dataDir);
  const post = async (
    key: string,
    address: string,
    fields: Record<string, string>,
    as?: string | null,
  ): Promise<string | undefined> =>
    (await visit(url + address, as, new URLSearchParams({ ...fields, note: key }))).status === 303
      ? key
      : undefined;

  const request: Write = async (note) => {
    const headers = { "X-Forwarded-For": `2001:db8:ffff:${(++buyers % 0xffff).toString(16)}::1`, Cookie: "" };
    const send = (address: string, fields: Record<string, string>): Promise<Response> =>
      fetch(url + address, {
        method: "POST",
        headers,
        body: new URLSearchParams(fields),
        redirect: "manual",
      });
    headers.Cookie =
      /vitrin_basket=[^;]+/.exec(
        (await send("/quote/add", { product: "1" })).headers.get("Set-Cookie") ?? "",
      )?.[0] ?? "";
    const answer = await send("/quote/request", {
      name: "Örnek Alıcı",
      phone: `0532 ${1_000_000 + buyers}`,
      note,
    });
    return answer.headers.get("Location")?.startsWith("/quotes/") ? note : undefined;
  };
  const accept: Write = (key) => post(key, `/quotes/${offers.pop()}/accept`, { revision: "1" });
  const pay: Write = (key) =>
    post(
      key,
      `/admin/quotes/${ORDER}/payments`,
      {
        kind: "payment",
        amount: "1",
        paid_on: dayOf(Date.now()),
        is_excess: "on",
        shown_paid: String(
          stored(dataDir, `select total(amountKurus) from payments where quoteId = ${ORDER}`)[0],
        ),
      },
      session,
    );
  return [request, accept, pay];
}

/** Copies the offer until there are enough that nobody has answered. */
function openOffers(dataDir: string): string[] {
  const open = (): string[] =>
    stored(dataDir, "select token from quotes where status = 'sent' and not isSample");
  if (open().length >= ACCEPTANCES_A_ROUND) return open();
  const db = new Sqlite(databaseFile(dataDir));
  const id = `nth + ${Number(stored(dataDir, "select max(id) from quotes union all select max(id) from quoteRevisions order by 1 desc")[0])}`;
  const copy = rowCopier(db, 2 * ACCEPTANCES_A_ROUND);
  db.transaction(() => {
    copy("quotes", `quotes as source on source.id = ${OFFER}`, {
      id,
      isSample: "0",
      token: `'copy' || (${id})`,
      number: `'K-' || (${id})`,
      customerId: "null",
    });
    copy("quoteRevisions", `quoteRevisions as source on source.quoteId = ${OFFER} and revision = 1`, {
      id,
      quoteId: id,
    });
    copy(
      "quoteLines",
      `quoteRevisions on quoteId = ${OFFER} and revision = 1 join quoteLines as source on revisionId = quoteRevisions.id`,
      { revisionId: id },
    );
  })();
  db.close();
  return open();
}
