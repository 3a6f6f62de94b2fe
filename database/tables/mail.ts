import type { Generated } from "kysely";

export interface MailTables {
  outbox: {
    id: Generated<number>;
    recipient: string;
    subject: string;
    /** JSON. */
    content: string;
    aboutEmail: string | null;
    aboutPhoneKey: string | null;
    attempts: Generated<number>;
    lastError: string | null;
    nextAttemptAt: number | null;
    sentAt: number | null;
    createdAt: number;
  };
}
