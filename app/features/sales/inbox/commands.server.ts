import { anyOf, hasRows } from "@database/expressions";
import { alertOwner } from "~/features/mail/alerts.server";
import { MINUTE } from "~/lib/dates";
import { href } from "~/lib/href";
import { phoneKey } from "~/lib/phone.server";
import { linesOf } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import type { Sender } from "~/platform/forms/visitor-form.server";
import { defineCondition } from "~/platform/mail/conditions.server";
import type { Mail } from "~/platform/mail/outbox.server";
import { requireRecord } from "~/platform/refusal";
import { TRANSITIONS, type Enquiry, type Mark } from "./message";
import { contentHashOf, writeMessage } from "./writes.server";

const REPEAT_WINDOW_MS = 10 * MINUTE;

const messageExists = defineCondition("messageExists", (db, id: number) =>
  hasRows(db.selectFrom("messages").where("id", "=", id)),
);

/** Returns null for a duplicate. Writes are serialised, so this also catches simultaneous ones. */
export function receiveMessage(app: App, enquiry: Enquiry, sender: Sender): Promise<Activity | null> {
  return app.changes.commit({ source: "visitor" }, async (change) => {
    const copies = change.tx.selectFrom("messages").where("contentHash", "=", contentHashOf(enquiry, sender));
    if (await hasRows(copies.where("createdAt", ">", change.at - REPEAT_WINDOW_MS))) return null;

    const id = await writeMessage(change, enquiry, sender);
    if (sender.isSuspect) return { action: "messages.suspected", subjectId: id, label: "" };
    await alertOwner(app, change, () => alertAbout(id, enquiry));
    return { action: "messages.received", subjectId: id, label: "" };
  });
}

function alertAbout(id: number, { kind, name, email, phone, subject, message }: Enquiry): Omit<Mail, "to"> {
  const details = [
    { label: t("site:inbox.fields.name"), value: name },
    { label: t("site:inbox.fields.phone"), value: phone },
    { label: t("site:inbox.fields.email"), value: email },
    { label: t("site:inbox.fields.subject"), value: subject },
  ];
  return {
    subject: t(`mail:inbox.subject.${kind}`, { name }),
    paragraphs: [t(`mail:inbox.opening.${kind}`), ...linesOf(message)],
    details: details.filter(({ value }) => value !== ""),
    link: { label: t("mail:inbox.open"), path: href("/admin/messages/:id", { id }) },
    replyTo: email || undefined,
    about: { email, phoneKey: phoneKey(phone) },
    onlyIf: [messageExists(id)],
  };
}

/** Returns how many changed. Skips messages that the mark does not apply to. */
export async function markMessages(app: App, actor: Actor, ids: number[], mark: Mark): Promise<number> {
  const { from, to } = TRANSITIONS[mark];
  const done = await app.changes.commit(actor, async ({ tx }) => {
    requireRecord(
      await tx.selectFrom("messages").select("id").where("id", "in", anyOf(ids)).executeTakeFirst(),
    );
    // `isSample` is kept: reading a sample message does not make it a real one.
    const rows = await tx
      .updateTable("messages")
      .set({ status: to })
      .where("id", "in", anyOf(ids))
      .where("status", "in", from)
      .returning("id")
      .execute();
    return activityOf(`messages.${mark}`, rows);
  });
  return done?.total ?? 0;
}

/** Returns how many were deleted. */
export async function deleteMessages(app: App, actor: Actor, ids: number[]): Promise<number> {
  const done = await app.changes.commit(actor, async ({ tx }) => {
    const rows = await tx.deleteFrom("messages").where("id", "in", anyOf(ids)).returning("id").execute();
    return requireRecord(activityOf("messages.deleted", rows));
  });
  return done.total;
}

function activityOf(
  action: Activity["action"],
  rows: { id: number }[],
): (Activity & { total: number }) | null {
  const total = rows.length;
  if (total === 0) return null;
  return total === 1
    ? { action, subjectId: rows[0]?.id, label: "", total }
    : { action, label: String(total), total };
}
