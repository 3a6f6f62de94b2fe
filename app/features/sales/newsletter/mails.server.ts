import { insertRow } from "@database/rows";
import { brandSetting } from "~/features/settings/settings.server";
import { DAY } from "~/lib/dates";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Change } from "~/platform/changes.server";
import { defineCondition } from "~/platform/mail/conditions.server";
import { queueMail } from "~/platform/mail/outbox.server";
import { CONFIRMATION_DAYS, confirmationPath, unsubscribePath } from "./links.server";
import { listConsents } from "./queries.server";

const isLatestDecision = defineCondition(
  "consent",
  async (db, { email, id }: { email: string; id: number }) => {
    const [latest] = await listConsents(db, email);
    return latest?.id === id;
  },
);

// Neither mail includes the typed name, or anybody could use it to send text to any address.

export async function queueWelcome(
  app: App,
  change: Change,
  email: string,
  consentId: number,
): Promise<void> {
  const brand = (await brandSetting.read(change.tx)).value.name;
  await queueMail(app, change, {
    to: email,
    toStranger: true,
    subject: t("mail:newsletter.welcome.subject", { brand }),
    paragraphs: [t("mail:newsletter.welcome.text", { brand }), t("mail:newsletter.welcome.notYou")],
    link: { label: t("site:exploreProducts"), path: href("/products") },
    unsubscribePath: unsubscribePath(app, consentId, email),
    onlyIf: [isLatestDecision({ email, id: consentId })],
  });
}

export async function queueConfirmation(
  app: App,
  change: Change,
  email: string,
  withdrawalId: number,
): Promise<boolean> {
  const brand = (await brandSetting.read(change.tx)).value.name;
  const id = await insertRow(change.tx, "confirmationMails", { withdrawalId, at: change.at });
  const mail = await queueMail(app, change, {
    to: email,
    toStranger: true,
    subject: t("mail:newsletter.confirmation.subject", { brand }),
    paragraphs: [
      t("mail:newsletter.confirmation.text", { brand, days: CONFIRMATION_DAYS }),
      t("mail:newsletter.confirmation.notYou"),
    ],
    link: { label: t("site:newsletter.confirm.button"), path: confirmationPath(app, id, email) },
    expiresAt: change.at + CONFIRMATION_DAYS * DAY,
    onlyIf: [isLatestDecision({ email, id: withdrawalId })],
  });
  if (!mail) await change.tx.deleteFrom("confirmationMails").where("id", "=", id).execute();
  return mail !== null;
}
