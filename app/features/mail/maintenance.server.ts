import type { Reader, Writer } from "@database/connection";
import { anyOf } from "@database/expressions";
import { DAY } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import { isMailOn } from "~/platform/mail/account.server";
import { allHold } from "~/platform/mail/conditions.server";
import type { MailContent } from "~/platform/mail/outbox.server";

const KEEP_FINISHED_MS = 7 * DAY;

export const NO_CONTENT = "{}";

/** Makes all waiting mail due now. After a restart or a successful test, the fault may be fixed. */
export async function resumeOutbox(app: App): Promise<void> {
  if (!(await isMailOn(app))) return;
  const now = app.now();
  await app.db.write((tx) =>
    tx.updateTable("outbox").set({ nextAttemptAt: now }).where("nextAttemptAt", ">", now).execute(),
  );
}

export async function expireMail(tx: Writer, now: number): Promise<void> {
  await tx
    .updateTable("outbox")
    .set({ content: NO_CONTENT, cause: "expired", nextAttemptAt: null })
    .where("sentAt", "is", null)
    .where("cause", "is not", "expired")
    .where("expiresAt", "<=", now)
    .execute();
}

export function conditionsHold(db: Reader, row: { content: string }, now: number): Promise<boolean> {
  return allHold(db, (JSON.parse(row.content) as MailContent).onlyIf ?? [], now);
}

/** Deletes queued mail whose conditions fail, so that the panel does not list it. The sender also checks them. */
export async function dropStaleMail(app: App): Promise<void> {
  const db = app.db.read;
  const unsent = await db
    .selectFrom("outbox")
    .select(["id", "content"])
    .where("sentAt", "is", null)
    .execute();
  const ids: number[] = [];
  for (const row of unsent) if (!(await conditionsHold(db, row, app.now()))) ids.push(row.id);
  if (ids.length === 0) return;
  await app.db.write((tx) =>
    tx.deleteFrom("outbox").where("id", "in", anyOf(ids)).where("sentAt", "is", null).execute(),
  );
}

/** Mail that could still be sent is never pruned. */
export function pruneOutbox(app: App): Promise<void> {
  const now = app.now();
  const longAgo = now - KEEP_FINISHED_MS;
  return app.db.write(async (tx) => {
    await expireMail(tx, now);
    await tx
      .deleteFrom("outbox")
      .where((row) => row.or([row("sentAt", "<", longAgo), row("expiresAt", "<", longAgo)]))
      .execute();
  });
}
