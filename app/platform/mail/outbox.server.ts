import type { App } from "~/platform/app.server";
import type { Change } from "~/platform/changes.server";
import type { Attachment } from "./attachments.server";
import type { Condition } from "./conditions.server";

/** All of it is plain text. Paths become addresses when the mail is sent. */
export interface Mail {
  to: string;
  subject: string;
  paragraphs: string[];
  details?: { label: string; value: string }[];
  link?: { label: string; path: string };
  replyTo?: string;
  attachment?: Attachment;
  /** Takes a POST with no cookie and no origin, as RFC 8058 describes. */
  unsubscribePath?: string;
  /** For a mail that is useless later, such as one with a link that expires. */
  expiresAt?: number;
  /** A mail may wait for days. Once one of these no longer holds, it is deleted unsent. */
  onlyIf?: Condition[];
  /** The visitor whose data it carries, when that is not the recipient, so that it can be found and erased. */
  about?: { email: string; phoneKey: string };
}

export type MailContent = Omit<Mail, "to" | "subject" | "about" | "expiresAt">;

/** Stores a mail in the transaction that causes it. While mail is off nothing is stored, so none piles up. */
export async function queueMail(app: App, { tx, at }: Change, mail: Mail): Promise<{ id: number } | null> {
  if (!app.config.mail) return null;
  const { to, subject, about, expiresAt, ...content } = mail;
  return tx
    .insertInto("outbox")
    .values({
      recipient: to,
      subject,
      content: JSON.stringify(content),
      aboutEmail: about?.email || null,
      aboutPhoneKey: about?.phoneKey || null,
      expiresAt,
      nextAttemptAt: at,
      createdAt: at,
    })
    .returning("id")
    .executeTakeFirstOrThrow();
}
