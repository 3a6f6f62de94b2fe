import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor, Change } from "~/platform/changes.server";
import { Refusal } from "~/platform/refusal";
import { hashPassword } from "./passwords.server";
import { findUserByEmail, hasAdmin } from "./queries.server";
import type { NewAccount } from "./schema.server";
import type { Role } from "./user";

export async function createUser(
  app: App,
  actor: Actor,
  account: NewAccount,
  role: Role,
): Promise<Required<Activity>> {
  const passwordHash = await hashPassword(account.password);
  return app.changes.commit(actor, (change) => insertUser(change, account, role, passwordHash));
}

/** Checked inside the transaction, so that the one-time link works once even when it is used twice at once. */
export async function createFirstAdmin(app: App, account: NewAccount): Promise<Required<Activity>> {
  const passwordHash = await hashPassword(account.password);
  return app.changes.commit({ source: "setup" }, async (change) => {
    if (await hasAdmin(change.tx)) throw new Refusal(t("admin:setup.used"));
    return insertUser(change, account, "admin", passwordHash);
  });
}

/** Ends the user's sessions too. */
export async function resetPassword(
  app: App,
  actor: Actor,
  userId: number,
  password: string,
): Promise<Activity> {
  const passwordHash = await hashPassword(password);
  return app.changes.commit(actor, async ({ tx }) => {
    const { name } = await tx
      .updateTable("users")
      .set({ passwordHash })
      .where("id", "=", userId)
      .returning("name")
      .executeTakeFirstOrThrow();
    await tx.deleteFrom("sessions").where("userId", "=", userId).execute();
    return { action: "users.passwordReset", subjectId: userId, label: name };
  });
}

async function insertUser(
  { tx, at }: Change,
  { email, name }: NewAccount,
  role: Role,
  passwordHash: string,
): Promise<Required<Activity>> {
  if (await findUserByEmail(tx, email)) throw new Refusal(t("emailTaken"), { field: "email" });
  const { id } = await tx
    .insertInto("users")
    .values({ email, name, role, passwordHash, createdAt: at })
    .returning("id")
    .executeTakeFirstOrThrow();
  return { action: "users.created", subjectId: id, label: name };
}
