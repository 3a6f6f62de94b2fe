import { sql, type RawBuilder } from "kysely";
import type { Writer } from "@database/connection";
import { flag } from "@database/tables";
import { DAY, HOUR, MINUTE } from "~/lib/dates";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { REMEMBERED_DAYS } from "~/platform/cookies.server";
import { rememberOrigin } from "~/platform/mail/origin.server";
import { Refusal } from "~/platform/refusal";
import { hashOf, randomToken } from "~/platform/tokens.server";
import type { User } from "./user";

const IDLE_LIMIT_MS = 2 * HOUR;
const REMEMBERED_IDLE_LIMIT_MS = REMEMBERED_DAYS * DAY;
// Avoids a write on most requests. A session may therefore expire this much early.
const EXTEND_EVERY_MS = MINUTE;
const LISTED = 50;

export interface Session {
  id: number;
  token: string;
  user: User;
  lastSeenAt: number;
  remembered: boolean;
}

export interface ListedSession extends Pick<Session, "id" | "lastSeenAt" | "remembered"> {
  device: string;
  createdAt: number | null;
  isCurrent: boolean;
}

interface SignIn {
  /** The hash that the password was verified against. Verifying is slow, so the stored hash may have changed since. */
  passwordHash: string;
  origin: string;
  device?: string;
  remembered?: boolean;
}

/** The SQL condition that a row of `sessions` has not run out. */
function isLiveSession(now: number): RawBuilder<boolean> {
  return sql`sessions.lastSeenAt + iif(sessions.remembered, ${REMEMBERED_IDLE_LIMIT_MS}, ${IDLE_LIMIT_MS}) > ${now}`;
}

/** Returns the token for the cookie. */
export async function startSession(app: App, userId: number, signIn?: SignIn): Promise<string> {
  const token = randomToken();
  await app.changes.commit({ source: "panel", userId }, async (change) => {
    const { tx, at } = change;
    const user = await tx
      .updateTable("users")
      .set({ lastSignInAt: at })
      .where("id", "=", userId)
      .returning(["name", "role", "active", "passwordHash"])
      .executeTakeFirst();
    if (!user || (signIn && signIn.passwordHash !== user.passwordHash))
      throw new Refusal(t("admin:signIn.wrong"));
    if (!user.active) throw new Refusal(t("admin:users.signIn.inactive"));
    if (signIn && user.role === "admin") await rememberOrigin(change, signIn.origin);

    await deleteExpired(tx, at);
    await tx
      .insertInto("sessions")
      .values({
        tokenHash: hashOf(token),
        userId,
        lastSeenAt: at,
        createdAt: at,
        device: signIn?.device,
        remembered: flag(signIn?.remembered ?? false),
      })
      .execute();
    return { action: "users.signedIn", subjectId: userId, label: user.name };
  });
  return token;
}

/** Reads the user afresh each time, so that a new role or a deactivation holds from the next request or event. */
export async function findSession(app: App, token: string | null): Promise<Session | null> {
  if (!token) return null;
  const row = await app.db.read
    .selectFrom("sessions")
    .innerJoin("users", "users.id", "userId")
    .select(["sessions.id as sessionId", "lastSeenAt", "remembered", "users.id", "email", "name", "role"])
    .where("tokenHash", "=", hashOf(token))
    .where(isLiveSession(app.now()))
    .where("active", "=", 1)
    .executeTakeFirst();
  if (!row) return null;
  const { sessionId, lastSeenAt, remembered, ...user } = row;
  return { id: sessionId, token, user, lastSeenAt, remembered: remembered === 1 };
}

/** The user's sessions: this one, then the most recently used. */
export async function listSessions(app: App, current: Session): Promise<ListedSession[]> {
  const rows = await app.db.read
    .selectFrom("sessions")
    .select(["id", "device", "createdAt", "lastSeenAt", "remembered"])
    .where("userId", "=", current.user.id)
    .where(isLiveSession(app.now()))
    .orderBy((eb) => eb("id", "=", current.id), "desc")
    .orderBy("lastSeenAt", "desc")
    .limit(LISTED)
    .execute();
  return rows.map((row) => ({ ...row, remembered: row.remembered === 1, isCurrent: row.id === current.id }));
}

/** False when it was extended a moment ago. */
export async function extendSession(app: App, session: Session): Promise<boolean> {
  const lastSeenAt = app.now();
  if (lastSeenAt - session.lastSeenAt < EXTEND_EVERY_MS) return false;
  await app.db.write((tx) =>
    tx.updateTable("sessions").set({ lastSeenAt }).where("id", "=", session.id).execute(),
  );
  return true;
}

export async function endSession(app: App, token: string): Promise<void> {
  await app.db.write((tx) => tx.deleteFrom("sessions").where("tokenHash", "=", hashOf(token)).execute());
}

/** Ends one of the user's other sessions, by its id, or all of them. */
export async function endOtherSessions(app: App, current: Session, which: number | "others"): Promise<void> {
  await app.db.write((tx) => {
    const others = tx
      .deleteFrom("sessions")
      .where("userId", "=", current.user.id)
      .where("id", "!=", current.id);
    return (which === "others" ? others : others.where("id", "=", which)).execute();
  });
}

export function purgeSessions(app: App): Promise<void> {
  return app.db.write((tx) => deleteExpired(tx, app.now()));
}

/** A device that gets notifications keeps its session's row, so that ending the user's sessions still reaches it. */
async function deleteExpired(tx: Writer, now: number): Promise<void> {
  await tx
    .deleteFrom("sessions")
    .where((eb) => eb.not(isLiveSession(now)))
    .where(
      "id",
      "not in",
      tx.selectFrom("pushDevices").select("sessionId").where("sessionId", "is not", null),
    )
    .execute();
}
