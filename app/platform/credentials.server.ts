import { existsSync } from "node:fs";
import path from "node:path";
import type { App } from "./app.server";
import { CREDENTIALS_KEY_FILE } from "./backup/layout.server";
import { decrypt, encrypt } from "./encryption.server";
import { readOrCreateSecret, readSecret } from "./secret.server";

/**
 * For passwords to other services. Their key is in no archive, so a downloaded backup gives none of them away, and a
 * site that is restored from one as a trial cannot use them.
 */
export function encryptCredential(app: App, text: string): string {
  return encrypt(readOrCreateSecret(credentialsKeyFile(app)), "credential", text);
}

/** Null on a server that lacks the key. */
export function decryptCredential(app: App, encrypted: string): string | null {
  const file = credentialsKeyFile(app);
  return existsSync(file) ? decrypt(readSecret(file), "credential", encrypted) : null;
}

export function credentialsKeyFile(app: App): string {
  return path.join(app.config.dataDir, CREDENTIALS_KEY_FILE);
}
