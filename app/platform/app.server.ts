import { accessSync, constants, mkdirSync } from "node:fs";
import path from "node:path";
import { openDatabase, type Database } from "@database/connection";
import "~/locales/texts.server";
import { DATABASE_FILE, SECRET_FILE, UPLOADS_FOLDER } from "./backup/layout.server";
import { ownFolder, shareFolder, type FolderLock } from "./backup/lock.server";
import { snapshotBeforeMigration } from "./backup/snapshots.server";
import { finishSwap, isSwapUnfinished } from "./backup/swap.server";
import { Changes } from "./changes.server";
import type { Config } from "./config.server";
import { Refusal } from "./refusal";
import { readOrCreateSecret } from "./secret.server";

export interface App {
  config: Config;
  db: Database;
  changes: Changes;
  uploadsDir: string;
  secret: Buffer;
  lock: FolderLock;
  now: () => number;
}

export function openApp(config: Config, now: () => number = Date.now): App {
  const { dataDir } = config;
  writableFolder(config, path.dirname(DATABASE_FILE));
  const uploadsDir = writableFolder(config, UPLOADS_FOLDER);
  const lock = lockWholeSite(dataDir);
  try {
    snapshotBeforeMigration(dataDir, now());
    const secret = readOrCreateSecret(path.join(dataDir, SECRET_FILE));
    const db = openDatabase(path.join(dataDir, DATABASE_FILE));
    return { config, db, changes: new Changes(db, now), uploadsDir, secret, lock, now };
  } catch (error) {
    lock.release();
    throw error;
  }
}

export async function closeApp(app: App): Promise<void> {
  app.changes.endSubscriptions();
  await app.db.close();
  app.lock.release();
}

/** Also finishes an interrupted restore, so that a mix of the old and the new site is never opened. */
function lockWholeSite(dataDir: string): FolderLock {
  const shared = shareFolder(dataDir);
  if (!isSwapUnfinished(dataDir)) return shared;
  shared.release();
  const own = ownFolder(dataDir);
  try {
    finishSwap(dataDir);
  } finally {
    own.release();
  }
  return lockWholeSite(dataDir);
}

function writableFolder(config: Config, name: string): string {
  const folder = path.join(config.dataDir, name);
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new Refusal(`DATA_DIR must be a folder that Vitrin can write to. ${String(error)}`);
  }
  return folder;
}
