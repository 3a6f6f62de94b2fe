import { createHash, randomBytes } from "node:crypto";

export function randomToken(): string {
  return randomBytes(32).toString("base64url");
}

/** Only this is stored, so a copy of the table opens no session and resets no password. */
export function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}
