import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import type { MailCause } from "@database/tables/mail";

export interface QuoteMail {
  id: number;
  revisionId: number;
  state: "queued" | "delivered" | "delayed" | "failed" | "dropped";
  /** When it was delivered, or else queued. */
  at: number;
  /** Known for as long as the outbox keeps the mail. */
  recipient: string | null;
  cause: MailCause | null;
}

/** Oldest first. */
export async function listQuoteMails(db: Reader, revisionIds: number[]): Promise<QuoteMail[]> {
  const rows = await db
    .selectFrom("quoteMails")
    .leftJoin("outbox", "outbox.id", "outboxId")
    .select([
      "outboxId as id",
      "revisionId",
      "queuedAt",
      "deliveredAt",
      "recipient",
      "cause",
      "nextAttemptAt",
    ])
    .where("revisionId", "in", anyOf(revisionIds))
    .orderBy("outboxId")
    .execute();
  return rows.map(({ queuedAt, deliveredAt, nextAttemptAt, ...mail }): QuoteMail => {
    if (deliveredAt !== null) return { ...mail, at: deliveredAt, state: "delivered" };
    if (nextAttemptAt !== null) return { ...mail, at: queuedAt, state: mail.cause ? "delayed" : "queued" };
    return { ...mail, at: queuedAt, state: mail.recipient === null ? "dropped" : "failed" };
  });
}
