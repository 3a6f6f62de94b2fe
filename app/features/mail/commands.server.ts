import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { findMailConfig } from "~/platform/mail/account.server";
import type { MailConfig } from "~/platform/mail/config.server";
import { Refusal } from "~/platform/refusal";
import { deliver } from "./delivery.server";
import { dropStaleMail, expireMail, resumeOutbox } from "./maintenance.server";
import { PROVIDERS } from "./providers";
import { findUnsentMail } from "./queries.server";
import { sendDueMail } from "./sender.server";

export async function sendTestMail(app: App, actor: Actor, to: string, signal?: AbortSignal): Promise<void> {
  await tryMailServer(app, await requireMailConfig(app), to, signal);
  await resumeOutbox(app);
  await app.changes.commit(actor, () => Promise.resolve({ action: "mail.tested", label: "" }));
}

/** Bypasses the outbox, so that the mail server's response can be shown. */
export async function tryMailServer(
  app: App,
  config: MailConfig,
  to: string,
  signal?: AbortSignal,
): Promise<void> {
  const paragraphs = [t("mail:frame.test.text"), t("mail:frame.test.spam")];
  const failure = await deliver(
    app,
    config,
    { to, subject: t("mail:frame.test.subject"), paragraphs },
    { signal },
  );
  if (!failure) return;
  const advice =
    failure.cause === "login" ? PROVIDERS.find(({ host }) => host === config.server.host)?.name : undefined;
  const sentences = [
    t(`admin:mail.causes.${failure.cause}`),
    advice && t(`admin:mail.account.advice.${advice}`),
    failure.detail && `${t("admin:mail.detail")}: ${failure.detail}`,
  ];
  throw new Refusal(sentences.filter(Boolean).join(" "));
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
  await requireMailConfig(app);
  await dropStaleMail(app);
  return app.changes.commit(actor, async ({ tx, at }) => {
    await expireMail(tx, at);
    const held = tx.updateTable("outbox").set({ nextAttemptAt: at }).where("cause", "!=", "expired");
    const { length } = await (id === undefined ? held : held.where("id", "=", id)).returning("id").execute();
    if (length === 0) throw new Refusal(t("admin:mail.unsent.gone"));
    return { action: "mail.retried", subjectId: id, label: id === undefined ? String(length) : "" };
  });
}

async function requireMailConfig(app: App): Promise<MailConfig> {
  const config = await findMailConfig(app);
  if (!config) throw new Refusal(t("admin:mail.status.offRefusal"));
  return config;
}
