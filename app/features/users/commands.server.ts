import type { Writer } from "@database/connection";
import { MINUTE } from "~/lib/dates";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { defineRateLimit } from "~/platform/rate-limit.server";
import { Refusal, requireRecord, requireVersion } from "~/platform/refusal";
import { refundAttempt, spendAttempt, type Allowance } from "./allowances.server";
import { hashPassword, verifyPassword } from "./passwords.server";
import { findManagedUser, findUserByEmail, hasAdmin, isLastAdmin } from "./queries.server";
import type { NewAccount, PasswordChange, UserEdit } from "./schema.server";
import { deleteSecondStep } from "./second-step/writes.server";
import type { Session } from "./sessions.server";
import type { ManagedUser, Role, User, UserDraft } from "./user";
import { insertUser, writePassword, writeUser } from "./writes.server";

// An unattended session must not become a way to guess its owner's password.
const wrongPasswords = defineRateLimit(5, 15 * MINUTE);

export async function createUser(
  app: App,
  actor: Actor,
  account: NewAccount,
  role: Role,
): Promise<Required<Activity>> {
  const passwordHash = await hashPassword(account.password);
  return app.changes.commit(actor, async (change) => {
    await requireStillAdmin(change.tx, actor);
    return insertUser(change, { ...account, role }, passwordHash);
  });
}

/** Checked inside the transaction, so that the one-time link works once even when it is used twice at once. */
export async function createFirstAdmin(app: App, account: NewAccount): Promise<Required<Activity>> {
  const passwordHash = await hashPassword(account.password);
  return app.changes.commit({ source: "setup" }, async (change) => {
    if (await hasAdmin(change.tx)) throw new Refusal(t("admin:setup.used"));
    return insertUser(change, { ...account, role: "admin" }, passwordHash);
  });
}

export async function updateUser(
  app: App,
  actor: Actor,
  id: number,
  version: number,
  { password, resetSecondStep, ...draft }: UserEdit,
): Promise<Activity> {
  if (password && isSelf(actor, id)) throw new Refusal(t("admin:users.ownPassword"));
  const passwordHash = password && (await hashPassword(password));
  return app.changes.commit(actor, async ({ tx }) => {
    const stored = requireVersion(version, await findManagedUser(tx, id));
    await saveUser(tx, actor, stored, draft);
    if (passwordHash) await writePassword(tx, id, passwordHash);
    const isReset = resetSecondStep && !isSelf(actor, id);
    if (isReset) await deleteSecondStep(tx, id);
    const verb = isReset ? "secondStepOff" : passwordHash ? "passwordReset" : "updated";
    const action = draft.active === stored.active ? (`users.${verb}` as const) : statusAction(draft.active);
    return { action, subjectId: id, label: draft.name };
  });
}

export function setUserActive(app: App, actor: Actor, id: number, active: boolean): Promise<Activity> {
  return app.changes.commit(actor, async ({ tx }) => {
    const stored = requireRecord(await findManagedUser(tx, id));
    await saveUser(tx, actor, stored, { ...stored, active });
    return { action: statusAction(active), subjectId: id, label: stored.name };
  });
}

export function deleteUser(app: App, actor: Actor, id: number): Promise<Activity> {
  return app.changes.commit(actor, async ({ tx }) => {
    const { name } = requireRecord(await findManagedUser(tx, id));
    await requireStillAdmin(tx, actor);
    const obstacle = await findRemovalError(tx, actor, id);
    if (obstacle) throw new Refusal(obstacle);
    await tx.updateTable("activity").set({ formerUserName: name }).where("userId", "=", id).execute();
    await tx.deleteFrom("users").where("id", "=", id).execute();
    return { action: "users.deleted", subjectId: id, label: name };
  });
}

async function findRemovalError(tx: Writer, actor: Actor, id: number): Promise<string | null> {
  if (await isLastAdmin(tx, id)) return t("admin:users.lastAdmin");
  return isSelf(actor, id) ? t("admin:users.notSelf") : null;
}

/** Ends the user's sessions too. */
export async function resetPassword(
  app: App,
  actor: Actor,
  userId: number,
  password: string,
): Promise<Activity> {
  const passwordHash = await hashPassword(password);
  return app.changes.commit(actor, async ({ tx }) => ({
    action: "users.passwordReset",
    subjectId: userId,
    label: await writePassword(tx, userId, passwordHash),
  }));
}

/** Ends the user's other sessions, and returns the new hash. */
export async function changeOwnPassword(
  app: App,
  { token, user }: Session,
  { current, password }: PasswordChange,
): Promise<string> {
  const oldHash = await confirmOwnPassword(app, user, current);

  const passwordHash = await hashPassword(password);
  await app.changes.commit({ source: "panel", userId: user.id }, async ({ tx }) => {
    // If the password was reset while this one was being hashed, keep the reset.
    if ((await findUserByEmail(tx, user.email))?.passwordHash !== oldHash) throw wrongPassword();
    const label = await writePassword(tx, user.id, passwordHash, token);
    return { action: "users.passwordChanged", subjectId: user.id, label };
  });
  return passwordHash;
}

/** Gives the hash that it matched. */
export async function confirmOwnPassword(
  app: App,
  user: User,
  password: string,
): Promise<string | undefined> {
  const allowances: Allowance[] = [[wrongPasswords, String(user.id)]];
  await spendAttempt(app, allowances);
  const hash = (await findUserByEmail(app.db.read, user.email))?.passwordHash;
  if (!(await verifyPassword(password, hash))) throw wrongPassword();
  await refundAttempt(app, allowances);
  return hash;
}

function wrongPassword(): Refusal {
  return new Refusal(t("admin:users.account.wrong"), { field: "current_password" });
}

export function changeOwnPhone(app: App, userId: number, version: number, phone: string): Promise<Activity> {
  return app.changes.commit({ source: "panel", userId }, async ({ tx }) => {
    const stored = requireVersion(version, await findManagedUser(tx, userId));
    await writeUser(tx, stored, { ...stored, phone });
    return { action: "users.updated", subjectId: userId, label: stored.name };
  });
}

async function saveUser(tx: Writer, actor: Actor, stored: ManagedUser, draft: UserDraft): Promise<void> {
  await requireStillAdmin(tx, actor);
  if (draft.role !== "admin" && (await isLastAdmin(tx, stored.id)))
    throw new Refusal(t("admin:users.lastAdmin"), { field: "role" });
  const obstacle = !draft.active && (await findRemovalError(tx, actor, stored.id));
  if (obstacle) throw new Refusal(obstacle);
  await writeUser(tx, stored, draft);
}

/**
 * Checks the role again inside the transaction, so that an admin who was just removed cannot restore their own
 * access.
 */
async function requireStillAdmin(tx: Writer, actor: Actor): Promise<void> {
  if (actor.source !== "panel") return;
  const user = await findManagedUser(tx, actor.userId);
  if (!user?.active || user.role !== "admin") throw new Refusal(t("errors.forbidden"), { status: 403 });
}

function isSelf(actor: Actor, id: number): boolean {
  return actor.source === "panel" && actor.userId === id;
}

function statusAction(active: boolean): Activity["action"] {
  return active ? "users.activated" : "users.deactivated";
}
