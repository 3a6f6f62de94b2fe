import type { Selectable, SelectQueryBuilder } from "kysely";
import type { Reader } from "@database/connection";
import { countOf } from "@database/expressions";
import type { Tables } from "@database/tables";
import { offsetOf, PAGE_SIZE, pagingFor, type Paging } from "~/lib/paging";
import type { App } from "~/platform/app.server";
import { findMailConfig, isMailOn } from "~/platform/mail/account.server";
import { mailOrigin } from "~/platform/mail/origin.server";
import { mailSetting } from "./settings.server";

// Excludes `content`, which may hold a password reset link.
const LISTED = ["id", "recipient", "subject", "cause", "lastError", "nextAttemptAt", "createdAt"] as const;

export type UnsentMail = Pick<Selectable<Tables["outbox"]>, (typeof LISTED)[number]>;

export interface AlertRecipients {
  addresses: string[];
  isDefault: boolean;
}

export interface MailStatus {
  /** The variables set it, so the panel cannot. */
  isFixed: boolean;
  server: string;
  from: string;
  origin: string | null;
  lastSentAt: number | null;
}

/** Null while mail is off. */
export async function findMailStatus(app: App): Promise<MailStatus | null> {
  const config = await findMailConfig(app);
  if (!config) return null;
  const { server, from } = config;
  const { sentAt } = await app.db.read
    .selectFrom("outbox")
    .select((row) => row.fn.max("sentAt").as("sentAt"))
    .executeTakeFirstOrThrow();
  // A test mail bypasses the outbox, and an account is saved only after one.
  const { testedAt } = await app.db.read
    .selectFrom("activity")
    .select((row) => row.fn.max<number | null>("at").as("testedAt"))
    .where("action", "in", ["mail.tested", "mail.connected"])
    .executeTakeFirstOrThrow();
  return {
    isFixed: app.config.mail !== null,
    server: `${server.host}:${server.port}`,
    from: from.address,
    origin: await mailOrigin(app),
    lastSentAt: Math.max(sentAt ?? 0, testedAt ?? 0) || null,
  };
}

export async function findAlertRecipients(db: Reader): Promise<AlertRecipients> {
  const { alertRecipients } = (await mailSetting.read(db)).value;
  if (alertRecipients.length > 0) return { addresses: alertRecipients, isDefault: false };
  const admins = await db
    .selectFrom("users")
    .select("email")
    .where("role", "=", "admin")
    .where("active", "=", 1)
    .orderBy("id")
    .execute();
  return { addresses: admins.map(({ email }) => email), isDefault: true };
}

/** Counts delayed mail that can still be sent. */
export async function countStuckMail(app: App): Promise<number> {
  return countOf(delayedMail(app.db.read, await isMailOn(app)).where("cause", "is not", "expired"));
}

export async function listUnsentMail(
  app: App,
  page: number,
): Promise<{ mails: UnsentMail[]; paging: Paging }> {
  const delayed = delayedMail(app.db.read, await isMailOn(app));
  const paging = pagingFor(page, await countOf(delayed));
  const mails = await delayed
    .select(LISTED)
    .orderBy("id", "desc")
    .limit(PAGE_SIZE)
    .offset(offsetOf(paging))
    .execute();
  return { mails, paging };
}

export function findUnsentMail(db: Reader, id: number): Promise<UnsentMail | undefined> {
  return db
    .selectFrom("outbox")
    .select(LISTED)
    .where("id", "=", id)
    .where("sentAt", "is", null)
    .executeTakeFirst();
}

/** Unsent mail that has failed at least once, or all unsent mail while mail is off. */
function delayedMail(db: Reader, isOn: boolean): SelectQueryBuilder<Tables, "outbox", object> {
  const unsent = db.selectFrom("outbox").where("sentAt", "is", null);
  return isOn ? unsent.where("cause", "is not", null) : unsent;
}
