import { DEFAULT_LANGUAGE } from "~/lib/language";
import { inLanguage } from "~/locales/texts.server";
import type { App } from "~/platform/app.server";
import type { Change } from "~/platform/changes.server";
import { isMailOn } from "~/platform/mail/account.server";
import { defineCondition } from "~/platform/mail/conditions.server";
import { mailOrigin } from "~/platform/mail/origin.server";
import { queueMail, type Mail } from "~/platform/mail/outbox.server";
import { findAlertRecipients } from "./queries.server";

const isStillRecipient = defineCondition("alertRecipient", async (db, address: string) =>
  (await findAlertRecipients(db)).addresses.includes(address),
);

/** `word` runs in Turkish, whatever the visitor's language. */
export async function alertOwner(
  app: App,
  change: Change,
  word: () => Omit<Mail, "to"> | Promise<Omit<Mail, "to">>,
): Promise<void> {
  if (await isMailOn(app))
    await inLanguage(DEFAULT_LANGUAGE, async () => queueAlert(app, change, await word()));
}

async function queueAlert(app: App, change: Change, mail: Omit<Mail, "to">): Promise<void> {
  // A mail with a link waits until the site's origin is known, so drop the link to send the alert now.
  const link = (await mailOrigin(app)) ? mail.link : undefined;
  const { addresses } = await findAlertRecipients(change.tx);
  for (const to of addresses)
    await queueMail(app, change, {
      ...mail,
      link,
      to,
      onlyIf: [...(mail.onlyIf ?? []), isStillRecipient(to)],
    });
}
