import { createHash, randomBytes } from "node:crypto";

export function randomToken(): string {
  return randomBytes(32).toString("base64url");
}

/** Only the hash is stored, so a leaked table cannot be used to sign in or reset a password. */
export function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}
