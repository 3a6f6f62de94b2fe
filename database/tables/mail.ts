import type { Generated } from "kysely";

export type MailCause =
  | "unreachable"
  | "timeout"
  | "encryption"
  | "login"
  | "sender"
  | "account"
  | "deferred"
  | "recipient"
  | "refused"
  | "noOrigin"
  | "attachment"
  | "attachmentGone"
  | "expired";

export interface MailTables {
  outbox: {
    id: Generated<number>;
    recipient: string;
    subject: string;
    /** JSON. Emptied once the mail is sent or has expired. */
    content: string;
    aboutEmail: string | null;
    aboutPhoneKey: string | null;
    /** The mailbox, when a visitor typed the address. */
    strangerKey: string | null;
    attempts: Generated<number>;
    /** Why it has not gone; null until something goes wrong. */
    cause: MailCause | null;
    /** The mail server's own error text. */
    lastError: string | null;
    expiresAt: number | null;
    /** Null once it is sent or given up. */
    nextAttemptAt: number | null;
    sentAt: number | null;
    createdAt: number;
  };
}
