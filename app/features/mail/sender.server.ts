import { createHmac } from "node:crypto";
import type { Selectable } from "kysely";
import type { Reader, Writer } from "@database/connection";
import { countOf } from "@database/expressions";
import type { Tables } from "@database/tables";
import type { MailCause } from "@database/tables/mail";
import { HOUR, MINUTE } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import { findMailConfig } from "~/platform/mail/account.server";
import type { MailConfig } from "~/platform/mail/config.server";
import type { MailContent } from "~/platform/mail/outbox.server";
import type { Failure } from "~/platform/mail/smtp.server";
import { deliver } from "./delivery.server";
import { expireMail, conditionsHold, NO_CONTENT } from "./maintenance.server";

type Row = Selectable<Tables["outbox"]>;

/** Failures that affect all mail, not one message. */
const OUTAGES: MailCause[] = ["unreachable", "timeout", "encryption", "login", "sender", "account"];
const FINAL: MailCause[] = ["recipient", "refused", "attachmentGone"];

const SHORTEST_PAUSE_MS = 5000;
const LONGEST_PAUSE_MS = 2 * HOUR;
/** How long a mail is locked while it is sent. Longer than any attempt; after a crash the lock expires. */
const CLAIM_MS = 10 * MINUTE;

const rounds = new WeakMap<App, Promise<unknown>>();

/** Sends all mail that is due by `app.now()`, and returns how many were sent. Calls run one at a time. */
export function sendDueMail(app: App, signal?: AbortSignal): Promise<number> {
  const run = (): Promise<number> => sendRound(app, signal);
  const round = (rounds.get(app) ?? Promise.resolve()).then(run, run);
  rounds.set(app, round);
  return round;
}

async function sendRound(app: App, signal?: AbortSignal): Promise<number> {
  const config = await findMailConfig(app);
  if (!config || signal?.aborted || !(await nextDue(app.db.read, app.now()))) return 0;

  const before = await countFailures(app.db.read);
  let sent = 0;
  while (!signal?.aborted) {
    const row = await app.db.write((tx) => claimNext(tx, app.now()));
    if (!row) break;
    const failure = await deliverRow(app, config, row, signal);
    await app.db.write((tx) => {
      if (!failure) return markSent(tx, row, app.now());
      return signal?.aborted ? release(tx, row) : markFailed(tx, row, failure, app.now());
    });
    if (!failure) sent += 1;
  }

  // Log one activity entry when failures start and one when they end, not one per attempt.
  const after = await countFailures(app.db.read);
  const hasFailed = after.stopped > before.stopped || (before.waiting === 0 && after.waiting > 0);
  const hasRecovered =
    sent > 0 && ((before.waiting > 0 && after.waiting === 0) || after.stopped < before.stopped);
  if (hasRecovered) await record(app, "mail.recovered");
  if (hasFailed) await record(app, "mail.failed");
  return sent;
}

/** Fewest attempts first, so that a mail that hangs the server does not block the others. */
function nextDue(db: Reader, now: number): Promise<Row | undefined> {
  return db
    .selectFrom("outbox")
    .selectAll()
    .where("nextAttemptAt", "<=", now)
    .orderBy("attempts")
    .orderBy("id")
    .limit(1)
    .executeTakeFirst();
}

/** Locks the next mail before it is sent, so that it is not sent repeatedly when the database cannot record success. */
async function claimNext(tx: Writer, now: number): Promise<Row | undefined> {
  await expireMail(tx, now);
  let row = await nextDue(tx, now);
  while (row && !(await conditionsHold(tx, row, now))) {
    await tx.deleteFrom("outbox").where("id", "=", row.id).execute();
    row = await nextDue(tx, now);
  }
  if (row) await update(tx, row, { attempts: row.attempts + 1, nextAttemptAt: now + CLAIM_MS });
  return row;
}

function deliverRow(app: App, config: MailConfig, row: Row, signal?: AbortSignal): Promise<Failure | null> {
  const mail = { ...(JSON.parse(row.content) as MailContent), to: row.recipient, subject: row.subject };
  // A stable Message-ID lets the recipient's server drop a duplicate when only its response was lost.
  const key = createHmac("sha256", app.secret).update(`mail ${row.id} ${row.createdAt}`).digest("hex");
  return deliver(app, config, mail, { key: key.slice(0, 32), signal });
}

async function markSent(tx: Writer, row: Row, now: number): Promise<void> {
  await update(tx, row, {
    sentAt: now,
    nextAttemptAt: null,
    content: NO_CONTENT,
    cause: null,
    lastError: null,
  });
  // The server is reachable again, so retry the waiting mail now.
  await tx
    .updateTable("outbox")
    .set({ nextAttemptAt: now })
    .where("nextAttemptAt", ">", now)
    .where("cause", "in", OUTAGES)
    .execute();
}

function release(tx: Writer, row: Row): Promise<void> {
  return update(tx, row, { attempts: row.attempts, nextAttemptAt: row.nextAttemptAt });
}

async function markFailed(tx: Writer, row: Row, { cause, detail }: Failure, now: number): Promise<void> {
  const alsoHeld = OUTAGES.includes(cause)
    ? await tx.selectFrom("outbox").selectAll().where("nextAttemptAt", "<=", now).execute()
    : [];
  for (const held of [row, ...alsoHeld])
    await update(tx, held, { cause, lastError: detail, nextAttemptAt: nextAttempt(held, cause, now) });
}

/** The pause is half the time that the mail has waited so far, so it grows from seconds to hours. */
function nextAttempt({ createdAt, expiresAt }: Row, cause: MailCause, now: number): number | null {
  if (FINAL.includes(cause)) return null;
  const longest = cause === "noOrigin" ? MINUTE : LONGEST_PAUSE_MS;
  const pause = Math.min(Math.max(Math.round((now - createdAt) / 2), SHORTEST_PAUSE_MS), longest);
  return Math.min(now + pause, expiresAt ?? Infinity);
}

async function update(tx: Writer, { id }: Row, values: Partial<Row>): Promise<void> {
  await tx.updateTable("outbox").set(values).where("id", "=", id).execute();
}

async function countFailures(db: Reader): Promise<{ waiting: number; stopped: number }> {
  const troubled = db.selectFrom("outbox").where("sentAt", "is", null).where("cause", "is not", null);
  return {
    waiting: await countOf(troubled.where("nextAttemptAt", "is not", null)),
    stopped: await countOf(troubled.where("nextAttemptAt", "is", null)),
  };
}

async function record(app: App, action: "mail.failed" | "mail.recovered"): Promise<void> {
  await app.changes.commit({ source: "schedule" }, () => Promise.resolve({ action, label: "" }));
}
