import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import type { MailConfig } from "~/platform/mail/config.server";
import { Refusal } from "~/platform/refusal";
import { deliver } from "./delivery.server";
import { findUnsentMail } from "./queries.server";
import { sendDueMail } from "./sender.server";
import { dropStaleMail, expireMail, resumeOutbox } from "./maintenance.server";

/** Bypasses the outbox, so that the mail server's response can be shown. */
export async function sendTestMail(app: App, actor: Actor, to: string, signal?: AbortSignal): Promise<void> {
  const paragraphs = [t("mail:frame.test.text"), t("mail:frame.test.spam")];
  const mail = { to, subject: t("mail:frame.test.subject"), paragraphs };
  const failure = await deliver(app, mailConfig(app), mail, { signal });
  if (failure) {
    const answer = failure.detail ? ` ${t("admin:mail.detail")}: ${failure.detail}` : "";
    throw new Refusal(t(`admin:mail.causes.${failure.cause}`) + answer);
  }
  await resumeOutbox(app);
  await app.changes.commit(actor, () => Promise.resolve({ action: "mail.tested", label: "" }));
}

/** Retries one mail now. Throws a `Refusal` with the cause if it fails again. */
export async function retryMail(app: App, actor: Actor, id: number, signal?: AbortSignal): Promise<void> {
  await makeDue(app, actor, id);
  await sendDueMail(app, signal);
  const cause = (await findUnsentMail(app.db.read, id))?.cause;
  if (cause) throw new Refusal(t(`admin:mail.causes.${cause}`), { title: t("admin:mail.unsent.stillFails") });
}

/** Returns how many mails will be retried. It does not wait for them, as there may be hundreds. */
export async function retryAllMail(app: App, actor: Actor): Promise<number> {
  return Number((await makeDue(app, actor)).label);
}

export function discardMail(app: App, actor: Actor, id: number): Promise<Activity> {
  return app.changes.commit(actor, async ({ tx }) => {
    if (!(await findUnsentMail(tx, id))) throw new Refusal(t("admin:mail.unsent.gone"));
    await tx.deleteFrom("outbox").where("id", "=", id).execute();
    return { action: "mail.discarded", subjectId: id, label: "" };
  });
}

async function makeDue(app: App, actor: Actor, id?: number): Promise<Activity> {
  mailConfig(app);
  await dropStaleMail(app);
  return app.changes.commit(actor, async ({ tx, at }) => {
    await expireMail(tx, at);
    const held = tx.updateTable("outbox").set({ nextAttemptAt: at }).where("cause", "!=", "expired");
    const { length } = await (id === undefined ? held : held.where("id", "=", id)).returning("id").execute();
    if (length === 0) throw new Refusal(t("admin:mail.unsent.gone"));
    return { action: "mail.retried", subjectId: id, label: id === undefined ? String(length) : "" };
  });
}

function mailConfig(app: App): MailConfig {
  if (!app.config.mail) throw new Refusal(t("admin:mail.status.offRefusal"));
  return app.config.mail;
}
