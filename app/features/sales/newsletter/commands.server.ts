import { DAY } from "~/lib/dates";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor, Change } from "~/platform/changes.server";
import type { Sender } from "~/platform/forms/visitor-form.server";
import { isMailOn } from "~/platform/mail/account.server";
import { Refusal, requireRecord } from "~/platform/refusal";
import { markReported } from "./iys.server";
import { findConfirmation } from "./links.server";
import { queueConfirmation, queueWelcome } from "./mails.server";
import { consentWording, findSubscriber, listConsents } from "./queries.server";
import type { Subscription } from "./subscriber";
import { activate, listAsInactive, removeSubscriber, withdraw } from "./writes.server";

const VISITOR = { source: "visitor" } as const;
const MAX_CONFIRMATION_MAILS = 3;

interface ConsentSender extends Sender {
  /** The consent text that the form showed, if known. The owner may have edited it since. */
  shown: string | null;
}

/** Responds the same way for every address, so that the form does not reveal who is or was subscribed. */
export async function subscribe(app: App, subscription: Subscription, sender: ConsentSender): Promise<void> {
  // Show an error, so that a person whose browser autofilled the honeypot can try again.
  if (sender.isSuspect) throw new Refusal(t("site:newsletter.sendAgain"));
  const { email } = subscription;
  const wording = sender.shown ?? (await consentWording(app)).text;

  await app.changes.commit(VISITOR, async (change) => {
    const subscriber = await findSubscriber(change.tx, { email });
    if (subscriber?.active) return null;
    const [latest] = await listConsents(change.tx, email);
    if (latest && !latest.given) {
      // No link can confirm it, so a Yönetici must find the address in the list.
      if (!subscriber && !(await isMailOn(app))) await listAsInactive(change, subscription, latest.at);
      const isSent = await sendConfirmation(app, change, email, latest.id);
      return isSent ? activity("subscribers.confirmationAsked", subscriber?.id) : null;
    }
    const { id, consentId } = await activate(change, subscription, { ...sender, source: "website", wording });
    await queueWelcome(app, change, email, consentId);
    return activity("subscribers.joined", id);
  });
}

/** Anybody can enter the address, so it gets at most one mail a day, up to `MAX_CONFIRMATION_MAILS`. */
async function sendConfirmation(
  app: App,
  change: Change,
  email: string,
  withdrawalId: number,
): Promise<boolean> {
  const sent = await change.tx
    .selectFrom("confirmationMails")
    .select("at")
    .where("withdrawalId", "=", withdrawalId)
    .execute();
  if (sent.length >= MAX_CONFIRMATION_MAILS || sent.some(({ at }) => change.at - at < DAY)) return false;
  return queueConfirmation(app, change, email, withdrawalId);
}

/** Does nothing unless the link is still valid. */
export async function confirmResubscription(app: App, token: string, sender: ConsentSender): Promise<void> {
  const wording = sender.shown ?? (await consentWording(app)).text;
  await app.changes.commit(VISITOR, async (change) => {
    const confirmation = await findConfirmation(app, change.tx, token);
    if (confirmation?.state !== "open") return null;
    const { email } = confirmation;
    const evidence = { ...sender, source: "confirmation", wording } as const;
    const { id, consentId } = await activate(change, { email, name: "" }, evidence);
    await queueWelcome(app, change, email, consentId);
    return activity("subscribers.joined", id);
  });
}

export async function unsubscribe(
  app: App,
  email: string,
  ipAddress: string | null,
  source: "link" | "website" = "link",
): Promise<void> {
  await app.changes.commit(VISITOR, async (change) => {
    const wording = t("site:newsletter.unsubscribe.button");
    const id = await withdraw(change, email, { source, wording, ipAddress });
    return id === null ? null : activity("subscribers.left", id);
  });
}

export async function cancelSubscription(
  app: App,
  actor: Actor,
  id: number,
  ipAddress: string | null,
): Promise<void> {
  await app.changes.commit(actor, async (change) => {
    const { email, active } = requireRecord(await findSubscriber(change.tx, { id }));
    if (!active) return null;
    await withdraw(change, email, {
      source: "panel",
      wording: t("admin:newsletter.cancel.record"),
      ipAddress,
    });
    return activity("subscribers.cancelled", id);
  });
}

/** `note` says how the person asked to return, and becomes part of the evidence. */
export async function reactivateSubscription(
  app: App,
  actor: Actor,
  id: number,
  { note, ipAddress }: { note: string; ipAddress: string | null },
): Promise<void> {
  await app.changes.commit(actor, async (change) => {
    const subscriber = requireRecord(await findSubscriber(change.tx, { id }));
    if (subscriber.active) return null;
    const wording = `${t("admin:newsletter.reactivate.record")} ${note}`.trim();
    await activate(change, subscriber, { source: "panel", wording, ipAddress });
    return activity("subscribers.reactivated", id);
  });
}

export async function deleteSubscriber(app: App, actor: Actor, id: number): Promise<void> {
  await app.changes.commit(actor, async (change) => {
    requireRecord(await findSubscriber(change.tx, { id }));
    await removeSubscriber(change, id, "panel");
    return activity("subscribers.deleted", id);
  });
}

export async function confirmIysUpload(app: App, actor: Actor): Promise<void> {
  await app.changes.commit(actor, async ({ tx }) => {
    if (!(await markReported(tx))) throw new Refusal(t("admin:newsletter.iys.downloadFirst"));
    return activity("subscribers.reported", undefined);
  });
}

/** The label stays blank, so that erasing a person leaves nothing of them in the log. */
function activity(action: Activity["action"], subjectId: number | undefined): Activity {
  return { action, subjectId, label: "" };
}
