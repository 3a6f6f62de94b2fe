import { createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import type { App } from "~/platform/app.server";

const MAX_ACCOUNTS = 5;

/** Finds the token that proves that this browser has signed in with the current password. */
export function findDeviceToken(app: App, tokens: string[], passwordHash: string): string | undefined {
  return tokens
    .slice(0, MAX_ACCOUNTS)
    .find(
      (token) =>
        /^[0-9a-f]{48}$/.test(token) &&
        timingSafeEqual(Buffer.from(token), Buffer.from(signed(app, token.slice(0, 16), passwordHash))),
    );
}

/** Adds this account's token, and keeps those of other accounts on the same browser. */
export function withDeviceToken(app: App, tokens: string[], passwordHash: string): string[] {
  const own =
    findDeviceToken(app, tokens, passwordHash) ?? signed(app, randomBytes(8).toString("hex"), passwordHash);
  return [...new Set([own, ...tokens])].slice(0, MAX_ACCOUNTS);
}

function signed(app: App, deviceId: string, passwordHash: string): string {
  const signature = createHmac("sha256", app.secret).update(`device ${deviceId} ${passwordHash}`);
  return deviceId + signature.digest("hex").slice(0, 32);
}
