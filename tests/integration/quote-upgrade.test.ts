import { cpSync } from "node:fs";
import path from "node:path";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { gatherAfterUpgrade } from "~/features/sales/customers/gathering.server";
import { listDue } from "~/features/sales/follow-up/topics.server";
import { orderViewOf } from "~/features/sales/order-document/order-view.server";
import { listQuoteMails } from "~/features/sales/quote-admin/mails.server";
import { findQuote } from "~/features/sales/quotes/queries.server";
import { rateableLines } from "~/features/sales/reviews/queries.server";
import { DATABASE_FILE } from "~/platform/backup/layout.server";
import { openTestApp } from "../support/app";
import { tempFolder } from "../support/folders";
import { FORMATS } from "../support/format-fixture";

test("an offer from 0.1.0 stays live beside its draft, and keeps its mail and what was set by hand", async () => {
  const dataDir = tempFolder();
  cpSync(path.join(FORMATS, "0.1.0"), dataDir, { recursive: true });
  const old = new Sqlite(path.join(dataDir, DATABASE_FILE));
  const { id, quoteId } = old
    .prepare<[], { id: number; quoteId: number }>(
      "select id, quoteId from quoteRevisions where revision = 1 and sentAt and answer is null and quoteId in (select id from quotes where status = 'sent')",
    )
    .get()!;
  const content = JSON.stringify({ attachment: { name: "quote", input: { quoteId, revision: 1 } } });
  old.exec(`
    update quoteRevisions set expiresAt = 9e12, totalKurus = 700 where id = ${id};
    update quoteLines set unitKurus = 1, vatPercent = 3 where revisionId = ${id} and position = 0;
    insert into quoteRevisions (quoteId, revision, discountKind, discountValue, validDays, leadTime, paymentTerms, remarks, netKurus, totalKurus)
      values (${quoteId}, 2, 'percent', 0, 15, '', '', '', 0, 0);
    update quotes set status = 'preparing', company = 'Taslakta değişti' where id = ${quoteId};
    insert into outbox (id, recipient, subject, content, nextAttemptAt, createdAt) values (99, 'a@example.com', '', '${content}', 0, 0)`);
  old.close();

  const { app } = openTestApp(dataDir);
  const db = app.db.read;
  const { status, sent, draft } = (await findQuote(db, { id: quoteId }, app.now()))!;
  expect(status).toBe("sent");
  expect(await db.selectFrom("quotes").select("latestKurus").where("id", "=", quoteId).execute()).toEqual([
    { latestKurus: 700 },
  ]);
  expect(draft!.formerCustomer).toEqual(sent[0]!.sending.customer);
  expect(sent[0]!.lines.slice(0, 2).map(({ byHand }) => byHand)).toEqual([
    { price: true, vat: true },
    undefined,
  ]);
  expect(await listQuoteMails(db, [id])).toMatchObject([{ state: "queued" }]);
  const mail = await db.selectFrom("outbox").select("content").where("id", "=", 99).executeTakeFirstOrThrow();
  expect(JSON.parse(mail.content).onlyIf).toEqual([{ name: "offerIsOpen", input: { quoteId, revision: 1 } }]);
});

test("0.1.0's quotes get their customers, and its accepted ones stay reviewable and owe nothing", async () => {
  const dataDir = tempFolder();
  cpSync(path.join(FORMATS, "0.1.0"), dataDir, { recursive: true });
  const { app } = openTestApp(dataDir);
  const db = app.db.read;
  await gatherAfterUpgrade(app);
  const linked = db.selectFrom("quotes").innerJoin("customers", "customers.id", "customerId");
  expect(await linked.select("customers.id").distinct().execute()).toHaveLength(8);

  const accepted = (await findQuote(db, { id: 3 }, app.now()))!;
  expect(rateableLines(accepted)).not.toEqual([]);
  expect(await orderViewOf(db, accepted, app.now())).toBeNull();
  expect(await listDue(db, app.now())).toMatchObject({ deposit: [], late: [] });
});
