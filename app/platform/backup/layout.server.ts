import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { Refusal } from "~/platform/refusal";

/** Relative to a data folder, and also the names in an archive. */
export const DATABASE_FILE = "database/vitrin.sqlite";
export const SECRET_FILE = "database/secret.key";
export const UPLOADS_FOLDER = "uploads";

/** Only off-site copies hold it, as they are encrypted. */
export const CREDENTIALS_KEY_FILE = "database/credentials.key";
export const OFFSITE_FOLDER = ".offsite";
export const RESTORE_FOLDER = ".restore";
/** While it exists, a verified restore is being moved into place. */
export const RESTORE_JOURNAL = `${RESTORE_FOLDER}/journal.json`;

/** For commands that must not make a new site out of a mistyped DATA_DIR. */
export function requireSite(dataDir: string): void {
  if ([DATABASE_FILE, RESTORE_JOURNAL].some((name) => existsSync(path.join(dataDir, name)))) return;
  throw new Refusal(`There is no site in ${dataDir}: it has no ${DATABASE_FILE}. Check DATA_DIR.`);
}

/** Skips dot files, which are temporary or belong to other programs. */
export function listUploads(dataDir: string): string[] {
  const folder = path.join(dataDir, UPLOADS_FOLDER);
  return existsSync(folder) ? readdirSync(folder).filter((name) => !name.startsWith(".")) : [];
}
