import type { Writer } from "@database/connection";
import { insertRow, updateRow } from "@database/rows";
import { flag } from "@database/tables";
import { foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { Activity, Change } from "~/platform/changes.server";
import { Refusal, requireRecord } from "~/platform/refusal";
import { hashOf } from "~/platform/tokens.server";
import { findUserByEmail } from "./queries.server";
import type { ManagedUser, User, UserDraft } from "./user";

export async function insertUser(
  { tx, at }: Change,
  { name, email, role, phone }: Omit<User, "id"> & { phone?: string },
  passwordHash: string,
): Promise<Required<Activity>> {
  await refuseTakenEmail(tx, email);
  const id = await insertRow(tx, "users", {
    email,
    name,
    phone,
    role,
    searchKey: searchKeyOf(name, email),
    passwordHash,
    createdAt: at,
  });
  return { action: "users.created", subjectId: id, label: name };
}

export async function writeUser(
  tx: Writer,
  stored: ManagedUser,
  { name, email, phone, role, active }: UserDraft,
): Promise<void> {
  if (email !== stored.email) {
    await refuseTakenEmail(tx, email);
    await voidResetLinks(tx, stored.id);
  }
  await updateRow(tx, "users", stored.id, {
    name,
    email,
    phone,
    role,
    active: flag(active),
    searchKey: searchKeyOf(name, email),
  });
  // Otherwise reactivating the user would revive their old sessions.
  if (!active) await revokeAccess(tx, stored.id);
}

/** Also ends the user's reset links and sessions, except the session of `keptToken`. Returns the user's name. */
export async function writePassword(
  tx: Writer,
  userId: number,
  passwordHash: string,
  keptToken?: string,
): Promise<string> {
  const user = await tx
    .updateTable("users")
    .set({ passwordHash })
    .where("id", "=", userId)
    .returning("name")
    .executeTakeFirst();
  await revokeAccess(tx, userId, keptToken);
  return requireRecord(user).name;
}

export async function revokeAccess(tx: Writer, userId: number, keptToken?: string): Promise<void> {
  const sessions = tx.deleteFrom("sessions").where("userId", "=", userId);
  await (keptToken ? sessions.where("tokenHash", "!=", hashOf(keptToken)) : sessions).execute();
  await voidResetLinks(tx, userId);
}

async function voidResetLinks(tx: Writer, userId: number): Promise<void> {
  await tx.deleteFrom("passwordResets").where("userId", "=", userId).execute();
}

async function refuseTakenEmail(tx: Writer, email: string): Promise<void> {
  if (await findUserByEmail(tx, email)) throw new Refusal(t("emailTaken"), { field: "email" });
}

function searchKeyOf(name: string, email: string): string {
  return `${foldText(name)}\n${foldText(email)}`;
}
