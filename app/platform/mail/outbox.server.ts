import { currentLanguage, type Language } from "~/lib/language";
import type { App } from "~/platform/app.server";
import type { Change } from "~/platform/changes.server";
import { isMailOn } from "./account.server";
import type { Attachment } from "./attachments.server";
import type { Condition } from "./conditions.server";
import { mailboxKey, mayMailStranger } from "./strangers.server";

/** All fields are plain text. Paths become absolute URLs when the mail is sent. */
export interface Mail {
  to: string;
  subject: string;
  paragraphs: string[];
  details?: { label: string; value: string }[];
  link?: { label: string; path: string };
  replyTo?: string;
  /** `queueMail` sets it to the request's. */
  language?: Language;
  attachment?: Attachment;
  /** Takes a POST with no cookie and no origin, as RFC 8058 describes. */
  unsubscribePath?: string;
  /** For a mail that is useless later, such as one with a link that expires. */
  expiresAt?: number;
  /** A mail may wait for days. Once one of these no longer holds, it is deleted unsent. */
  onlyIf?: Condition[];
  /** A visitor typed the address, so it may be anybody's. Past a daily limit, such mail is left out. */
  toStranger?: boolean;
  /** The visitor whose data it carries, when that is not the recipient, so that it can be found and erased. */
  about?: { email: string; phoneKey: string };
}

export type MailContent = Omit<Mail, "to" | "subject" | "about" | "expiresAt" | "toStranger">;

/**
 * Queues a mail in the caller's transaction. Null when it is not queued, as while mail is off, so that no backlog
 * builds up.
 */
export async function queueMail(app: App, change: Change, mail: Mail): Promise<{ id: number } | null> {
  if (!(await isMailOn(app))) return null;
  const { tx, at } = change;
  const { to, subject, about, expiresAt, toStranger, ...content } = mail;
  const strangerKey = toStranger ? mailboxKey(to) : null;
  if (strangerKey && !(await mayMailStranger(change, strangerKey))) return null;
  return tx
    .insertInto("outbox")
    .values({
      recipient: to,
      subject,
      content: JSON.stringify({ ...content, language: currentLanguage() }),
      aboutEmail: about?.email || null,
      aboutPhoneKey: about?.phoneKey || null,
      strangerKey,
      expiresAt,
      nextAttemptAt: at,
      createdAt: at,
    })
    .returning("id")
    .executeTakeFirstOrThrow();
}
