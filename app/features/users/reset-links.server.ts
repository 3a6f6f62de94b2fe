import type { Reader } from "@database/connection";
import { HOUR } from "~/lib/dates";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { isMailOn } from "~/platform/mail/account.server";
import { defineCondition } from "~/platform/mail/conditions.server";
import { mailOrigin } from "~/platform/mail/origin.server";
import { queueMail } from "~/platform/mail/outbox.server";
import { defineRateLimit } from "~/platform/rate-limit.server";
import { Refusal } from "~/platform/refusal";
import { hashOf, randomToken } from "~/platform/tokens.server";
import { spendAttempt } from "./allowances.server";
import { hashPassword } from "./passwords.server";
import { findUserByEmail, type Login } from "./queries.server";
import { writePassword } from "./writes.server";

const LIFETIME_MS = HOUR;

const perNetwork = defineRateLimit(10, HOUR);
// The window equals a link's lifetime, so an attacker who exhausts it has still sent the owner a working link.
const perAddress = defineRateLimit(3, LIFETIME_MS);

const linkWorks = defineCondition(
  "resetLink",
  async (db, { token, email }: { token: string; email: string }, now) => {
    return (await findResetUser(db, token, now))?.email === email;
  },
);

export async function canMailResetLinks(app: App): Promise<boolean> {
  return (await isMailOn(app)) && (await mailOrigin(app)) !== null;
}

/** Does not tell whether the address has an account. */
export async function askForResetLink(app: App, network: string, email: string): Promise<void> {
  if (!(await canMailResetLinks(app))) throw new Refusal(t("admin:users.forgot.off"));
  await spendAttempt(app, [
    [perNetwork, network],
    [perAddress, email],
  ]);
  const token = randomToken();
  await app.changes.commit({ source: "visitor" }, async (change) => {
    const { tx, at } = change;
    const expiresAt = at + LIFETIME_MS;
    const user = await findUserByEmail(tx, email);
    await tx.deleteFrom("passwordResets").where("expiresAt", "<=", at).execute();
    // Write a row for unknown addresses too, so that response time does not reveal which accounts exist.
    await tx
      .insertInto("passwordResets")
      .values({ tokenHash: hashOf(token), userId: user?.active ? user.id : null, expiresAt })
      .execute();
    if (!user?.active) return null;
    await queueMail(app, change, {
      to: email,
      subject: t("mail:account.reset.subject"),
      paragraphs: [
        t("mail:account.reset.greeting", { name: user.name }),
        t("mail:account.reset.text"),
        t("mail:account.reset.notYou"),
      ],
      link: { label: t("mail:account.reset.link"), path: `${href("/admin/reset-password")}?token=${token}` },
      expiresAt,
      onlyIf: [linkWorks({ token, email })],
    });
    return { action: "users.resetAsked", subjectId: user.id, label: user.name };
  });
}

/** The user whose password the link would reset. Does not consume the link. */
export function findResetUser(
  db: Reader,
  token: string,
  now: number,
): Promise<{ id: number; email: string } | undefined> {
  return db
    .selectFrom("passwordResets")
    .innerJoin("users", "users.id", "userId")
    .select(["id", "email"])
    .where("tokenHash", "=", hashOf(token))
    .where("expiresAt", ">", now)
    .executeTakeFirst();
}

export async function resetPasswordByLink(app: App, token: string, password: string): Promise<Login> {
  const spent = new Refusal(t("admin:users.reset.invalid"));
  const user = await findResetUser(app.db.read, token, app.now());
  if (!user) throw spent;
  const passwordHash = await hashPassword(password);
  await app.changes.commit({ source: "panel", userId: user.id }, async ({ tx, at }) => {
    if (!(await findResetUser(tx, token, at))) throw spent;
    const label = await writePassword(tx, user.id, passwordHash);
    return { action: "users.passwordReset", subjectId: user.id, label };
  });
  return { id: user.id, passwordHash };
}
