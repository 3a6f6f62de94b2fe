import { createHmac, timingSafeEqual } from "node:crypto";
import type { App } from "~/platform/app.server";
import { hasAdmin } from "./queries.server";

/** The same at every start, so that a restart does not spoil a printed link. Null once there is an admin. */
export async function setupToken(app: App): Promise<string | null> {
  if (await hasAdmin(app.db.read)) return null;
  return createHmac("sha256", app.secret).update("first admin").digest("hex").slice(0, 32);
}

export async function isSetupToken(app: App, token: string): Promise<boolean> {
  const expected = await setupToken(app);
  return (
    expected !== null &&
    /^[0-9a-f]{32}$/.test(token) &&
    timingSafeEqual(Buffer.from(token), Buffer.from(expected))
  );
}
