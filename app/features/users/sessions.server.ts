import { sql, type RawBuilder } from "kysely";
import { DAY, HOUR, MINUTE } from "~/lib/dates";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { rememberOrigin } from "~/platform/mail/origin.server";
import { Refusal } from "~/platform/refusal";
import { hashOf, randomToken } from "~/platform/tokens.server";
import type { User } from "./user";

const IDLE_LIMIT_MS = 2 * HOUR;
const REMEMBERED_IDLE_LIMIT_MS = 30 * DAY;
// Avoids a write on most requests. A session may therefore expire this much early.
const EXTEND_EVERY_MS = MINUTE;

export interface Session {
  id: number;
  token: string;
  user: User;
  lastSeenAt: number;
}

interface SignIn {
  /** The hash that the password was verified against. Verifying is slow, so the stored hash may have changed since. */
  passwordHash: string;
  origin: string;
}

/** The SQL condition that a row of `sessions` has not run out. */
export function isLiveSession(now: number): RawBuilder<boolean> {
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

    await tx
      .deleteFrom("sessions")
      .where((eb) => eb.not(isLiveSession(at)))
      .execute();
    await tx
      .insertInto("sessions")
      .values({ tokenHash: hashOf(token), userId, lastSeenAt: at, createdAt: at })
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
    .select(["sessions.id as sessionId", "lastSeenAt", "users.id", "email", "name", "role"])
    .where("tokenHash", "=", hashOf(token))
    .where(isLiveSession(app.now()))
    .where("active", "=", 1)
    .executeTakeFirst();
  if (!row) return null;
  const { sessionId, lastSeenAt, ...user } = row;
  return { id: sessionId, token, user, lastSeenAt };
}

export async function extendSession(app: App, session: Session): Promise<void> {
  const lastSeenAt = app.now();
  if (lastSeenAt - session.lastSeenAt < EXTEND_EVERY_MS) return;
  await app.db.write((tx) =>
    tx.updateTable("sessions").set({ lastSeenAt }).where("tokenHash", "=", hashOf(session.token)).execute(),
  );
}

export async function endSession(app: App, token: string): Promise<void> {
  await app.db.write((tx) => tx.deleteFrom("sessions").where("tokenHash", "=", hashOf(token)).execute());
}
