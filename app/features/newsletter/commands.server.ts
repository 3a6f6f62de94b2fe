import { DAY } from "~/lib/dates";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor, Change } from "~/platform/changes.server";
import type { Sender } from "~/platform/forms/visitor-form.server";
import { Refusal, stillThere } from "~/platform/refusal";
import { findConfirmation } from "./links.server";
import { queueConfirmation, queueWelcome } from "./mails.server";
import { consentWording, findSubscriber, listConsents } from "./queries.server";
import type { Subscription } from "./subscriber";
import { activate, removeSubscriber, withdraw } from "./writes.server";

const VISITOR = { source: "visitor" } as const;
const REPEAT_MS = 10_000;
const MAX_CONFIRMATION_MAILS = 3;

interface Consenter extends Sender {
  /** The wording on their page, when the form says so. The owner may have edited it since. */
  shown: string | null;
}

export type SubscribeOutcome = "subscribed" | "confirmationSent";

export async function subscribe(
  app: App,
  subscription: Subscription,
  sender: Consenter,
): Promise<SubscribeOutcome> {
  // Said aloud, so that a person whose browser filled the trap can send the form again.
  if (sender.isSuspect) throw new Refusal(t("site:newsletter.sendAgain"));
  const { email, name } = subscription;
  const wording = sender.shown ?? (await consentWording(app)).text;
  let outcome: SubscribeOutcome = "subscribed";

  await app.changes.commit(VISITOR, async (change) => {
    const subscriber = await findSubscriber(change.tx, { email });
    if (subscriber?.active) {
      if (subscriber.name === name && change.at - subscriber.createdAt < REPEAT_MS) return null;
      throw new Refusal(t("emailTaken"), { field: "email" });
    }
    const [latest] = await listConsents(change.tx, email);
    if (latest && !latest.given) {
      outcome = "confirmationSent";
      const isSent = await askToConfirm(app, change, email, latest.id);
      return isSent ? activity("subscribers.confirmationAsked", subscriber?.id) : null;
    }
    const { id, consentId } = await activate(change, subscription, { ...sender, source: "website", wording });
    await queueWelcome(app, change, email, consentId);
    return activity("subscribers.joined", id);
  });
  return outcome;
}

/** Anybody can type the address, so it gets one mail a day and few in all. False for a repeated submit. */
async function askToConfirm(app: App, change: Change, email: string, withdrawalId: number): Promise<boolean> {
  if (!app.config.mail) throw new Refusal(t("site:newsletter.cannotConfirm"));
  const sent = await change.tx
    .selectFrom("confirmationMails")
    .select("at")
    .where("withdrawalId", "=", withdrawalId)
    .execute();
  const sinceLast = change.at - Math.max(...sent.map(({ at }) => at));
  if (sinceLast < REPEAT_MS) return false;
  if (sinceLast < DAY) throw new Refusal(t("site:newsletter.alreadyAsked"));
  if (sent.length >= MAX_CONFIRMATION_MAILS) throw new Refusal(t("site:newsletter.askedTooOften"));
  await queueConfirmation(app, change, email, withdrawalId);
  return true;
}

/** Does nothing unless the link is still open. */
export async function confirmReturn(app: App, token: string, sender: Consenter): Promise<void> {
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

export async function unsubscribe(app: App, email: string, ipAddress: string | null): Promise<void> {
  await app.changes.commit(VISITOR, async (change) => {
    const wording = t("site:newsletter.unsubscribe.button");
    const id = await withdraw(change, email, { source: "link", wording, ipAddress });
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
    const { email, active } = stillThere(await findSubscriber(change.tx, { id }));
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
    const subscriber = stillThere(await findSubscriber(change.tx, { id }));
    if (subscriber.active) return null;
    const wording = `${t("admin:newsletter.reactivate.record")} ${note}`.trim();
    await activate(change, subscriber, { source: "panel", wording, ipAddress });
    return activity("subscribers.reactivated", id);
  });
}

export async function deleteSubscriber(app: App, actor: Actor, id: number): Promise<void> {
  await app.changes.commit(actor, async (change) => {
    stillThere(await findSubscriber(change.tx, { id }));
    await removeSubscriber(change, id, "panel");
    return activity("subscribers.deleted", id);
  });
}

/** The label stays blank, so that erasing a person leaves nothing of them in the log. */
function activity(action: Activity["action"], subjectId: number | undefined): Activity {
  return { action, subjectId, label: "" };
}
