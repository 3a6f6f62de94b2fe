import { hash, randomBytes } from "node:crypto";

export function randomToken(): string {
  return randomBytes(32).toString("base64url");
}

/** Only the hash is stored, so a leaked table cannot be used to sign in or reset a password. */
export function hashOf(token: string): string {
  return hash("sha256", token);
}

/** Stands for a version where there is no row to count them in. */
export function versionOfText(text: string): number {
  return parseInt(hashOf(text).slice(0, 12), 16);
}
