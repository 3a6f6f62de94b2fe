import { createHash, randomBytes } from "node:crypto";
import { HOUR, MINUTE } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import type { User } from "./user";

const IDLE_LIMIT_MS = 2 * HOUR;
// Spares most requests a write, at the cost of a session ending up to this much early.
const EXTEND_EVERY_MS = MINUTE;

export interface Session {
  token: string;
  user: User;
  lastSeenAt: number;
}

/** Gives the token for the cookie. Only its hash is stored, so a copy of the database opens no session. */
export async function startSession(app: App, userId: number): Promise<string> {
  const token = randomBytes(32).toString("base64url");
  await app.changes.commit({ source: "panel", userId }, async ({ tx, at }) => {
    await tx
      .deleteFrom("sessions")
      .where("lastSeenAt", "<=", at - IDLE_LIMIT_MS)
      .execute();
    await tx
      .insertInto("sessions")
      .values({ tokenHash: hashOf(token), userId, lastSeenAt: at })
      .execute();
    const { name } = await tx
      .updateTable("users")
      .set({ lastSignInAt: at })
      .where("id", "=", userId)
      .returning("name")
      .executeTakeFirstOrThrow();
    return { action: "users.signedIn", subjectId: userId, label: name };
  });
  return token;
}

export async function findSession(app: App, token: string | null): Promise<Session | null> {
  if (!token) return null;
  const row = await app.db.read
    .selectFrom("sessions")
    .innerJoin("users", "users.id", "userId")
    .select(["id", "email", "name", "role", "lastSeenAt"])
    .where("tokenHash", "=", hashOf(token))
    .where("lastSeenAt", ">", app.now() - IDLE_LIMIT_MS)
    .executeTakeFirst();
  if (!row) return null;
  const { lastSeenAt, ...user } = row;
  return { token, user, lastSeenAt };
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

function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}
