import type { App } from "~/platform/app.server";
import type { Change } from "~/platform/changes.server";
import { queueMail, type Mail } from "~/platform/mail/outbox.server";

export async function alertOwner(app: App, change: Change, mail: Omit<Mail, "to">): Promise<void> {
  const admins = await change.tx
    .selectFrom("users")
    .select("email")
    .where("role", "=", "admin")
    .where("active", "=", 1)
    .execute();
  for (const { email } of admins) await queueMail(app, change, { ...mail, to: email });
}
